// What a puzzle makes of a recorded run. `puzzles/examiners.ts` lists one examiner for each.

import type { Scene } from "../../board/scene";
import { say, type Values } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import type { Entry } from "./log";
import type { Printout } from "./printout";
import type { Finding, Slip } from "./recording";

export interface Examiner {
  puzzle: Puzzle;
  /** Do programs build the answer in an array? */
  seeksBoard: boolean;
  examine(run: Run): Examined;
}

export interface Run {
  n: number;
  /** One for each moment. */
  entries: Entry[];
  printout: Printout;
  /** If the program crashed or ran away, what it has not done yet is no mistake. */
  isFinished: boolean;
}

export interface Examined {
  hasBoard: boolean;
  stops: number[];
  sceneAt(moment: number): Scene;
  captionAt(moment: number): string;
  /** In order. */
  writersOf(cell: number): number[];
  finding?: Finding;
  /** Those that may explain a crash, though no step before it is wrong. */
  slips?: Slip[];
}

/** Without a moment, the finding is shown at the run's end and names no line. */
export function findingAt(
  entries: Entry[],
  moment: number | undefined,
  words: Pick<Finding, "kind" | "title" | "sentence">,
): Finding {
  const line = moment === undefined ? undefined : entries[moment].line;
  return { ...words, moment: moment ?? entries.length - 1, line, walk: [], slips: [] };
}

/** The lessons have a passage for each slip, with its name as the id. */
export function slip(name: string, values: Values = {}): Slip {
  const sentence = say(`write.slips.${name}`, values);
  return { name, sentence, href: `../lesson/index.html#${name}` };
}
