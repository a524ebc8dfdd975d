// The wrap-around: up and right from any cell, with the two formulas worked out.

import { bareScene } from "../../../board/scene";
import { PALETTE } from "../../../board/style";
import {
  drive,
  figureBox,
  PickingBoard,
  readout,
  sizeChoice,
} from "../../../features/figures/controls";
import { where } from "../../../lib/cells";
import { make } from "../../../lib/dom";
import { say, together } from "../../../lib/words";
import { rightSquare, type Square } from "../rules";
import "./wrap.css";

const FROM = PALETTE.RAMP[0];
const TO = PALETTE.RAMP[PALETTE.RAMP.length - 1];

export function wrap(still: HTMLElement): HTMLElement {
  const sizes = sizeChoice([3, 5, 7], (n) => set(atNumberOne(n)));
  const board = new PickingBoard(say("live.wrap.how"), (from) => set({ from }));
  const working = make("dl", { class: "wrapping" });
  const says = readout();

  const set = drive(still, atNumberOne(5), ({ n, from }) => {
    const square = rightSquare(n);
    const { numbers } = square;
    const { row: x, column: y } = where(from, n);
    const [row, column] = [((x - 2 + n) % n) + 1, (y % n) + 1];
    const to = (row - 1) * n + column;
    const tiles = numbers.map(() => PALETTE.CHESSBOARD[0]);
    tiles[from - 1] = FROM;
    tiles[to - 1] = TO;

    sizes.show(n);
    const scene = { ...bareScene(n, tiles), numbers, axes: true, boxed: [to] };
    board.show({ ...scene, move: [from, -1, 1] }, from);
    working.replaceChildren(
      make("dt", {}, say("live.row")),
      worked(["(", tinted("x", FROM), "-2+n)%n+1"], ["(", tinted(x, FROM), `-2+${n})%${n}+1`], row),
      make("dt", {}, say("live.column")),
      worked([tinted("y", FROM), "%n+1"], [tinted(y, FROM), `%${n}+1`], column),
    );
    says.textContent = together([
      say(`live.wrap.${edgeCrossed(x === 1, y === n)}`, { x, y, row, column }),
      whatFollows(square, from, to),
    ]);
  });

  const beside = make("div", {}, sizes.element, working, says);
  return figureBox("wrap", make("div", { class: "halves" }, board.element, beside));
}

function atNumberOne(n: number) {
  return { n, from: (n + 1) / 2 };
}

function edgeCrossed(top: boolean, right: boolean): string {
  if (top) return right ? "corner" : "top";
  return right ? "right" : "inside";
}

function whatFollows(square: Square, from: number, to: number): string {
  const [number, found] = [square.holds(from), square.holds(to)];
  if (number === square.n ** 2) return say("live.wrap.last", { number });
  const next = number + 1;
  return say(found === next ? "live.wrap.empty" : "live.wrap.taken", { number, next, found });
}

type Formula = (string | HTMLElement)[];

function worked(letters: Formula, values: Formula, result: number): HTMLElement {
  const filledIn = make("span", {}, "= ", ...values, " = ", tinted(result, TO));
  return make("dd", {}, make("span", {}, ...letters), " ", filledIn);
}

function tinted(text: string | number, colour: string): HTMLElement {
  return make("mark", { style: `background:${colour};color:${PALETTE.INK}` }, `${text}`);
}
