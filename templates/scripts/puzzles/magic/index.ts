// The odd magic square of NOIP 2015, and its checker.

import { linesOf, place, where } from "../../lib/cells";
import { say } from "../../lib/words";
import type { Answer, Fault, Lines, Puzzle, Review } from "../../rules/puzzle";
import { rightSquare, Square } from "./rules";
import { traceOf } from "./trace";

export const magic: Puzzle = {
  name: "magic",
  // The four rules are for odd squares only.
  opening: (n) =>
    say(n % 2 ? "magic.start" : "magic.start-other-size", { n, last: n * n, count: n * n }),
  review,
  meantSize,
  answerAmong,
  isComparedAsText: true,
};

/** How a square may come from the right one: where its (row, column) went. */
const SYMMETRIES: Record<string, (row: number, column: number, last: number) => number[]> = {
  mirrored: (row, column, last) => [row, last - column],
  flipped: (row, column, last) => [last - row, column],
  transposed: (row, column) => [column, row],
  "anti-transposed": (row, column, last) => [last - column, last - row],
  "rotated-right": (row, column, last) => [column, last - row],
  "rotated-half": (row, column, last) => [last - row, last - column],
  "rotated-left": (row, column, last) => [last - column, row],
};

/** Is this the square that the statement asks for? Decided from the rules, never from a method. */
function review(n: number, rows: Answer): Review {
  const misshapen = wrongSize(n, rows);
  if (misshapen) return { fault: misshapen };
  const own = new Square(n, rows.flat());
  // The rules are for odd sizes. With no right square, any that is magic will do.
  const right = n % 2 ? rightSquare(n) : undefined;
  const fault = wrongNumbers(own, right) ?? wrongSum(own) ?? (right && notSiamese(own, right));
  const praise = [say(right ? "magic.accepted" : "magic.accepted-even", { n, sum: own.sum })];
  return { fault, praise, tell: () => traceOf(own, right, fault) };
}

/** The size of the square that the rows make, if they make one. */
function meantSize(_n: number, rows: Answer): number | undefined {
  const size = rows.length;
  return size && rows.every((row) => row.length === size) ? size : undefined;
}

/** The right rows if they are all there, or else the last n lines that could be rows. */
function answerAmong(n: number, lines: Lines): Lines {
  const rows = lines.filter(([, row]) => row.length === n);
  if (rows.length < n) return [];
  const lineOf = new Map(rows.map(([line, row]) => [row.join(), line]));
  const right = rightSquare(n).numbers;
  const found = Array.from({ length: n }, (_, row) =>
    lineOf.get(right.slice(row * n, (row + 1) * n).join()),
  );
  return found.every(Boolean) ? rows.filter(([line]) => found.includes(line)) : rows.slice(-n);
}

function wrongSize(n: number, rows: number[][]): Fault | undefined {
  const index = rows.slice(0, n).findIndex((row) => row.length !== n);
  if (index >= 0) {
    const row = rows[index];
    const why = [say("magic.fault.row-length", { count: row.length, n })];
    if (row.length < n && row.join("").length >= n && Math.max(...row) > n * n) {
      why.push(say("magic.fault.run-together"));
    }
    return { name: "wrong-size", why, line: index + 1 };
  }
  if (rows.length === n) return;
  if (rows.length > n)
    return { name: "wrong-size", why: [say("magic.fault.extra-row", { n })], line: n + 1 };
  const why = [say("magic.fault.row-count", { count: rows.length, n })];
  return { name: "wrong-size", why };
}

function wrongNumbers(own: Square, right?: Square): Fault | undefined {
  const { n, numbers, cells } = own;
  const cell = numbers.findIndex((number, index) => cells[number] !== index + 1) + 1;
  if (!cell) return;
  const number = own.holds(cell);
  const values = { number, last: n * n, ...where(cell, n) };
  const why = [];
  let faulty = [cell];
  if (own.isInRange(number)) {
    const both = [cells[number], cell];
    const astray = both.filter((each) => !isInPlace(each, own, right));
    faulty = astray.length ? astray : both;
    why.push(say("magic.fault.repeated", values));
    if (!faulty.includes(cell)) why.push(say("magic.fault.first-astray", where(faulty[0], n)));
  } else {
    why.push(say(number ? "magic.fault.outside" : "magic.fault.empty", values));
  }
  why.push(say("magic.fault.missing", { number: cells.indexOf(0, 1) }));
  return { name: "wrong-numbers", why, line: where(Math.max(...faulty), n).row, cells: faulty };
}

/** With no `right` square to compare, a cell is trusted if its row and its column add up. */
function isInPlace(cell: number, own: Square, right?: Square): boolean {
  if (right) return own.holds(cell) === right.holds(cell);
  const [row, column] = place(cell, own.n);
  const sums = own.lineSums();
  return sums[row] === own.sum && sums[own.n + column] === own.sum;
}

function wrongSum(own: Square): Fault | undefined {
  const sums = own.lineSums();
  const index = sums.findIndex((sum) => sum !== own.sum);
  if (index < 0) return;
  const { kind, cells } = linesOf(own.n)[index];
  const line = say(`magic.${kind}`, where(cells[0], own.n));
  const why = [say("magic.fault.sum", { line, found: sums[index], expected: own.sum })];
  return { name: "wrong-sum", why, line: kind === "row" ? index + 1 : undefined, cells };
}

function notSiamese(own: Square, right: Square): Fault | undefined {
  const { n, numbers } = own;
  const number = right.cells.findIndex((cell, each) => own.cells[each] !== cell);
  if (number < 0) return;
  const ruling = right.ruling(number);
  const likenesses = Object.entries(SYMMETRIES).filter(([, went]) =>
    right.numbers.every((expected, index) => {
      const [row, column] = went(...place(index + 1, n), n - 1);
      return numbers[row * n + column] === expected;
    }),
  );
  const { cell } = ruling;
  const why = [
    say("magic.fault.not-siamese"),
    ...likenesses.map(([name]) => say(`magic.fault.${name}`)),
    say("magic.fault.differs", { number, found: numbers[cell - 1], ...where(cell, n) }),
    say(`magic.because.${ruling.name}`, { previous: number - 1 }),
  ];
  return { name: "not-siamese", why, line: where(cell, n).row, cells: [cell] };
}
