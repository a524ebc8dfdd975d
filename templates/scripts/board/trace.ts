// An answer told step by step, as `_drawing/browser.py` hands it over. Each cell changes once.

import { colourOf, neighbours } from "../lib/cells";

export type Move = [cell: number, down: number, right: number];

/** On every remaining cell of the colour, except those whose bit is set in the hex number. */
export type Fingers = [colour: number, unreached: string];

/** One turn of a walk: follow `route`, then rock to `beside` and back until the moves end. */
export interface Leg {
  moves: number;
  route: number[];
  beside: number;
}

export interface Step {
  move?: Move;
  blocked?: number;
  rule?: number;
  moves?: number;
  fingers?: Fingers;
  leg?: Leg;
  faulty?: number[];
}

export interface Trace {
  n: number;
  /** Steps fill an empty board, or else clear a full one. */
  fills: boolean;
  /** Null when each cell shows its own number. */
  numbers: number[] | null;
  /** For each cell, the step that changes it, or 0. */
  at: number[];
  sums: number[];
  steps: Step[];
}

export function cellsOfStep({ at }: Pick<Trace, "at">, step: number): number[] {
  const cells = [];
  for (let index = 0; index < at.length; index++) {
    if (at[index] === step) cells.push(index + 1);
  }
  return cells;
}

export function isThereIn({ at }: Pick<Trace, "at">, picture: number, turn: number): boolean {
  return !at[picture - 1] || at[picture - 1] >= turn;
}

/** The neighbours that are still there during a turn. */
export function waysFrom(board: Pick<Trace, "n" | "at">, picture: number, turn: number): number[] {
  return neighbours(picture, board.n).filter((to) => isThereIn(board, to, turn));
}

/** Of a picture that is still there. */
export function mayHoldFinger([colour, unreached]: Fingers, picture: number, n: number): boolean {
  const digit = unreached[unreached.length - 1 - (picture >> 2)] ?? "0";
  return colourOf(picture, n) === colour && !((Number.parseInt(digit, 16) >> (picture & 3)) & 1);
}

/** Where the finger may be after a turn's moves, before anything is removed. */
export function fingersIn(trace: Trace, turn: number): number[] {
  const fingers = trace.steps[turn - 1]?.fingers;
  const found = [];
  for (let picture = 1; fingers && picture <= trace.n ** 2; picture++) {
    if (isThereIn(trace, picture, turn) && mayHoldFinger(fingers, picture, trace.n)) {
      found.push(picture);
    }
  }
  return found;
}
