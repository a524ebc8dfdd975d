// A cell is a place on the n×n board, numbered row by row from 1.

import { clamp, counting } from "./numbers";

/** A cell's row and column, from 0. */
export function place(cell: number, n: number): [row: number, column: number] {
  return [Math.floor((cell - 1) / n), (cell - 1) % n];
}

/** The same from 1, as a reader counts. */
export function where(cell: number, n: number): { row: number; column: number } {
  const [row, column] = place(cell, n);
  return { row: row + 1, column: column + 1 };
}

/** A cell's chessboard colour: 0 (light) like cell 1, or 1 (dark). */
export function colourOf(cell: number, n: number): number {
  const [row, column] = place(cell, n);
  return (row + column) % 2;
}

/** The next cell in a direction. At the board's edge it is the cell itself. */
export function cellTowards(cell: number, down: number, right: number, n: number): number {
  const [row, column] = place(cell, n);
  return clamp(row + down, 0, n - 1) * n + clamp(column + right, 0, n - 1) + 1;
}

/** The cells above, left, right and below. */
export function neighbours(cell: number, n: number): number[] {
  const [row, column] = place(cell, n);
  const found = [];
  if (row > 0) found.push(cell - n);
  if (column > 0) found.push(cell - 1);
  if (column < n - 1) found.push(cell + 1);
  if (row < n - 1) found.push(cell + n);
  return found;
}

export const LINE_KINDS = ["row", "column", "diagonal", "anti-diagonal"] as const;
export type LineKind = (typeof LINE_KINDS)[number];
export type Line = { kind: LineKind; cells: number[] };

/** The rows, the columns, the diagonal and the anti-diagonal. */
export function linesOf(n: number): Line[] {
  const from = (first: number, stride: number) => counting(n).map((k) => first + k * stride);
  return [
    ...counting(n).map((row): Line => ({ kind: "row", cells: from(row * n + 1, 1) })),
    ...counting(n).map((column): Line => ({ kind: "column", cells: from(column + 1, n) })),
    { kind: "diagonal", cells: from(1, n + 1) },
    { kind: "anti-diagonal", cells: from(n, n - 1) },
  ];
}
