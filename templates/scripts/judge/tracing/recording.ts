// A recording is one run of a learner's program, kept so that it can be stepped beside the board.

import type { Scene } from "../../board/scene";

export interface Recording {
  n: number;
  /** Moments count from 0, and there is at least one. */
  length: number;
  at(moment: number): Moment;
  /** The moments at which a number is placed or a turn printed, in order. */
  stops: number[];
  /** The last moment up to `moment` that wrote the cell, or else the first after it. */
  writerOf(cell: number, moment: number): number | undefined;
  /** Does the board show one of the program's arrays? If not, it shows what is printed. */
  hasBoard: boolean;
  /** Were lines left out, to stay under the cap? */
  isCut: boolean;
  /** Sentences that own up to a missing board or a cut. */
  notes: string[];
  /** None for a run that is accepted. */
  finding?: Finding;
}

/** The program just after one line has run. */
export interface Moment {
  /** From 1. None where no line can be named. */
  line?: number;
  variables: Variable[];
  scene: Scene;
  /** The answer so far. */
  output: string;
  /** What this line did to the board, or "". */
  caption: string;
  /** Were lines left out just before this one? */
  followsGap: boolean;
}

export interface Variable {
  /** An array goes by its element that was written last, such as `a[1][2]`. */
  name: string;
  value: string;
  /** The line that last changed it, unless that was left out. */
  line?: number;
  /** Did it change at this very moment? */
  isNew: boolean;
}

/** The first wrong step. */
export interface Finding {
  moment: number;
  /** None if any line would be a guess. */
  line?: number;
  /** Equal for programs that make the same mistake. */
  kind: string;
  /** That mistake in a few words, which name no line or value. */
  title: string;
  /** What went wrong, with the rule that says so. */
  sentence: string;
  /** The cell that the program chose, if it is on the board, and the one that the rule asks for. */
  chosen?: number;
  asked?: number;
  /** The walk that beats a plan: a sentence for each turn. */
  walk: string[];
  slips: Slip[];
  /** A number that was misplaced before the program crashed or ran away. */
  earlier?: { moment: number; line: number; sentence: string };
}

/** A usual slip that the recording itself shows. */
export interface Slip {
  name: string;
  sentence: string;
  /** Of the lesson's passage, from any of the puzzle's pages such as `write/`. */
  href: string;
}
