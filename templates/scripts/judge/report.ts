// What the judge has found out about one program, so far or in the end.

import { DEFAULT_RULES } from "../lib/fragments";
import { hasMessage, say } from "../lib/words";
import { checkOutput } from "../rules/output";
import type { Puzzle, Verdict } from "../rules/puzzle";
import type { Failure, Output, Warning } from "./model";

/** One size's run. */
export interface Case extends Output {
  n: number;
  /** The contest's name for the files, if the program uses them. */
  fileName?: string;
  answer: string;
  /** The checker's or the failure's, and null if the answer is accepted. */
  fault: string | null;
  /** Sentences on causes that lie in the program, where the checker cannot see them. */
  hints: string[];
}

export class Report {
  stage: "loading" | "compiling" | "running" | "done" = "compiling";
  /** How far the loading or the running has come, from 0 to 1. */
  share = 0;
  warnings: Warning[] = [];
  /** Why no size was run. */
  refusal?: Failure;
  /** The contest's name for the files, if the program uses them. */
  fileName?: string;
  /** From the smallest size up. The last sizes are missing after three have run into a limit. */
  cases: Case[] = [];

  constructor(readonly sizes: number[]) {}

  get passed(): number {
    return this.cases.filter(({ fault }) => !fault).length;
  }

  /** The sizes that the page could not judge. Unless there are none, `passed` is no score. */
  get unjudged(): number {
    if (this.refusal?.fault === "unsupported") return this.sizes.length;
    return this.cases.filter(({ fault }) => fault === "unsupported").length;
  }

  /** The smallest size that the program fails; or else the smallest that could not be judged. */
  get firstFailing(): Case | undefined {
    const failed = this.cases.filter(({ fault }) => fault);
    return failed.find(({ fault }) => fault !== "unsupported") ?? failed[0];
  }
}

/** A case does not keep its verdict, since the trace in it can be large. */
export function verdictOn(puzzle: Puzzle, { n, answer }: Pick<Case, "n" | "answer">): Verdict {
  return checkOutput(puzzle, n, answer, DEFAULT_RULES);
}

export function titleOf(fault: string | null): string {
  if (!fault) return say("verdict.accepted");
  const key = [`write.titles.${fault}`, `verdict.titles.${fault}`].find(hasMessage);
  return key ? say(key) : fault;
}

/** A failure or a warning, in the reader's language. */
export function sentenceOn(found: Failure | Warning): string {
  return say(`write.causes.${found.cause ?? (found as Failure).fault}`, found.values);
}
