// The editor's page: ties the program, the buttons and the results together.

import { Editor } from "../features/write/editor";
import { Results } from "../features/write/results";
import { type Job, Judge } from "../judge/judge";
import { type Language, nameOf, obstacle, type Setup } from "../judge/setup";
import { Stopped } from "../judge/workers/remote";
import * as address from "../lib/address";
import { handed } from "../lib/data";
import { find } from "../lib/dom";
import { say } from "../lib/words";
import { puzzleNamed } from "../puzzles/index";
import { PUZZLE, scrollToTopOf, startPage } from "../shell/page";

class WritePage {
  private readonly setup = handed<Setup>("WRITE");
  private readonly puzzle = puzzleNamed(PUZZLE);
  private readonly judge = new Judge(this.puzzle, this.setup);
  private readonly editor = new Editor(this.judge.languages, this.setup.programs);
  private readonly results = new Results(this.puzzle, this.setup, this.editor.lines);
  private readonly runButton = find("#run");
  private readonly stopButton = find("#stop");
  private readonly retryButton = find("#retry");
  private readonly oneSize = find<HTMLSelectElement>("#one-size");
  private readonly obstacle = obstacle();
  private readonly downloaded = new Set<Language["runtime"]>();
  private latest?: Job;
  private running?: Job;

  constructor() {
    const { sizes } = this.setup;
    this.runButton.addEventListener("click", () => this.run(sizes));
    this.retryButton.addEventListener("click", () => this.run(this.latest?.sizes ?? sizes));
    this.stopButton.addEventListener("click", () => this.stop());
    find("#run-one").addEventListener("click", () => this.run([Number(this.oneSize.value)]));
    find("#program").addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run(sizes);
    });
    this.editor.onChange = () => this.update();
    this.update();
  }

  /** `#from=FILE` opens one of our programs. It then goes, or a reload would open it again. */
  arrive(): void {
    const name = new URLSearchParams(address.fragment().slice(1)).get("from");
    if (name === null) return;
    this.editor.openExample(name);
    address.write("");
  }

  private async run(sizes: number[]): Promise<void> {
    if (this.obstacle || (this.running && !this.hasChanged())) return;
    this.stop();
    const job = { program: this.editor.program, language: this.editor.language, sizes };
    this.latest = this.running = job;
    this.results.begin(job.program, sizes);
    this.results.tell(say("write.compiling"));
    this.retryButton.hidden = true;
    this.update();
    this.bringResultsIntoSight();
    try {
      await this.judge.run(job, (report) => this.results.follow(report, job.language));
    } catch (error) {
      if (error instanceof Stopped) return;
      const isTooOld = error instanceof Error && error.name === "CompileError";
      this.results.tell(say(isTooOld ? "write.old-browser" : "write.failed", nameOf(job.language)));
      this.retryButton.hidden = isTooOld;
      console.warn(error);
    }
    this.end();
  }

  private stop(): void {
    if (!this.running) return;
    this.results.tell(say("write.stopped"));
    this.end();
  }

  private end(): void {
    this.judge.stop();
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
    const isBusy = this.running !== undefined;
    this.runButton.setAttribute("aria-disabled", `${!!this.obstacle || (isBusy && !hasChanged)}`);
    this.stopButton.hidden = !isBusy;
    this.results.element.classList.toggle("outdated", hasChanged);
    if (hasChanged) this.editor.lines.mark(null);
    if (language.runtime.isLoaded) this.downloaded.add(language.runtime);
    const download = this.downloaded.has(language.runtime)
      ? ""
      : say("write.download", nameOf(language));
    find("#cost").textContent = this.obstacle ?? download;
  }

  /** Stop stays in sight: beside the results, or just above them. */
  private bringResultsIntoSight(): void {
    const { element } = this.results;
    element.classList.add("begun");
    const isBeside = element.offsetLeft > find("#editor").offsetLeft;
    scrollToTopOf(isBeside ? element : find("#more"));
  }
}

startPage(() => {
  const page = new WritePage();
  address.onArrival(() => page.arrive());
});
