// A square, read by the statement's four rules.

import { linesOf, where } from "../../lib/cells";

/** Where a number belongs, and why. */
export interface Ruling {
  rule: number;
  name: string;
  cell: number;
  blocked?: number;
}

export class Square {
  readonly sum: number;
  /** At index k, the first cell that holds k, or 0. */
  readonly cells: number[];

  constructor(
    readonly n: number,
    readonly numbers: number[],
  ) {
    this.sum = (n * (n * n + 1)) / 2;
    this.cells = Array(n * n + 1).fill(0);
    for (const [index, number] of numbers.entries()) {
      if (this.isInRange(number)) this.cells[number] ||= index + 1;
    }
  }

  isInRange(number: number): boolean {
    return number >= 1 && number <= this.n ** 2;
  }

  holds(cell: number): number {
    return this.numbers[cell - 1];
  }

  /** Is the cell filled by the time that `number` is placed? */
  isTaken(cell: number, number: number): boolean {
    return this.holds(cell) >= 1 && this.holds(cell) < number;
  }

  /** In the order of `linesOf`. */
  lineSums(): number[] {
    return linesOf(this.n).map(({ cells }) => cells.reduce((sum, at) => sum + this.holds(at), 0));
  }

  /** Where a number goes, in a square whose smaller numbers are all in their right cells. */
  ruling(number: number): Ruling {
    const { n } = this;
    const by = (rule: number, cell: number) => ({ rule, name: `rule-${rule}`, cell });
    const cellAt = (row: number, column: number) => (row - 1) * n + column;
    if (number === 1) return by(0, cellAt(1, (n + 1) / 2));
    const { row, column } = where(this.cells[number - 1], n);
    const [below, upRight] = [cellAt(row + 1, column), cellAt(row - 1, column + 1)];
    if (row === 1 && column < n) return by(1, cellAt(n, column + 1));
    if (row > 1 && column === n) return by(2, cellAt(row - 1, 1));
    if (row === 1) return by(3, below);
    if (!this.isTaken(upRight, number)) return by(4, upRight);
    return { ...by(4, below), name: "rule-4-blocked", blocked: upRight };
  }
}

/** What the rules give on an empty board, for odd n. */
export function rightSquare(n: number): Square {
  const square = new Square(n, Array(n * n).fill(0));
  for (let number = 1; number <= n * n; number++) {
    const { cell } = square.ruling(number);
    square.numbers[cell - 1] = number;
    square.cells[number] = cell;
  }
  return square;
}
