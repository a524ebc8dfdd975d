// What a checker says of an answer. docs/architecture.md has the glossary.

import type { Leg, Trace } from "./trace";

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
