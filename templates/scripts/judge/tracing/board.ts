// Which of a program's arrays is the board, and how its indexes lie on it. Names play no part:
// the board is the array that holds what was printed, or that starts as the right answer does.

import { counting } from "../../lib/numbers";
import type { Entry, Store } from "./log";

/** A number put on the board, or beside it. */
export interface Placing extends Store {
  moment: number;
  /** None if the element is not part of the board. */
  cell?: number;
}

/** From an element's indexes to its row and column, counted from 0. */
type Layout = (index: number[]) => number[];

const ORIGINS = [0, 1];
/** Widths that programs give the rows of a flat array, besides N and a little more. */
const ROUND_WIDTHS = [39, 40, 41, 42, 45, 50, 55, 60, 64, 100];

/** `right` and `printed` give each cell's number. Without `printed`, the evidence must be stronger. */
export function findBoard(
  entries: Entry[],
  right: number[],
  printed: number[] | undefined,
  isFinished: boolean,
): Placing[] | undefined {
  const n = Math.sqrt(right.length);
  const arrays = arraysIn(entries, n * n);
  const grids = arrays.filter(([{ index }]) => index.length === 2);
  // With one cell, any array that is given a 1 looks like the board.
  const lists = n > 1 || arrays.length === 1 ? arrays.filter((it) => !grids.includes(it)) : [];
  const rightStart = (placings: Placing[]) => lengthOfRightStart(placings, right);
  /** If the output is right where the array is not, some way of storing was not seen. */
  const lacksStores = (placings: Placing[]) =>
    numbersAfter(placings, n * n).some(
      (held, at) => held !== right[at] && printed?.[at] === right[at],
    );

  for (const stores of [...grids, ...lists]) {
    const { plain, unusual } = layoutsFor(stores, n);
    const [plainly, unusually] = [plain, unusual].map((layouts) =>
      layouts.map((layout) => laidOut(stores, layout, n)),
    );
    const byStart = [...plainly, ...unusually].sort((a, b) => rightStart(b) - rightStart(a));
    // A grid that is transposed or shifted is a slip, unless it is printed in the same way.
    const likely = grids.includes(stores) ? plainly : byStart;
    // A grid that counts needs only its 1 in the right cell.
    const enough = grids.includes(stores) && stores[1]?.value === 2 ? 1 : 2;
    const found =
      plainly.find((placings) => holds(placings, right)) ??
      byStart.find((placings) => printed && holds(placings, printed)) ??
      likely.find((placings) => rightStart(placings) >= enough && !lacksStores(placings));
    if (found) return found;
  }

  // A program that never came to print has only its first number to go by.
  const fromOne = (grids.length ? grids : lists).filter(([{ value }]) => value === 1);
  const begun = fromOne.every(isTicked) ? fromOne : fromOne.filter((it) => !isTicked(it));
  if (isFinished || begun.length !== 1) return undefined;
  const [stores] = begun;
  const plainly = layoutsFor(stores, n).plain.map((layout) => laidOut(stores, layout, n));
  if (!grids.length) return plainly.find(rightStart);
  return ORIGINS.includes(stores[0].index[0]) ? plainly[0] : undefined;
}

/** Each cell's number once these are placed. */
export function numbersAfter(placings: Placing[], cells: number): (number | undefined)[] {
  const numbers = Array(cells).fill(undefined);
  for (const { cell, value } of placings) if (cell) numbers[cell - 1] = value;
  return numbers;
}

/** Each array's stores, but for those that only mark it as empty. */
function arraysIn(entries: Entry[], cells: number): Placing[][] {
  const arrays = new Map<string, Placing[]>();
  for (const [moment, { stores }] of entries.entries()) {
    for (const store of stores) {
      const key = `${store.array}/${store.index.length}`;
      if (!arrays.has(key)) arrays.set(key, []);
      arrays.get(key)?.push({ ...store, moment });
    }
  }
  return [...arrays.values()]
    .map((stores) => withoutPresets(stores, cells))
    .filter((stores) => stores.length && stores[0].index.length <= 2)
    .sort((a, b) => Number(isTicked(a)) - Number(isTicked(b)) || a[0].moment - b[0].moment);
}

/** Such an array more likely notes which cells are taken, and is tried last. */
function isTicked(stores: Placing[]): boolean {
  return stores.every(({ value, isLiteral }) => isLiteral && value === 1);
}

function withoutPresets(stores: Placing[], cells: number): Placing[] {
  const isBlank = ({ value }: Placing) => value < 1 || value > cells;
  const first = stores.findIndex((store) => !isBlank(store) || !store.isLiteral);
  const rest = first < 0 ? [] : stores.slice(first);
  // A constant with a name, such as EMPTY, shows itself by filling the board.
  const other = rest.findIndex(({ value }) => value !== rest[0].value);
  const alike = other < 0 ? rest.length : other;
  return alike >= Math.max(cells, 2) && isBlank(rest[0]) ? rest.slice(alike) : rest;
}

function from(top: number, left: number): Layout {
  return ([row, column]) => [row - top, column - left];
}

function layoutsFor([{ index }]: Placing[], n: number): { plain: Layout[]; unusual: Layout[] } {
  if (index.length === 1) {
    const flat =
      (width: number, start: number): Layout =>
      ([at]) => [Math.floor((at - start) / width), (at - start) % width];
    const widths = [...counting(3, n), ...ROUND_WIDTHS.filter((width) => width > n + 2)];
    const wider = widths.flatMap((width) => [flat(width, 0), flat(width, width + 1)]);
    return { plain: ORIGINS.map((start) => flat(n, start)), unusual: wider };
  }
  // The top row is the first that is written, which settles the origin where nothing else does.
  const origins = index[0] ? [1, 0] : [0, 1];
  const plain = origins.map((origin) => from(origin, origin));
  const shifted = [...plain, from(0, 1), from(1, 0), from(2, 2)];
  const turned = (layout: Layout): Layout[] => [
    (at) => layout(at).reverse(),
    (at) => [n - 1 - layout(at)[0], layout(at)[1]],
    (at) => [n - 1 - layout(at)[1], layout(at)[0]],
  ];
  return { plain, unusual: [...shifted.slice(2), ...plain.flatMap(turned)] };
}

function laidOut(stores: Placing[], layout: Layout, n: number): Placing[] {
  return stores.map((store) => {
    const [row, column] = layout(store.index);
    const isOnBoard = [row, column].every((at) => at >= 0 && at < n);
    return { ...store, cell: isOnBoard ? row * n + column + 1 : undefined };
  });
}

/** A cell that was never written may show anything, except one of the answer's numbers. */
function holds(placings: Placing[], numbers: number[]): boolean {
  const held = numbersAfter(placings, numbers.length);
  const isBlank = (number: number) => number < 1 || number > numbers.length;
  // If none is on the board, the array must at least have been given the first number.
  if (held.every((number) => number === undefined) && placings[0].value !== 1) return false;
  return numbers.every((number, at) =>
    held[at] === undefined ? isBlank(number) : held[at] === number,
  );
}

/** For how many numbers, from 1 up, does it go as the right answer does? */
function lengthOfRightStart(placings: Placing[], right: number[]): number {
  let count = 0;
  for (const { cell, value, isEcho } of placings) {
    if (isEcho || value === count) continue;
    if (value !== count + 1 || !cell || right[cell - 1] !== value) break;
    count++;
  }
  return count;
}
