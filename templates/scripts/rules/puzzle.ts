// All that the pages ask of a puzzle. Each folder beside this file gives one such object.

import type { Act } from "../features/listing/run";
import type { Answer, Review } from "./review";
import type { Trace } from "./trace";

/** A page's script holds the parts from `checker` on only if build.mjs says that it uses them. */
export interface Puzzle {
  /** As in its addresses and its message keys. */
  name: string;
  /** The caption of the untouched board. */
  opening(n: number): string;
  /** Where a step has two beats, the caption of the first. */
  firstBeat?(trace: Trace, step: number): string;

  checker: Checker;
  /** The reader's own go at a solution, under #try. `caption` is that of a step. */
  tryIt(trace: Trace, caption: (step: number) => string): HTMLElement;
  /** For each method, what its program does in a step. */
  acts: Record<string, Act>;
  /** By the name in a lesson's `data-figure`. */
  figures: Record<string, LiveFigure>;
  /** Played on the page `design/`, on boards up to the `largest`. */
  game?: { largest: number; start(puzzle: Puzzle): void };
}

export interface Checker {
  review(n: number, answer: Answer, rules: string): Review;
  /** The size that the answer seems to be made for, if that can be told. */
  meantSize(n: number, answer: Answer): number | undefined;
}

/** Null if the still picture lacks something that the figure is made from. */
export type LiveFigure = (still: HTMLElement, puzzle: Puzzle) => HTMLElement | null;
