// Gets a runtime ready while the learner types, so that the first Run need not wait for it.

import type { Job, Judge } from "../../judge/judge";
import type { Language } from "../../judge/setup";

/** Most of a compile goes on the headers. A change to them is prepared once typing pauses. */
const INCLUDES = /^[ \t]*#[ \t]*include[ \t]*<.+>/gm;
const PAUSE_MS = 1000;
/** How most contest programs begin, and so one that is pasted later. */
const USUAL_CPP = "#include <bits/stdc++.h>\nusing namespace std;\nint main() {}\n";

export class WarmUp {
  /** The headers that each language was last prepared for. */
  private readonly prepared = new Map<Language, string>();
  private waiting?: Job;
  private isBusy = false;
  private hasRun = false;
  private timer = 0;

  constructor(private readonly judge: Judge) {}

  hearTyping(job: Job): void {
    if (savesData() && !job.language.runtime.isLoaded) return;
    clearTimeout(this.timer);
    this.waiting = job;
    if (this.prepared.has(job.language)) this.timer = setTimeout(() => this.work(), PAUSE_MS);
    else this.work();
  }

  /** A Run must not queue behind work that it may not need. */
  hearRun(job: Job): void {
    this.prepared.set(job.language, headersOf(job));
    this.waiting = undefined;
    this.hasRun = true;
  }

  private async work(): Promise<void> {
    const job = this.waiting;
    if (!job || this.isBusy || this.prepared.get(job.language) === headersOf(job)) return;
    const isFirst = !this.prepared.has(job.language);
    this.prepared.set(job.language, headersOf(job));
    this.isBusy = true;
    await this.judge.prepare(job);
    if (isFirst && job.language.id === "cpp" && !this.hasRun) {
      await this.judge.prepare({ ...job, program: USUAL_CPP });
    }
    this.isBusy = false;
    this.work();
  }
}

function headersOf({ program }: Job): string {
  return `${program.match(INCLUDES)}`;
}

function savesData(): boolean {
  return Reflect.get(navigator, "connection")?.saveData === true;
}
