// The editor's page: ties the program, the buttons and the results together.

import { Editor } from "../features/write/editor";
import { Results } from "../features/write/results";
import { StepSection } from "../features/write/step-section";
import { WarmUp } from "../features/write/warm-up";
import { type Job, Judge } from "../judge/judge";
import type { Case } from "../judge/report";
import { nameOf, obstacle, type Setup } from "../judge/setup";
import { Stopped } from "../judge/workers/remote";
import * as address from "../lib/address";
import { handed } from "../lib/data";
import { find, setUsable } from "../lib/dom";
import { say } from "../lib/words";
import { EXAMINERS } from "../puzzles/examiners";
import { puzzleNamed } from "../puzzles/index";
import { PUZZLE, scrollToTopOf, startPage } from "../shell/page";

class WritePage {
  private readonly setup = handed<Setup>("WRITE");
  private readonly puzzle = puzzleNamed(PUZZLE);
  private readonly judge = new Judge(this.puzzle, this.setup);
  private readonly warmUp = new WarmUp(this.judge);
  private readonly editor = new Editor(this.judge.languages, this.setup.programs);
  private readonly results = new Results(this.puzzle, this.setup.exampleSize);
  private readonly stepping = new StepSection(this.puzzle, this.setup.sizes);
  private readonly task = document.querySelector<HTMLDetailsElement>("#task");
  private readonly runButton = find("#run");
  private readonly stopButton = find("#stop");
  private readonly retryButton = find("#retry");
  private readonly obstacle = obstacle();
  private latest?: Job;
  private running?: Job;
  private judging?: Promise<unknown>;

  constructor() {
    const { editor, results, stepping } = this;
    const oneSize = find<HTMLSelectElement>("#one-size");
    this.runButton.addEventListener("click", () => this.run());
    this.retryButton.addEventListener("click", () => this.run(this.latest?.sizes));
    this.stopButton.addEventListener("click", () => this.stop());
    find("#run-one").addEventListener("click", () => this.run([Number(oneSize.value)]));
    editor.box.onRun = () => this.run();
    editor.onChange = () => this.update();
    editor.onTyping = () => this.obstacle || this.running || this.warmUp.hearTyping(this.job());
    results.onNotes = (notes) => this.hasChanged() || editor.box.showNotes(notes);
    results.onStep = stepping.onSize = (size: Case | number) => this.step(size);
    results.onLine = stepping.onEdit = (line) => editor.box.goTo(line);
    stepping.onBack = () => {
      this.bringResultsIntoSight();
      find("#show-me").focus();
    };
    // Above the program, the whole statement would push it off a phone's screen.
    if (this.task && !this.areResultsBeside()) this.task.open = false;
    this.update();
  }

  /** `#from=FILE` opens one of our programs. It then goes, or a reload would open it again. */
  arrive(): void {
    const name = new URLSearchParams(address.fragment().slice(1)).get("from");
    if (name === null) return;
    this.editor.openExample(name);
    address.write("");
  }

  private job(sizes?: number[]): Job {
    return { program: this.editor.program, language: this.editor.language, sizes };
  }

  private async run(sizes?: number[]): Promise<void> {
    if (this.obstacle || (this.running && !this.hasChanged())) return;
    const job = this.job(sizes);
    this.latest = this.running = job;
    this.warmUp.hearRun(job);
    this.results.begin(job);
    this.stepping.close();
    this.retryButton.hidden = true;
    this.update();
    this.bringResultsIntoSight();
    try {
      this.judging = this.judge.run(job, (report) => this.results.follow(report, job));
      await this.judging;
    } catch (error) {
      if (error instanceof Stopped) return;
      const isTooOld = error instanceof Error && error.name === "CompileError";
      this.results.tell(say(isTooOld ? "write.old-browser" : "write.failed", nameOf(job.language)));
      this.retryButton.hidden = isTooOld;
      console.warn(error);
    }
    this.end();
  }

  /** Steps the program that was last run, even if it has been edited since. */
  private async step(size: Case | number): Promise<void> {
    const job = this.latest;
    if (!job) return;
    this.stepping.open(typeof size === "number" ? size : size.n);
    // Recording would cut short a run that is still on its larger sizes.
    await Promise.allSettled([this.judging]);
    if (job !== this.latest) return;
    try {
      this.stepping.show(job, await this.judge.record(EXAMINERS[PUZZLE], job, size));
    } catch (error) {
      if (error instanceof Stopped) return;
      this.stepping.show(job, undefined);
      console.warn(error);
    }
  }

  private stop(): void {
    this.judge.stop();
    this.results.tell(say("write.stopped"));
    this.end();
  }

  private end(): void {
    this.running = undefined;
    if (document.activeElement === this.stopButton) this.runButton.focus();
    this.update();
  }

  private hasChanged(): boolean {
    const { latest, editor } = this;
    return !!latest && (latest.program !== editor.program || latest.language !== editor.language);
  }

  private update(): void {
    const { language } = this.editor;
    const hasChanged = this.hasChanged();
    setUsable(this.runButton, !this.obstacle && (!this.running || hasChanged));
    this.stopButton.hidden = !this.running;
    this.results.element.classList.toggle("outdated", hasChanged);
    const isLoaded = language.runtime.isLoaded || language === this.latest?.language;
    const download = isLoaded ? "" : say("write.cost", nameOf(language));
    find("#cost").textContent = this.obstacle ?? download;
  }

  private areResultsBeside(): boolean {
    return this.results.element.offsetLeft > find("#editor").offsetLeft;
  }

  /** Stop stays in sight: beside the results, which take the statement's place, or above them. */
  private bringResultsIntoSight(): void {
    this.results.element.classList.add("begun");
    if (this.task) this.task.open = false;
    const { top } = this.results.element.getBoundingClientRect();
    if (!this.areResultsBeside()) scrollToTopOf(find("#actions"));
    else if (top < 0 || top > innerHeight / 3) scrollToTopOf(this.results.element);
  }
}

startPage(() => {
  const page = new WritePage();
  address.onArrival(() => page.arrive());
});
