// The message beside the board.

import { make, setText } from "../../../lib/dom";
import { say } from "../../../lib/words";
import type { Remark } from "./remarks";

export class Message {
  readonly element = make("div", { class: "message", "aria-live": "polite" });
  private readonly title = make("strong", { class: "counter" });
  private readonly goal = make("span", { class: "goal" });
  private readonly text = make("span", { class: "text" });
  private readonly advice = make("span", { class: "advice" });

  /** While the ticker has something to say, it stands in the goal's place. */
  constructor(ticker: HTMLElement) {
    this.element.append(
      make("div", {}, this.title, ticker, this.goal),
      make("p", {}, this.text, say("between-sentences"), this.advice),
    );
  }

  show({ title, text, advice, tone }: Remark, fewest: number): void {
    this.element.dataset.tone = tone;
    setText(this.title, title);
    setText(this.goal, tone === "plain" ? say("design.goal", { fewest }) : "");
    setText(this.text, text);
    setText(this.advice, advice);
  }
}
