// The square part of a board that is drawn.

import { counting } from "../lib/numbers";

/** Rows and columns count from 0. */
export interface Lens {
  top: number;
  left: number;
  size: number;
}

export function isUnder({ top, left, size }: Lens, row: number, column: number): boolean {
  return row >= top && row < top + size && column >= left && column < left + size;
}

export function cellsUnder({ top, left, size }: Lens, n: number): number[] {
  return counting(size, top).flatMap((row) => counting(size, row * n + left + 1));
}
