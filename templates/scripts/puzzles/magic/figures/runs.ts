// The square split into each number's run, a, and its place in the run, b, with any line's sums.

import { along, PALETTE } from "../../../board/palette";
import {
  bareScene,
  Choice,
  frame,
  PickingBoard,
  readout,
  sizeChoice,
} from "../../../figures/controls";
import { drive } from "../../../figures/setting";
import { make } from "../../../lib/dom";
import { say, together } from "../../../lib/words";
import { rightSquare, type Square } from "../rules";
import "./runs.css";

const KINDS = ["row", "column", "diagonal", "anti-diagonal"] as const;
type Kind = (typeof KINDS)[number];

const runOf = (number: number, n: number) => Math.floor((number - 1) / n);
const placeOf = (number: number, n: number) => (number - 1) % n;

/** The three boards: what each shows of a number, and which value gives the cell its colour. */
const PARTS = [
  { name: "number", symbol: "na+b+1", shown: (number: number) => number, shade: runOf },
  { name: "run", symbol: "a", shown: runOf, shade: runOf },
  { name: "place", symbol: "b", shown: placeOf, shade: placeOf },
];

interface Line {
  kind: Kind;
  name: string;
  cells: number[];
  sum: number;
}

export function runs(still: HTMLElement): HTMLElement {
  let line: Line;
  const sizes = sizeChoice([3, 5, 7, 9], (n) => set({ n, cell: 1 }));
  const names = KINDS.map((each): [Kind, string] => [each, say(`live.${each}`)]);
  const kinds = new Choice(say("live.runs.line"), names, (kind) => set({ kind }));
  const pick = (cell: number) => {
    const leavesDiagonal = line.kind.endsWith("diagonal") && !line.cells.includes(cell);
    set({ cell, kind: leavesDiagonal ? "row" : line.kind });
  };
  const boards = PARTS.map(({ name }) => new PickingBoard(say(`live.runs.${name}`), pick));
  const sums = make("tbody");
  const says = readout();

  const set = drive(still, { n: 5, kind: "row" as Kind, cell: 1 }, ({ n, kind, cell }) => {
    const square = rightSquare(n);
    const { numbers } = square;
    const lines = linesOf(square).filter((each) => each.kind === kind);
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
    const [, a, b] = onLine;
    const totals = { line: line.name, n, a: sumOf(a), b: sumOf(b), sum: line.sum };
    says.textContent = together([
      spread("runs", a),
      spread("places", b),
      say("live.runs.sum", totals),
    ]);
  });

  const titled = PARTS.map(({ name }, index) =>
    make("div", { class: name }, make("p", {}, say(`live.runs.${name}`)), boards[index].element),
  );
  return frame(
    "runs",
    make("div", { class: "choices" }, sizes.element, kinds.element),
    make("div", { class: "split" }, ...titled),
    make("table", {}, sums),
    says,
  );
}

/** Rows and columns are named as the lesson's proof counts them, from 0. */
function linesOf(square: Square): Line[] {
  const { n } = square;
  return square.lines().map((line, index) => {
    if (index >= 2 * n) return { ...line, kind: index === 2 * n ? "diagonal" : "anti-diagonal" };
    const kind = index < n ? "row" : "column";
    return { ...line, kind, name: say(`live.runs.${kind}`, { index: index % n }) };
  });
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
