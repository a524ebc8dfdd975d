// Where the finger can be after K moves on a whole board, and why it cannot be elsewhere.

import { bareScene, chessboard } from "../../../board/scene";
import { PALETTE, UNIT } from "../../../board/style";
import { Dial, drive, figureBox, PickingBoard, readout } from "../../../features/figures/controls";
import { place } from "../../../lib/cells";
import { make } from "../../../lib/dom";
import { counting } from "../../../lib/numbers";
import { say, together } from "../../../lib/words";
import { Board } from "../board";
import { colourName } from "../trace";

const N = 6;
const MOST_MOVES = 2 * N;

export function reach(still: HTMLElement): HTMLElement {
  const dial = new Dial(say("solution.moves"), 0, (moves) => set({ moves }));
  const board = new PickingBoard(say("live.reach.how"), (asked) => set({ asked }));
  const says = readout();
  const tiles = counting(N * N, 1).map((picture) => chessboard(picture, N));

  // `asked` is the picture that the reader has tapped, or 0.
  const set = drive(still, { moves: N, asked: 0 }, ({ moves, asked }) => {
    const places = new Board(N).after(moves, [1]);
    const scene = { ...bareScene(N, tiles), fingers: places };
    const sentences = [
      say("live.reach.places", { count: places.length, colour: colourName(moves % 2) }),
    ];
    if (asked) {
      sentences.push(why(asked, moves));
      if (places.includes(asked)) Object.assign(scene, { spectator: asked, route: routeTo(asked) });
      else scene.faulty = [asked];
    }
    dial.show(moves, MOST_MOVES, `K = ${moves}`);
    board.show(scene, asked || 1, frontier(moves));
    says.textContent = together(sentences);
  });

  const beside = make("div", {}, dial.element, says);
  return figureBox("reach", make("div", { class: "halves" }, board.element, beside));
}

function why(picture: number, moves: number): string {
  const [row, column] = place(picture, N);
  const distance = row + column;
  const values = { picture, distance, spare: moves - distance, colour: colourName(distance % 2) };
  if (distance % 2 !== moves % 2) return say("live.reach.colour", values);
  if (distance > moves) return say("live.reach.far", values);
  return say(distance === moves ? "live.reach.exact" : "live.reach.spare", values);
}

/** Along the top row, and then down. */
function routeTo(picture: number): number[] {
  const [row, column] = place(picture, N);
  return [...counting(column + 1, 1), ...counting(row, 1).map((down) => down * N + column + 1)];
}

/** The staircase between the pictures that are `moves` away and those one further. */
function frontier(moves: number): string {
  const edges = counting(N).flatMap((row) => {
    const column = moves - row;
    if (column < 0 || column >= N) return [];
    const corner = `M${(column + 1) * UNIT} ${(row + 1) * UNIT}`;
    const right = column < N - 1 ? `${corner}v-${UNIT}` : "";
    const below = row < N - 1 ? `${corner}h-${UNIT}` : "";
    return [right, below];
  });
  const pen = `stroke="${PALETTE.INK}" stroke-width="0.6" stroke-dasharray="1.25"`;
  return `<path class="frontier" ${pen} d="${edges.join("")}"/>`;
}
