// An answer told step by step, as `_drawing/browser.py` hands it over. Each cell changes once.

import { colourOf, neighbours } from "../lib/cells";
import { counting } from "../lib/numbers";

export type Move = [cell: number, down: number, right: number];

/** Fingers may be on each remaining cell of the colour, unless its bit is set in the hex number. */
type Fingers = [colour: number, unreached: string];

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

/** The answer behind the trace of a right one: its rows, or its turns. */
export function answerIn(trace: Trace): number[][] {
  const { n, numbers, steps } = trace;
  if (numbers) return counting(n).map((row) => numbers.slice(row * n, row * n + n));
  return steps.map(({ moves = 0 }, index) => [moves, ...cellsOfStep(trace, index + 1)]);
}

export function isThereIn({ at }: Pick<Trace, "at">, cell: number, turn: number): boolean {
  return !at[cell - 1] || at[cell - 1] >= turn;
}

/** The neighbours that are still there during a turn. */
export function waysFrom(board: Pick<Trace, "n" | "at">, cell: number, turn: number): number[] {
  return neighbours(cell, board.n).filter((to) => isThereIn(board, to, turn));
}

function mayHoldFinger([colour, unreached]: Fingers, cell: number, n: number): boolean {
  const fourBits = Number.parseInt(unreached.at(-1 - Math.floor(cell / 4)) ?? "0", 16);
  const isUnreached = fourBits & (1 << (cell % 4));
  return colourOf(cell, n) === colour && !isUnreached;
}

/** Where the finger may be after a turn's moves, before anything is removed. */
export function fingersIn(trace: Trace, turn: number): number[] {
  const fingers = trace.steps[turn - 1]?.fingers;
  const found = [];
  for (let cell = 1; fingers && cell <= trace.n ** 2; cell++) {
    if (isThereIn(trace, cell, turn) && mayHoldFinger(fingers, cell, trace.n)) found.push(cell);
  }
  return found;
}
