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
import { make } from "../../../lib/dom";
import { say, together } from "../../../lib/words";
import { rightSquare, type Square } from "../rules";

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

export function runs(): HTMLElement {
  let square = rightSquare(5);
  let kind: Kind = "row";
  let cell = 1;
  const lineThroughCell = () => linesOf(square, kind).find(({ cells }) => cells.includes(cell));

  const sizes = sizeChoice([3, 5, 7, 9], (n) => {
    square = rightSquare(n);
    cell = linesOf(square, kind)[0].cells[0];
    show();
  });
  const names = KINDS.map((each): [Kind, string] => [each, say(`live.${each}`)]);
  const kinds = new Choice(say("live.runs.line"), names, (chosen) => {
    kind = chosen;
    if (!lineThroughCell()) cell = linesOf(square, kind)[0].cells[0];
    show();
  });
  const pick = (picked: number) => {
    cell = picked;
    if (!lineThroughCell()) kind = "row";
    show();
  };
  const boards = PARTS.map(({ name }) => new PickingBoard(say(`live.runs.${name}`), pick));
  const sums = make("tbody");
  const says = readout();

  function show() {
    const { n, numbers } = square;
    const line = lineThroughCell();
    if (!line) return;
    sizes.show(n);
    kinds.show(kind);
    const onLine = PARTS.map(({ shown }) => line.cells.map((on) => shown(square.holds(on), n)));
    for (const [index, { shown, shade }] of PARTS.entries()) {
      const tiles = numbers.map((number, at) => {
        const ramp = line.cells.includes(at + 1) ? PALETTE.RAMP : PALETTE.PALE_RAMP;
        return along(ramp, shade(number, n) + 1, n);
      });
      const scene = { ...bareScene(n, tiles), numbers: numbers.map((number) => shown(number, n)) };
      boards[index].show({ ...scene, boxed: line.cells }, cell);
    }
    sums.replaceChildren(...PARTS.map(({ symbol }, index) => sumRow(symbol, onLine[index])));
    const [, a, b] = onLine;
    const totals = { line: line.name, n, a: sumOf(a), b: sumOf(b), sum: line.sum };
    says.textContent = together([
      spread("runs", a),
      spread("places", b),
      say("live.runs.sum", totals),
    ]);
  }

  show();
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

function linesOf(square: Square, kind: Kind) {
  const { n } = square;
  const lines = square.lines();
  const byKind = {
    row: lines.slice(0, n),
    column: lines.slice(n, 2 * n),
    diagonal: [lines[2 * n]],
    "anti-diagonal": [lines[2 * n + 1]],
  };
  return byKind[kind];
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
