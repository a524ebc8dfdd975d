// Runs a compiled program on each size and checks its answers, as `sitegen judge` does.

import { say } from "../lib/words";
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
  /** The first size, if it has run already. */
  first?: Output;
  private runaways = 0;
  private slowest = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly runtime: Runtime,
    private readonly program: string,
    private readonly fileNames: string[],
    private readonly doubt?: Failure,
  ) {}

  /** A program that opens NAME.in or NAME.out gets N in NAME.in, and any other on standard input. */
  async findFiles(n: number): Promise<string | undefined> {
    const filesOf = (name: string) => [`${name}.in`, `${name}.out`];
    const output = await this.run(n, this.fileNames.flatMap(filesOf));
    const isOpened = (file: string) => output.opened.includes(file);
    this.fileName = this.fileNames.find((name) => filesOf(name).some(isOpened));
    if (!this.fileName) this.first = output;
    return this.fileName;
  }

  async *at(sizes: number[]): AsyncGenerator<Case> {
    let running: Promise<Output> | undefined = this.first
      ? Promise.resolve(this.first)
      : this.run(sizes[0]);
    for (const [index, n] of sizes.entries()) {
      if (!running) return;
      const output: Output = await running;
      // The next size runs while this one is checked.
      const goesOn = this.runaways < PATIENCE && index + 1 < sizes.length;
      running = goesOn ? this.run(sizes[index + 1]) : undefined;
      running?.catch(() => {}); // after Stop, nobody waits for it
      yield this.checked(n, output);
    }
  }

  /** Runs a failing size again in other ways, to find its line or its cause. */
  async lookInto(failed: Case): Promise<void> {
    const { n, fault, failure } = failed;
    const input = inputFor(n, this.fileName, fault === "timeout" ? GLANCE_SECONDS : SECONDS);
    if (this.runtime.hasUnsetMemory && !(failure && isRunaway(failure))) {
      const withZeros = await this.runtime.run({ ...input, startsAsZeros: true });
      if (!this.checked(n, withZeros).fault) failed.hints.push(say("write.hints.needs-zeros"));
    }
    if (failure && !failure.line && failure.cause !== "status") {
      failure.line = await this.runtime.locate?.(input, failure);
    }
  }

  private checked(n: number, output: Output): Case {
    const { fileName, doubt } = this;
    const answer = fileName ? (output.files[`${fileName}.out`] ?? "") : output.printed;
    const fault = output.failure?.fault ?? verdictOn(this.puzzle, { n, answer }).fault;
    const checked: Case = { ...output, n, fileName, answer, fault, hints: [] };
    if (!fault) return checked;
    if (doubt) return { ...checked, fault: doubt.fault, failure: doubt };
    return { ...checked, hints: hintsOn(checked, this.program, this.fileNames) };
  }

  private async run(n: number, endsAtOpening?: string[]): Promise<Output> {
    const seconds = this.runaways ? JUDGES_SECONDS : SECONDS;
    const output = await this.runtime.run({
      ...inputFor(n, this.fileName, seconds),
      endsAtOpening,
    });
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
}

export function inputFor(n: number, fileName: string | undefined, seconds: number): Input {
  const given = `${n}\n`;
  if (!fileName) return { stdin: given, files: {}, seconds };
  return { stdin: "", files: { [`${fileName}.in`]: given }, seconds };
}

export function isRunaway({ fault, cause }: Failure): boolean {
  return (
    ["timeout", "output-limit", "memory-limit"].includes(fault) ||
    cause === "too-deep" ||
    cause === "cpp.recursion"
  );
}
