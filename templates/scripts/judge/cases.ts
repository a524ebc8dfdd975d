// Runs a compiled program on each size and checks its answers, as `sitegen judge` does.

import type { Puzzle } from "../rules/puzzle";
import { hintsOn } from "./hints";
import type { Failure, Input, Output, Runtime } from "./model";
import { type Case, verdictOn } from "./report";

/** The judge's own limit. A browser is slower, so a program gets more until it has run away once. */
const JUDGES_SECONDS = 2;
const SECONDS = 5;
/** Runaways, after which the larger sizes are not tried. */
const PATIENCE = 3;
/** For a run that only looks at what the program does. */
const GLANCE_SECONDS = 0.5;

export class Cases {
  private fileName?: string;
  private runaways = 0;
  private slowest = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly runtime: Runtime,
    private readonly program: string,
    private readonly fileNames: string[],
  ) {}

  /** A program that writes NAME.out gets N in NAME.in, and any other on standard input. */
  async findFiles(n: number): Promise<string | undefined> {
    const { program, fileNames: names } = this;
    const named = names.filter((name) => program.includes(name) && /\.out\b/.test(program));
    if (!named.length) return undefined;
    const given = Object.fromEntries(named.map((name) => [`${name}.in`, `${n}\n`]));
    const trial = { stdin: `${n}\n`, files: given, seconds: GLANCE_SECONDS };
    const { files, failure } = await this.runtime.run(trial);
    this.fileName = named.find((name) => `${name}.out` in files);
    if (this.fileName || !failure) return this.fileName;
    // It may have failed before it came to write. If it fails otherwise without files, it reads one.
    const without = await this.runtime.run({ ...trial, files: {} });
    const isAlike =
      without.failure?.fault === failure.fault && without.failure.cause === failure.cause;
    if (!isAlike) this.fileName = named.find((name) => program.includes(`${name}.in`));
    return this.fileName;
  }

  async *at(sizes: number[]): AsyncGenerator<Case> {
    let running: Promise<Output> | undefined = this.run(sizes[0]);
    for (const [index, n] of sizes.entries()) {
      if (!running) return;
      const output: Output = await running;
      // The next size runs while this one is checked.
      const goesOn = this.runaways < PATIENCE && index + 1 < sizes.length;
      running = goesOn ? this.run(sizes[index + 1]) : undefined;
      running?.catch(() => {}); // after Stop, nobody waits for it
      const { fileName } = this;
      const answer = fileName ? (output.files[`${fileName}.out`] ?? "") : output.printed;
      const fault = output.failure?.fault ?? verdictOn(this.puzzle, { n, answer }).fault;
      const finished: Case = { ...output, n, fileName, answer, fault, hints: [] };
      if (fault) finished.hints = hintsOn(finished, this.program, this.fileNames);
      yield finished;
    }
  }

  /** Gives a failure its line, if it came without one. */
  async locate({ n, failure }: Case): Promise<void> {
    if (!failure || failure.line || failure.cause === "status") return;
    const seconds = failure.fault === "timeout" ? GLANCE_SECONDS : SECONDS;
    failure.line = await this.runtime.locate?.(this.input(n, seconds), failure);
  }

  private async run(n: number): Promise<Output> {
    const seconds = this.runaways ? JUDGES_SECONDS : SECONDS;
    const output = await this.runtime.run(this.input(n, seconds));
    const { failure } = output;
    if (failure && isRunaway(failure)) this.runaways++;
    if (!failure) this.slowest = Math.max(this.slowest, output.seconds ?? 0);
    if (failure?.fault !== "timeout") return output;
    // Where a smaller size came near the limit, the program is slow here but may be right.
    const isSlow = this.slowest > SECONDS / 2;
    const blame = isSlow
      ? ({ fault: "unsupported", cause: "slow" } as const)
      : { cause: "timeout" };
    return { ...output, failure: { ...failure, ...blame, values: { seconds } } };
  }

  private input(n: number, seconds: number): Input {
    const given = `${n}\n`;
    if (!this.fileName) return { stdin: given, files: {}, seconds };
    return { stdin: "", files: { [`${this.fileName}.in`]: given }, seconds };
  }
}

function isRunaway({ fault, cause }: Failure): boolean {
  return ["timeout", "output-limit", "memory-limit"].includes(fault) || cause === "too-deep";
}
