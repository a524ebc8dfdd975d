// Runs a compiled program on each size and checks its answers, as `sitegen judge` does.

import { DEFAULT_RULES } from "../lib/fragments";
import { checkText } from "../rules/checking";
import type { Puzzle } from "../rules/puzzle";
import type { Ending, Input, Mishap, Runtime } from "./model";

/** The judge's own limit. A browser is slower, so a program gets more until it has run away once. */
const JUDGES_SECONDS = 2;
const SECONDS = 5;
/** Runaways, after which the larger sizes are not tried. */
const PATIENCE = 3;
const OUT_OF_ROOM = ["memory", "too-deep", "cpp.recursion"];
/** For a run that only looks at what the program does. */
const GLANCE_SECONDS = 0.5;

export interface Case extends Ending {
  n: number;
  /** The contest's name for the files, if the program uses them. */
  fileName?: string;
  answer: string;
  /** The checker's or the mishap's, and null if the answer is accepted. */
  fault: string | null;
}

export class Judge {
  private fileName?: string;
  private runaways = 0;
  private slowest = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly runtime: Runtime,
  ) {}

  /** A program that writes NAME.out gets N in NAME.in, and any other on standard input. */
  async findFiles(program: string, names: string[], n: number): Promise<void> {
    const named = names.filter((name) => program.includes(name) && /\.out\b/.test(program));
    if (!named.length) return;
    const given = Object.fromEntries(named.map((name) => [`${name}.in`, `${n}\n`]));
    const trial = { stdin: `${n}\n`, files: given, seconds: GLANCE_SECONDS };
    const { files, mishap } = await this.runtime.run(trial);
    this.fileName = named.find((name) => `${name}.out` in files);
    if (this.fileName || !mishap) return;
    // It may have failed before it came to write. If it fails otherwise without files, it reads one.
    const without = await this.runtime.run({ ...trial, files: {} });
    const isAlike = without.mishap?.fault === mishap.fault && without.mishap.cause === mishap.cause;
    if (!isAlike) this.fileName = named.find((name) => program.includes(`${name}.in`));
  }

  async *cases(sizes: number[]): AsyncGenerator<Case> {
    let running: Promise<Ending> | undefined = this.run(sizes[0]);
    for (const [index, n] of sizes.entries()) {
      if (!running) return;
      const ending: Ending = await running;
      // The next size runs while this one is checked.
      const goesOn = this.runaways < PATIENCE && index + 1 < sizes.length;
      running = goesOn ? this.run(sizes[index + 1]) : undefined;
      const { fileName } = this;
      const answer = fileName ? (ending.files[`${fileName}.out`] ?? "") : ending.printed;
      const fault = ending.mishap?.fault ?? checkText(this.puzzle, n, answer, DEFAULT_RULES).fault;
      yield { ...ending, n, fileName, answer, fault };
    }
  }

  /** The line of a mishap that came without one. */
  async locate(n: number, mishap: Mishap): Promise<number | undefined> {
    const seconds = mishap.fault === "timeout" ? GLANCE_SECONDS : SECONDS;
    return this.runtime.locate?.(this.input(n, seconds), mishap);
  }

  private async run(n: number): Promise<Ending> {
    const seconds = this.runaways ? JUDGES_SECONDS : SECONDS;
    const ending = await this.runtime.run(this.input(n, seconds));
    const { mishap } = ending;
    if (mishap && isRunaway(mishap)) this.runaways++;
    if (!mishap) this.slowest = Math.max(this.slowest, ending.seconds ?? 0);
    if (mishap?.fault !== "timeout") return ending;
    // Where a smaller size came near the limit, the program is slow here but may be right.
    const isSlow = this.slowest > SECONDS / 2;
    const blame = isSlow
      ? ({ fault: "unsupported", cause: "slow" } as const)
      : { cause: "timeout" };
    return { ...ending, mishap: { ...mishap, ...blame, values: { seconds } } };
  }

  private input(n: number, seconds: number): Input {
    const given = `${n}\n`;
    if (!this.fileName) return { stdin: given, files: {}, seconds };
    return { stdin: "", files: { [`${this.fileName}.in`]: given }, seconds };
  }
}

function isRunaway({ fault, cause = "" }: Mishap): boolean {
  return ["timeout", "output-limit"].includes(fault) || OUT_OF_ROOM.includes(cause);
}
