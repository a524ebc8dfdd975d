// What a picture shows, read off a trace. It compares step numbers, and solves nothing.

/** A cell's row and column, from 0. @param {number} cell @param {number} n @returns {Point} */
function place(cell, n) {
  return [Math.floor((cell - 1) / n), (cell - 1) % n];
}

/** The same from 1, as a reader counts. @param {number} cell @param {number} n */
function where(cell, n) {
  const [row, column] = place(cell, n);
  return { row: row + 1, column: column + 1 };
}

/** @param {number} cell @param {number} n */
function colourOf(cell, n) {
  const [row, column] = place(cell, n);
  return (row + column) % 2;
}

/** The cells above, left, right and below. @param {number} cell @param {number} n */
function neighbours(cell, n) {
  const [row, column] = place(cell, n);
  const found = [];
  if (row > 0) found.push(cell - n);
  if (column > 0) found.push(cell - 1);
  if (column < n - 1) found.push(cell + 1);
  if (row < n - 1) found.push(cell + n);
  return found;
}

/** The neighbours that are still there during a turn.
 * @param {{n: number, at: number[]}} board @param {number} picture @param {number} turn */
function waysFrom({ n, at }, picture, turn) {
  return neighbours(picture, n).filter((to) => !at[to - 1] || at[to - 1] >= turn);
}

/** @param {Trace} trace @param {number | null} step null for the whole solution @returns {Scene} */
function sceneOf(trace, step) {
  const { n, numbers, fills } = trace;
  const nothing = { sums: [], boxed: [], crossed: [], fingers: [], faulty: [], focus: 1 };
  const empty = { n, numbers, axes: fills, tiles: [], ...nothing };
  if (step === null) return { ...empty, ...whole(trace) };
  const { faulty = [] } = trace.steps[step - 1];
  const scene = { ...empty, ...(fills ? filling : clearing)(trace, step), faulty };
  return { ...scene, focus: faulty[0] ?? scene.focus };
}

/** @param {Trace} trace @returns {Partial<Scene>} */
function whole(trace) {
  const tiles = trace.at.map((step) => (step ? stepColour(trace, step) : PALETTE.PAPER));
  if (trace.fills) return { tiles, sums: trace.sums };
  return { tiles, boxed: cellsOfStep(trace, 0), turns: trace.at };
}

/** @param {Trace} trace @param {number} step @returns {Partial<Scene>} */
function filling(trace, step) {
  const { move, blocked } = trace.steps[step - 1];
  const boxed = cellsOfStep(trace, step);
  return {
    tiles: trace.at.map((at) => (at && at <= step ? stepColour(trace, at) : "")),
    sums: step === trace.steps.length ? trace.sums : [],
    boxed,
    move,
    blocked,
    focus: boxed[0] ?? 1,
  };
}

/** @param {Trace} trace @param {number} step @returns {Partial<Scene>} */
function clearing(trace, step) {
  const { n, at } = trace;
  const stays = (/** @type {number} */ cell) => !at[cell - 1] || at[cell - 1] > step;
  const crossed = cellsOfStep(trace, step);
  const tiles = at.map((_, index) => (stays(index + 1) ? chessboard(index + 1, n) : ""));
  for (const cell of crossed) tiles[cell - 1] = PALETTE.REMOVED[colourOf(cell, n)];

  const [colour, unreached] = trace.steps[step - 1].fingers ?? [-1, "0"];
  const fingers = [];
  for (let cell = 1; cell <= n * n; cell++) {
    if (tiles[cell - 1] && colourOf(cell, n) === colour && !hasBit(unreached, cell))
      fingers.push(cell);
  }
  const frontier = crossed.filter((cell) => neighbours(cell, n).some(stays));
  return { tiles, crossed, fingers, focus: frontier[frontier.length >> 1] ?? crossed[0] ?? 1 };
}

/** A turn's scene while the finger is still moving, and nothing is removed yet.
 * @param {Scene} scene @returns {Scene} */
function beforeRemoval(scene) {
  const tiles = [...scene.tiles];
  for (const cell of scene.crossed) tiles[cell - 1] = chessboard(cell, scene.n);
  return { ...scene, tiles, crossed: [], fingers: [], faulty: [] };
}

/** @param {number} cell @param {number} n */
function chessboard(cell, n) {
  return PALETTE.CHESSBOARD[colourOf(cell, n)];
}

/** @param {Trace} trace @param {number} step */
function cellsOfStep(trace, step) {
  const cells = [];
  for (let index = 0; index < trace.at.length; index++) {
    if (trace.at[index] === step) cells.push(index + 1);
  }
  return cells;
}

/** @param {Trace} trace @param {number} step */
function stepColour({ fills, steps }, step) {
  const ramp = !fills && step % 2 === 0 ? PALETTE.PALE_RAMP : PALETTE.RAMP;
  return ramp[Math.floor(((step - 1) * (ramp.length - 1)) / Math.max(steps.length - 1, 1))];
}

/** @param {string} hex @param {number} bit */
function hasBit(hex, bit) {
  const digit = hex.length - 1 - (bit >> 2);
  return digit >= 0 && ((Number.parseInt(hex[digit], 16) >> (bit & 3)) & 1) === 1;
}

/** @param {Scene} scene @param {number} cell */
function numberAt({ numbers }, cell) {
  return numbers ? numbers[cell - 1] : cell;
}
