// The judge's one way in: from a program to its report. It never touches the page.

import type { Puzzle } from "../rules/puzzle";
import { Cases } from "./cases";
import { type Failure, LARGEST_KILOBYTES } from "./model";
import { type Case, Report } from "./report";
import { type Language, languagesOf, nameOf, type Setup } from "./setup";
import type { Examiner } from "./tracing/examiner";
import { record } from "./tracing/record";
import type { Recording } from "./tracing/recording";
import { Stopped } from "./workers/remote";

export interface Job {
  program: string;
  language: Language;
  /** All of the puzzle's, unless given. */
  sizes?: number[];
  /** As in NOIP, a program that does not use the contest's files scores nothing. */
  needsFiles?: boolean;
}

type Update = (changes: Partial<Report>) => void;

export class Judge {
  readonly languages: Language[];
  private current?: Job;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly setup: Setup,
  ) {
    this.languages = languagesOf(setup);
  }

  /** Does ahead what a first run would wait for. If that fails, the run tries again and tells. */
  async prepare({ program, language }: Job): Promise<void> {
    try {
      await language.runtime.load();
      await language.runtime.prepare?.({ program, language: language.id });
    } catch (error) {
      if (!(error instanceof Stopped)) console.warn(error);
    }
  }

  /**
   * Judges one program, and stops any other. `onChange` gets the same report each time it grows.
   * Throws `Stopped` after `stop`, and another error only if the runtime cannot be loaded.
   */
  async run(job: Job, onChange: (report: Report) => void = () => {}): Promise<Report> {
    this.stop();
    const mine = { ...job };
    this.current = mine;
    const report = new Report(job.sizes ?? this.setup.sizes);
    const update: Update = (changes) => {
      if (this.current !== mine) throw new Stopped();
      onChange(Object.assign(report, changes));
    };
    try {
      await this.fill(report, mine, update);
      update({ stage: "done" });
      return report;
    } finally {
      if (this.current === mine) this.stop();
    }
  }

  /**
   * Records one size's run, unless the program does not compile. `size` is a case from a report on
   * this program, or else an N, which is judged first. It stops and throws as `run` does.
   */
  async record(examiner: Examiner, job: Job, size: Case | number): Promise<Recording | undefined> {
    const judged =
      typeof size === "number" ? (await this.run({ ...job, sizes: [size] })).cases[0] : size;
    if (!judged) return undefined;
    this.stop();
    const mine = { ...job };
    this.current = mine;
    const { program, language, needsFiles } = job;
    const source = { program, language: language.id, needsFiles };
    try {
      await language.runtime.load();
      return await record(examiner, judged, (input) => {
        if (this.current !== mine) throw new Stopped();
        return language.runtime.record(source, input);
      });
    } finally {
      if (this.current === mine) this.stop();
    }
  }

  stop(): void {
    this.current?.language.runtime.stop();
    this.current = undefined;
  }

  private async fill(report: Report, job: Job, update: Update): Promise<void> {
    const { program, language } = job;
    const { runtime } = language;
    if (program.length > LARGEST_KILOBYTES * 1024) {
      const values = { limit: LARGEST_KILOBYTES };
      return update({ refusal: { fault: "unsupported", cause: "too-long", values } });
    }
    if (!runtime.isLoaded) {
      update({ stage: "loading" });
      await runtime.load((share) => this.current === job && update({ share }));
    }

    try {
      await this.compileAndRun(report, job, update);
    } catch (error) {
      if (error instanceof Stopped) throw error;
      // The program broke a worker, which starts afresh for the next one.
      const refusal: Failure = { fault: "unsupported", cause: "broke", message: `${error}` };
      update({ cases: [], refusal });
    }
  }

  private async compileAndRun(report: Report, job: Job, update: Update): Promise<void> {
    const { program, language, needsFiles } = job;
    const { runtime } = language;
    const { fileNames } = this.setup;
    update({ stage: "compiling", share: 0 });
    const source = { program, language: language.id, needsFiles };
    const { failure, warnings, doubt } = await runtime.compile(source);
    update({ warnings, refusal: failure && this.withMeantLanguage(failure, job) });
    if (failure) return;

    const cases = new Cases(this.puzzle, runtime, program, fileNames, doubt);
    update({ stage: "running" });
    const fileName = await cases.findFiles(report.sizes[0]);
    if (needsFiles && !fileName) {
      const [name] = fileNames;
      // A program that names the files may have failed before it came to open them.
      const early = program.includes(`${name}.out`) ? cases.first?.failure : undefined;
      return update({
        refusal: early ?? { fault: "no-files", cause: "no-files", values: { name } },
      });
    }
    update({ fileName });
    for await (const finished of cases.at(report.sizes)) {
      const all = [...report.cases, finished];
      update({ cases: all, share: all.length / report.sizes.length });
    }
    const failed = report.firstFailing;
    if (!failed) return;
    await cases.lookInto(failed);
    const crash = failed.fault === "crash" ? failed.failure : undefined;
    const warning = warnings.find(({ line }) => line === crash?.line);
    // A crash with no better cause than the warning at its line is that warning come true.
    if (crash && warning && [undefined, "cpp.pointer", warning.cause].includes(crash.cause)) {
      Object.assign(crash, warning);
      report.warnings = warnings.filter((each) => each !== warning);
    }
  }

  /** A program in one language, given as another, fails for that reason alone. */
  private withMeantLanguage(failure: Failure, { program, language }: Job): Failure {
    const meant = this.languages.find(({ sign }) => sign.test(program));
    if (!meant || language.sign.test(program)) return failure;
    return { ...failure, cause: "language", values: nameOf(meant) };
  }
}
