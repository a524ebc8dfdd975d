// The stepping view under the editor, with a choice of size and the way back to the program.

import type { Job } from "../../judge/judge";
import type { Recording } from "../../judge/tracing/recording";
import * as address from "../../lib/address";
import { button, find, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { scrollToTopOf } from "../../shell/page";
import { SteppingView } from "../stepping/view";

export class StepSection {
  onSize: (n: number) => void = () => {};
  onEdit: (line: number) => void = () => {};
  onBack = () => {};
  private readonly element = find("#stepping");
  private readonly news = make("p", { class: "news", "aria-live": "polite" });
  private readonly size = make("select", { "aria-label": say("write.stepping.size") });
  private readonly view: SteppingView;

  constructor(puzzle: Puzzle, sizes: number[]) {
    const { size } = this;
    this.view = new SteppingView(puzzle);
    size.append(...sizes.map((n) => make("option", { value: n }, say("write.size", { n }))));
    size.addEventListener("change", () => this.onSize(Number(size.value)));
    const edit = button(say("write.stepping.edit"), () => this.onEdit(this.view.line ?? 1), "edit");
    this.view.tools.append(size, edit);
    this.view.element.append(this.news);
    this.element.append(this.view.element);
    // It fills a phone's screen like a page of its own, so Back returns to the results.
    history.scrollRestoration = "manual";
    address.onArrival(() => {
      if (this.element.hidden || address.kept("stepping")) return;
      this.close();
      this.onBack();
    });
  }

  /** It takes the screen at once, so that nothing jumps when the recording comes. */
  open(n: number): void {
    if (!address.kept("stepping")) {
      address.push("");
      address.keep("stepping", true);
    }
    this.view.dispose();
    this.size.value = `${n}`;
    this.element.hidden = false;
    this.news.textContent = say("write.stepping.recording");
    if (!this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    scrollToTopOf(this.element);
  }

  show({ program, language }: Job, recording: Recording | undefined): void {
    if (this.element.hidden) return;
    this.news.textContent = recording ? "" : say("write.stepping.failed");
    if (recording) this.view.show({ program, language: language.id, recording });
    // The results above may have grown meanwhile.
    if (this.element.contains(document.activeElement)) scrollToTopOf(this.element);
  }

  close(): void {
    this.view.dispose();
    this.element.hidden = true;
  }
}
