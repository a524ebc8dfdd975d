// The square split into each number's run, a, and its place in the run, b, with any line's sums.

import { bareScene } from "../../../board/scene";
import { along, PALETTE } from "../../../board/style";
import {
  drive,
  figureBox,
  PickingBoard,
  readout,
  sizeChoice,
} from "../../../features/figures/controls";
import { LINE_KINDS, type Line, type LineKind, linesOf } from "../../../lib/cells";
import { Choice, make } from "../../../lib/dom";
import { say, together } from "../../../lib/words";
import { rightSquare } from "../rules";
import "./runs.css";

const runOf = (number: number, n: number) => Math.floor((number - 1) / n);
const placeOf = (number: number, n: number) => (number - 1) % n;

/** The three boards: what each shows of a number, and which value gives the cell its colour. */
const PARTS = [
  { name: "number", symbol: "na+b+1", shown: (number: number) => number, shade: runOf },
  { name: "run", symbol: "a", shown: runOf, shade: runOf },
  { name: "place", symbol: "b", shown: placeOf, shade: placeOf },
];

export function runs(still: HTMLElement): HTMLElement {
  let line: Line;
  const sizes = sizeChoice([3, 5, 7, 9], (n) => set({ n, cell: 1 }));
  const names = LINE_KINDS.map((each): [LineKind, string] => [each, say(`live.${each}`)]);
  const kinds = new Choice(say("live.runs.line"), names, (kind) => set({ kind }));
  const pick = (cell: number) => {
    const leavesDiagonal = line.kind.endsWith("diagonal") && !line.cells.includes(cell);
    set({ cell, kind: leavesDiagonal ? "row" : line.kind });
  };
  const boards = PARTS.map(({ name }) => new PickingBoard(say(`live.runs.${name}`), pick));
  const sums = make("tbody");
  const says = readout();

  const set = drive(still, { n: 5, kind: "row" as LineKind, cell: 1 }, ({ n, kind, cell }) => {
    const square = rightSquare(n);
    const { numbers } = square;
    const lines = linesOf(n).filter((each) => each.kind === kind);
    line = lines.find(({ cells }) => cells.includes(cell)) ?? lines[0];
    const cursor = line.cells.includes(cell) ? cell : line.cells[0];
    sizes.show(n);
    kinds.show(kind);
    const onLine = PARTS.map(({ shown }) => line.cells.map((on) => shown(square.holds(on), n)));
    for (const [index, { shown, shade }] of PARTS.entries()) {
      const tiles = numbers.map((number, at) => {
        const ramp = line.cells.includes(at + 1) ? PALETTE.RAMP : PALETTE.PALE_RAMP;
        return along(ramp, shade(number, n) + 1, n);
      });
      const scene = { ...bareScene(n, tiles), numbers: numbers.map((number) => shown(number, n)) };
      boards[index].show({ ...scene, boxed: line.cells }, cursor);
    }
    sums.replaceChildren(...PARTS.map(({ symbol }, index) => sumRow(symbol, onLine[index])));
    const [held, a, b] = onLine;
    const index = lines.indexOf(line); // from 0, as the lesson's proof counts
    const name = say(`${kind.endsWith("diagonal") ? "magic" : "live.runs"}.${kind}`, { index });
    const totals = { line: name, n, a: sumOf(a), b: sumOf(b), sum: sumOf(held) };
    says.textContent = together([
      spread("runs", a),
      spread("places", b),
      say("live.runs.sum", totals),
    ]);
  });

  const titled = PARTS.map(({ name }, index) =>
    make("div", { class: name }, make("p", {}, say(`live.runs.${name}`)), boards[index].element),
  );
  return figureBox(
    "runs",
    make("div", { class: "choices" }, sizes.element, kinds.element),
    make("div", { class: "split" }, ...titled),
    make("table", {}, sums),
    says,
  );
}

function sumOf(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function sumRow(symbol: string, values: number[]): HTMLElement {
  const terms = values.map((value) => make("td", {}, `${value}`));
  const total = make("td", { class: "total" }, say("live.runs.total", { sum: sumOf(values) }));
  return make("tr", {}, make("th", { scope: "row" }, symbol), ...terms, total);
}

/** Which values a line takes. Each comes equally often. */
function spread(name: string, values: number[]): string {
  const what = say(`live.runs.${name}`);
  const taken = [...new Set(values)].sort((one, other) => one - other);
  if (taken.length === values.length) return say("live.runs.each-once", { what });
  const times = values.length / taken.length;
  return say("live.runs.some", { what, values: taken, count: taken.length, times });
}
