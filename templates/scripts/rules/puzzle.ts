// What every page may ask of a puzzle. Each folder in puzzles/ gives one such object.

import type { Answer, Lines, Review } from "./review";
import type { Trace } from "./trace";

export interface Puzzle {
  /** As in its addresses and its message keys. */
  name: string;
  /** The caption of the untouched board. */
  opening(n: number): string;
  /** Where a step has two beats, the caption of the first. */
  firstBeat?(trace: Trace, step: number): string;
  /** The largest board of its game, if it has one. */
  largestGame?: number;
  review(n: number, answer: Answer, rules: string): Review;
  /** The size that the answer seems to be made for, if that can be told. */
  meantSize(n: number, answer: Answer): number | undefined;
  /** Did its contest mind how the numbers are written? */
  isComparedAsText?: boolean;
  /** The lines that are not a program's debugging. */
  answerAmong?(n: number, lines: Lines): Lines;
}
