// The plan so far: its losing walk in words, its text for the judge, and the ways to share it.

import { SharePanel } from "../../../features/share/panel";
import { attemptSubject } from "../../../features/share/subjects";
import { folderAddress } from "../../../lib/address";
import { make } from "../../../lib/dom";
import { copyButton } from "../../../lib/saving";
import { say } from "../../../lib/words";
import { storyAbout } from "../../../player/story";
import { writeAnswer } from "../../../rules/answers";
import { tellWalk } from "../../../rules/checking";
import type { Answer } from "../../../rules/puzzle";
import { copperfield } from "../index";
import { traceOf } from "../trace";
import { checkAddress } from "./session";
import type { View } from "./standing";

export class PlanRecord {
  readonly element = make("section", { class: "record" });
  readonly share = SharePanel.titled(say("design.share-title"));
  private readonly walk = make("ul", { class: "told" });
  private readonly text = make("pre", { id: "plan", tabindex: 0 });
  private readonly link = make("a", {}, say("design.check"));
  private plan: Answer | null = null;

  constructor() {
    const copy = copyButton(() => this.text.textContent ?? "");
    this.element.append(
      this.walk,
      make("div", { class: "heading" }, make("h2", {}, say("design.plan")), copy),
      this.text,
      make("p", {}, this.link),
    );
  }

  show({ state: { n, rules, plan }, standing }: View): void {
    if (plan === this.plan) return;
    this.plan = plan;
    this.element.hidden = !plan.length;
    if (!plan.length) {
      this.share.hide();
      return;
    }
    const attempt = { n, rules, answer: plan };
    const told = tellWalk(standing.playout.fault?.walk);
    this.walk.replaceChildren(...told.map((line) => make("li", {}, line)));
    this.text.textContent = writeAnswer(plan);
    this.link.href = checkAddress(attempt);

    const { trace, captions } = traceOf(standing.playout);
    const isWon = standing.kind === "won";
    const caption = (step: number) => captions[step - 1];
    const story = { ...storyAbout(copperfield, trace, caption), isCutShort: !isWon };
    const home = folderAddress();
    const subject = attemptSubject(
      copperfield,
      story,
      attempt,
      new URL("../check/", home).href,
      home,
    );
    this.share.show(subject, isWon ? null : { step: trace.steps.length });
  }
}
