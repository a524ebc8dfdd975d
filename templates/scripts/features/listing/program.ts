// A method's program, and what it does during one step: the lines that it runs, and their values.
// A browser cannot run the programs, so each puzzle's `program.ts` acts them out, and
// tests/browser/test_listing_runs.py holds them to real runs.

import type { Position } from "../../lib/fragments";
import type { Trace } from "../../rules/trace";

/** By a program's suffix. The `word` is that of `?code=` and of the setting `run`. */
export const LANGUAGES = {
  cpp: { name: "C++", word: "cpp" },
  py: { name: "Python", word: "python" },
};
export type Language = keyof typeof LANGUAGES;

export interface Program {
  /** Highlighted, as HTML. */
  lines: string[];
  /** False where a host has replaced it, so that we cannot act it out. */
  isOurs: boolean;
}

/** A method's programs, as `_pages/listings.py` hands them over. */
export interface Listing {
  /** As its files are named: PUZZLE-METHOD. */
  name: string;
  programs: Record<Language, Program>;
}

/** Variables by name, and an array's elements as `a[2][3]`. */
export type Values = Record<string, number>;

/** A line is known by how it begins: one text for both languages, or one for each that has it. */
export type Line = string | Partial<Record<Language, string>>;

export interface Visit {
  line: Line;
  /** As they were before the line ran. */
  values: Values;
  /** The variable that the line sets. */
  name?: string;
  /** That variable's new value, or the answer to an `if`. */
  result?: number | boolean;
}

/** Where a step loops over the board, it is acted out for one `cell`. */
export type Act = (trace: Trace, position: Position, cell: number) => Run;

export const READ_N: Line = { cpp: "cin >> n", py: "n = int(input())" };

export class Run {
  readonly visits: Visit[] = [];
  values: Values;
  /** The lines of output that this step works on. */
  output = "";
  /** Does the step loop over the board, of which this shows one cell? */
  isForOneCell = false;

  constructor(readonly before: Values = {}) {
    this.values = before;
  }

  pass(line: Line): void {
    this.visits.push({ line, values: this.values });
  }

  set(line: Line, name: string, result: number): number {
    this.visits.push({ line, values: this.values, name, result });
    this.values = { ...this.values, [name]: result };
    return result;
  }

  /** `elements` are those that the condition reads. */
  test(line: Line, result: boolean, elements: Values = {}): boolean {
    this.visits.push({ line, values: { ...this.values, ...elements }, result });
    return result;
  }
}

/** Spaces, `(` and `int` do not count, so `for k` finds `for (int k = 2;` and `for k in`. */
export function beginsAs(code: string, line: Line, language: Language): boolean {
  const bare = (text: string) => text.replace(/\bint\b|[\s(]/g, "");
  const beginning = typeof line === "string" ? line : line[language];
  return beginning !== undefined && bare(code).startsWith(bare(beginning));
}
