// What every page may ask of a puzzle, and what it says of an answer. docs/architecture.md has
// the glossary.

import type { Leg, Trace } from "./trace";

/** Each folder in puzzles/ gives one. */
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

export type Answer = number[][];
/** An output's lines of numbers, each with where it stands in the output. */
export type Lines = [line: number, numbers: number[]][];

export interface Fault {
  name: string;
  why: string[];
  line?: number;
  turn?: number;
  cells?: number[];
  walk?: Leg[];
}

/** A trace with the words for each of its steps. */
export interface Telling {
  trace: Trace;
  captions: string[];
  /** Shorter captions, for figures. */
  gists?: string[];
}

export interface Review {
  fault?: Fault;
  praise?: string[];
  /** Of a plan: how many, up to its fault. */
  turns?: number;
  /** The trace is made only when someone wants to watch. */
  tell?: () => Telling;
}

/** A review put into words for a reader. */
export interface Verdict {
  fault: string | null;
  line: number | null;
  turn: number | null;
  message: string;
  told: string[];
  trace: Trace | null;
  captions: string[];
}
