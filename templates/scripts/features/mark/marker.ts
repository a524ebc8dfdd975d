// Takes a class through the editor's judge, one program at a time.

import type { Judge } from "../../judge/judge";
import { LARGEST_KILOBYTES } from "../../judge/model";
import { sentenceOn } from "../../judge/report";
import { type Language, nameOf, type Setup } from "../../judge/setup";
import type { Examiner } from "../../judge/tracing/examiner";
import type { Recording } from "../../judge/tracing/recording";
import { Stopped } from "../../judge/workers/remote";
import { readProgram } from "../../lib/files";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { type Mark, markOf, type Row, rowOf } from "./marks";
import type { Program, Pupil } from "./pupils";

type Task = () => Promise<void>;

export class Marker {
  /** What is being done, while anything is. */
  activity?: string;
  onChange = () => {};
  private pupils: Pupil[] = [];
  private needsFiles = false;
  /** Kept for either rule on files, so that a coach can switch back at no cost. */
  private readonly marksByRule = [new WeakMap<Program, Mark>(), new WeakMap<Program, Mark>()];
  private isMarking = false;
  private working?: Promise<void>;
  private request?: Task;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly examiner: Examiner,
    private readonly judge: Judge,
    private readonly setup: Setup,
  ) {}

  get rows(): Row[] {
    const { length } = this.setup.sizes;
    return this.pupils.map((each) =>
      rowOf(each, each.chosen && this.marks.get(each.chosen), length),
    );
  }

  /** Would `start` find anything to do? */
  get isUnfinished(): boolean {
    return this.nextTask() !== undefined || this.rows.some(({ mark }) => mark?.mayRetry);
  }

  private get marks(): WeakMap<Program, Mark> {
    return this.marksByRule[Number(this.needsFiles)];
  }

  /** Marks whatever has no mark yet. */
  start(pupils: Pupil[], needsFiles: boolean): void {
    Object.assign(this, { pupils, needsFiles, isMarking: true });
    for (const { pupil, mark } of this.rows) {
      if (pupil.chosen && mark?.mayRetry) this.marks.delete(pupil.chosen);
    }
    this.work();
  }

  stop(): void {
    this.isMarking = false;
    this.judge.stop();
  }

  /** For a row that the coach opens. It goes before all but the program that is being judged. */
  record(mark: Mark, onRecorded: (recording?: Recording) => void): void {
    this.request = async () => onRecorded(await this.recordingOf(mark));
    this.work();
  }

  private work(): void {
    this.onChange();
    this.working ??= this.runTasks().finally(() => {
      this.working = this.activity = undefined;
      this.onChange();
    });
  }

  private async runTasks(): Promise<void> {
    for (;;) {
      const task = this.request ?? (this.isMarking && this.nextTask());
      this.request = undefined;
      if (!task) return;
      await task().catch((error) => {
        if (!(error instanceof Stopped)) throw error;
      });
    }
  }

  /** All scores come first, since finding a wrong step takes longer than judging does. */
  private nextTask(): Task | undefined {
    const { rows, marks, needsFiles } = this;
    for (const { pupil, mark } of rows) {
      const { chosen, name } = pupil;
      if (!chosen || mark) continue;
      return async () => {
        marks.set(chosen, await this.mark(name, chosen, needsFiles));
      };
    }
    for (const { pupil, mark } of rows) {
      if (mark?.mistake && mark.shown && mark.wrongStep === undefined) {
        return () => this.explain(pupil.name, mark);
      }
    }
  }

  private async mark(name: string, { file, suffix }: Program, needsFiles: boolean): Promise<Mark> {
    const marking = say("mark.marking", { name });
    this.tell(marking);
    if (file.size > LARGEST_KILOBYTES * 1024) {
      const values = { limit: LARGEST_KILOBYTES };
      return { obstacle: sentenceOn({ fault: "unsupported", cause: "too-long", values }) };
    }
    const program = await readProgram(file).catch(() => undefined);
    if (program === undefined) return { obstacle: say("mark.unreadable"), mayRetry: true };
    if (program.includes("\0")) return { obstacle: say("mark.not-text") };
    const language = this.languageOf(suffix, program);
    if (!language) return { obstacle: say("mark.other-language", { suffix }) };
    if (!this.isMarking) throw new Stopped();

    const source = { program, language };
    try {
      const report = await this.judge.run({ ...source, needsFiles }, ({ stage }) => {
        this.tell(stage === "loading" ? say("write.loading", nameOf(language)) : marking);
      });
      return { source, ...markOf(report, this.puzzle, this.setup.exampleSize) };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      console.warn(error);
      return { source, obstacle: say("mark.failed", nameOf(language)), mayRetry: true };
    }
  }

  /** To GCC a capital `.C` is C++. To a pupil on Windows it may be either. */
  private languageOf(suffix: string, program: string): Language | undefined {
    const having = (ending: string) =>
      this.judge.languages.find(({ suffixes }) => suffixes.includes(ending));
    const language = having(suffix.toLowerCase());
    return suffix === "C" && !language?.sign.test(program) ? having("cpp") : language;
  }

  /** A recording is large, so only its first wrong step is kept. */
  private async explain(name: string, mark: Mark): Promise<void> {
    this.tell(say("mark.explaining", { name }));
    const recording = await this.recordingOf(mark);
    mark.wrongStep = null;
    if (!recording?.finding) return;
    const { finding, notes } = recording;
    const { scene, variables } = recording.at(finding.moment);
    mark.wrongStep = { finding, notes, scene, variables };
    mark.mistake = finding;
  }

  /** The mark stands even if its program cannot be recorded. */
  private async recordingOf({ source, shown }: Mark): Promise<Recording | undefined> {
    if (!source || !shown) return undefined;
    const job = { ...source, needsFiles: this.needsFiles };
    return this.judge.record(this.examiner, job, shown).catch((error) => {
      if (error instanceof Stopped) throw error;
      console.warn(error);
      return undefined;
    });
  }

  private tell(activity: string): void {
    if (activity === this.activity) return;
    this.activity = activity;
    this.onChange();
  }
}
