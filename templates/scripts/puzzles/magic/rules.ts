// A square, read by the statement's four rules.

import { place } from "../../lib/cells";
import { counting } from "../../lib/numbers";
import { say } from "../../lib/words";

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

  /** Every line that must add up: rows, columns, diagonal, anti-diagonal. */
  lines(): { name: string; cells: number[]; sum: number }[] {
    const { n, numbers } = this;
    const line = (name: string, first: number, stride: number) => {
      const cells = counting(n).map((index) => first + index * stride);
      return { name, cells, sum: cells.reduce((total, cell) => total + numbers[cell - 1], 0) };
    };
    return [
      ...counting(n).map((row) => line(say("magic.row", { row: row + 1 }), row * n + 1, 1)),
      ...counting(n, 1).map((column) => line(say("magic.column", { column }), column, n)),
      line(say("magic.diagonal"), 1, n + 1),
      line(say("magic.anti-diagonal"), n, n - 1),
    ];
  }

  /** Where a number belongs, given the smaller ones. */
  ruling(number: number): Ruling | null {
    const { n } = this;
    const by = (rule: number, cell: number) => ({ rule, name: `rule-${rule}`, cell });
    if (number === 1) return by(0, (n + 1) / 2);
    const previous = this.cells[number - 1];
    if (!previous) return null;
    const [row, column] = place(previous, n);
    const [below, upRight] = [previous + n, previous - n + 1];
    if (row === 0) return column < n - 1 ? by(1, (n - 1) * n + previous + 1) : by(3, below);
    if (column === n - 1) return by(2, (row - 1) * n + 1);
    const there = this.numbers[upRight - 1];
    if (there < 1 || there >= number) return by(4, upRight);
    return below <= n * n ? { ...by(4, below), name: "rule-4-blocked", blocked: upRight } : null;
  }

  firstAstray(): number | undefined {
    return counting(this.n ** 2, 1).find(
      (number) => this.ruling(number)?.cell !== this.cells[number],
    );
  }
}
