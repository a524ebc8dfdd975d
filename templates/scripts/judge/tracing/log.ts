// What a runtime notes while it records. Python and C++ give the same log.
//
// A deed is a store into an array, or a piece of output. Every deed is noted. Other lines are
// noted only in the run's opening, and in one later stretch: the lead-up to its fault.

export const OPENING_LINES = 20_000;
export const LEAD_UP_LINES = 5000;
export const MOST_DEEDS = 100_000;

export interface Watch {
  /** The file that takes the answer, if standard output does not. */
  answerFile?: string;
  /** A line that stores more often than this is not filling the board, and its stores are no deeds. */
  storesPerLine: number;
  /** Lines are counted from one deed to another, and the lead-up starts after `skipped` of them. */
  leadUp?: { from: number; to: number; skipped: number };
  /** After this long, or after `MOST_DEEDS`, the lead-up starts at once and the run ends with it. */
  seconds: number;
}

export interface Log {
  entries: Entry[];
  /** How many lines were counted for the lead-up. */
  counted: number;
}

/** One line's run. A line that repeats without a deed has one entry. */
export interface Entry {
  line: number;
  /** How many of the program's calls are open. */
  depth: number;
  values: Value[];
  stores: Store[];
  printed: string;
  /** So far in the run. */
  deeds: number;
  followsGap: boolean;
}

/** `line` last changed it, and is 0 where that is not known. */
export type Value = [name: string, text: string, line: number];

export interface Store {
  /** The same for one array, by whatever name it is reached. */
  array: string;
  /** The element, as in `a[1][2]`. */
  name: string;
  /** Its place in the array, with each index from 0 up. */
  index: number[];
  value: number;
  /** Is the value spelt out in the program, as the zeros of an empty board are? */
  isLiteral: boolean;
  /** Python took a negative index from the end. */
  isWrapped?: boolean;
  /** The number also shows here, since this row is the same list as the row that was written. */
  isEcho?: boolean;
  /** Of an echo: the line that made the list. */
  rowMadeAt?: number;
}
