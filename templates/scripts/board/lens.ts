// The square part of a board that is drawn, and where a pointer is on it.

import { counting } from "../lib/numbers";
import { UNIT } from "./style";

/** Rows and columns count from 0. */
export interface Lens {
  top: number;
  left: number;
  size: number;
}

/** What a square element shows of a board and its margins, in cells from the board's corner. */
export interface Frame {
  x: number;
  y: number;
  side: number;
}

export function wholeOf(n: number): Lens {
  return { top: 0, left: 0, size: n };
}

export function isUnder({ top, left, size }: Lens, row: number, column: number): boolean {
  return row >= top && row < top + size && column >= left && column < left + size;
}

export function cellsUnder({ top, left, size }: Lens, n: number): number[] {
  return counting(size, top).flatMap((row) => counting(size, row * n + left + 1));
}

export function frameOfSvg(svg: SVGSVGElement): Frame {
  const { x, y, width } = svg.viewBox.baseVal;
  return { x: x / UNIT, y: y / UNIT, side: width / UNIT };
}

/** The cell under a pointer, or 0 if it is in the margins or past them. */
export function cellAt(pointer: MouseEvent, surface: Element, frame: Frame, n: number): number {
  const { left, top, width } = surface.getBoundingClientRect();
  const indexAt = (pixels: number, start: number) => {
    const index = Math.floor(start + (pixels / width) * frame.side);
    const isShown = index >= Math.max(start, 0) && index + 1 <= Math.min(start + frame.side, n);
    return isShown ? index : Number.NaN;
  };
  const [row, column] = [
    indexAt(pointer.clientY - top, frame.y),
    indexAt(pointer.clientX - left, frame.x),
  ];
  return row * n + column + 1 || 0;
}
