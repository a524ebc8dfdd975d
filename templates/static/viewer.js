// A board on the page: whole if its numbers fit, or else an overview and a numbered lens.

const LENS_SIZE = 9;
const LEGIBLE_CELL = 30; // CSS pixels, for up to three digits
const LENS_CELL = 36; // for four

/** @type {Record<string, Point>} rows down and columns right */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, 0] };

class Viewer {
  /** @param {number} n */
  constructor(n) {
    this.n = n;
    this.lens = { top: 0, left: 0, size: n };
    /** @type {Scene | null} */
    this.scene = null;
    this.board = make("div", {
      class: "board",
      role: "img",
      "aria-label": say("player.board", { n }),
    });
    this.canvas = make("canvas", { role: "img", "aria-label": say("lens.overview") });
    this.outline = make("div", { class: "outline" });
    this.position = make("p", { class: "position" });
    this.follows = make("input", { type: "checkbox", checked: "" });
    this.follows.addEventListener("change", () => this.draw());
    this.element = make("div", { class: "viewer" }, this.navigator(), this.board);
    const refit = () => n > 10 && this.scene && this.element.isConnected && this.show(this.scene);
    addEventListener("resize", refit);
    requestAnimationFrame(refit); // once it is on the page, and has a size
  }

  navigator() {
    const overview = make("div", { class: "overview" }, this.canvas, this.outline);
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (!event.buttons) return;
      overview.setPointerCapture(event.pointerId);
      const { top, left, width } = this.canvas.getBoundingClientRect();
      const corner = (/** @type {number} */ at) => (at / width) * this.n - this.lens.size / 2;
      this.moveLens(corner(event.clientY - top), corner(event.clientX - left));
    };
    overview.addEventListener("pointerdown", drag);
    overview.addEventListener("pointermove", drag);
    const pad = Object.entries(ARROW_KEYS).map(([key, [down, right]]) => {
      const [x, y] = [12 + 5 * right, 12 + 5 * down];
      const tip = `M${x} ${y}l${-9 * right + 6 * down} ${-9 * down + 6 * right}l${-12 * down} ${-12 * right}z`;
      const shift = () => this.moveLens(this.lens.top + 4 * down, this.lens.left + 4 * right);
      return iconButton(say(`lens.${key}`), tip, shift);
    });
    const tools = make(
      "div",
      { class: "lens-tools" },
      this.position,
      make("div", { class: "pad" }, ...pad),
      make("label", {}, this.follows, say("lens.follow")),
    );
    tools.addEventListener("keydown", (event) => {
      const index = Object.keys(ARROW_KEYS).indexOf(event.key);
      if (index < 0 || event.target === this.follows || event.altKey || event.metaKey) return;
      event.preventDefault();
      pad[index].click();
    });
    return make("div", { class: "navigator" }, overview, tools);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.draw();
    if (this.lens.size < this.n) paintOverview(this.canvas, scene);
  }

  /** @param {number} top @param {number} left */
  moveLens(top, left) {
    this.follows.checked = false;
    this.lens = { ...this.lens, top: Math.round(top), left: Math.round(left) };
    this.draw();
  }

  draw() {
    const { n, scene } = this;
    if (!scene) return;
    const size = this.fit(scene);
    let { top, left } = this.lens;
    if (this.follows.checked) {
      // Stay put while the action is well inside, so that the picture is calm.
      const [row, column] = place(scene.focus, n);
      const inside = (/** @type {number} */ offset) => offset >= 1 && offset < size - 1;
      if (!inside(row - top)) top = row - (size >> 1);
      if (!inside(column - left)) left = column - (size >> 1);
    }
    [top, left] = [clamp(top, 0, n - size), clamp(left, 0, n - size)];
    this.lens = { top, left, size };
    this.board.style.setProperty("--cells", `${frameOf(scene, this.lens).side}`);
    this.board.innerHTML = svgOf(scene, this.lens);
    const [y, x, side] = [top, left, size].map((cells) => `${(100 * cells) / n}%`);
    Object.assign(this.outline.style, { top: y, left: x, width: side, height: side });
    const edges = { top: top + 1, bottom: top + size, left: left + 1, right: left + size };
    this.position.textContent = say("lens.position", edges);
  }

  /** Lay out for the whole board or for a lens, and say how many columns are legible.
   * @param {Scene} scene */
  fit(scene) {
    const { n } = scene;
    const margins = frameOf(scene, { top: 0, left: 0, size: 0 }).side;
    const room = Math.min(document.documentElement.clientWidth - 32, innerHeight - 140, 560);
    const isWhole = n <= 10 || (n + margins) * LEGIBLE_CELL <= room;
    this.element.classList.toggle("has-lens", !isWhole);
    if (isWhole) return n;
    const side = Math.min(this.board.clientWidth, this.board.clientHeight) || Infinity;
    return clamp(Math.floor(side / LENS_CELL - margins), 5, LENS_SIZE);
  }

  /** Let the reader act on the board, by tap or by keys.
   * @param {string} label
   * @param {{tap: (cell: number) => void, arrow: (down: number, right: number) => void, enter: () => void}} actions */
  listen(label, { tap, arrow, enter }) {
    const attributes = { role: "application", tabindex: "0", "aria-label": label };
    for (const [name, value] of Object.entries(attributes)) this.board.setAttribute(name, value);
    this.board.addEventListener("click", (event) => {
      const cell = this.cellAt(event);
      this.follows.checked ||= cell !== null;
      if (cell !== null) tap(cell);
    });
    this.board.addEventListener("keydown", (event) => {
      const direction = ARROW_KEYS[event.key];
      const known = direction || event.key === "Enter" || event.key === " ";
      if (!known || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.follows.checked = true;
      if (direction) arrow(...direction);
      else enter();
    });
  }

  /** @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const toBoard = this.board.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    const [row, column] = [Math.floor(y / UNIT), Math.floor(x / UNIT)];
    return isUnder(this.lens, row, column) ? row * this.n + column + 1 : null;
  }
}

/** No numbers and no shapes, so it is quick: removed cells are solid, and fingers are dots.
 * @param {HTMLCanvasElement} canvas @param {Scene} scene */
function paintOverview(canvas, scene) {
  const { n, tiles } = scene;
  const size = Math.max(4, Math.floor(400 / n));
  canvas.width = canvas.height = n * size;
  const context = canvas.getContext("2d");
  if (!context) return;
  /** @param {string} colour @param {number[]} cells @param {number} inset */
  const paint = (colour, cells, inset = 0) => {
    context.fillStyle = colour;
    for (const cell of cells) {
      const [row, column] = place(cell, n);
      context.fillRect(
        column * size + inset,
        row * size + inset,
        size - 2 * inset,
        size - 2 * inset,
      );
    }
  };
  // At this size a chessboard would only flicker, so its two colours are drawn as one.
  const [light, dark] = PALETTE.CHESSBOARD;
  const colourAt = (/** @type {number} */ index) => (tiles[index] === light ? dark : tiles[index]);
  for (let start = 0, end = 1; start < n * n; start = end++) {
    while (end % n && colourAt(end) === colourAt(start)) end++;
    context.fillStyle = colourAt(start) || "transparent";
    context.fillRect((start % n) * size, Math.floor(start / n) * size, (end - start) * size, size);
  }
  if (canvas.clientWidth * devicePixelRatio >= 2.5 * n) {
    paint(PALETTE.FINGER, scene.fingers, Math.round(size / 4));
  } else {
    // Dots finer than the screen would blur into false patterns, so tint their whole region.
    context.globalCompositeOperation = "source-atop";
    paint(PALETTE.RAMP[50], scene.fingers, -size / 2);
    context.globalCompositeOperation = "source-over";
  }
  paint(PALETTE.ALERT, scene.crossed);
  paint(PALETTE.INK, [
    ...scene.boxed,
    ...scene.faulty,
    ...(scene.spectator ? [scene.spectator] : []),
  ]);
}
