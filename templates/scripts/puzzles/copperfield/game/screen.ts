// The parts of the page, put together, and the message beside the board.

import { find, make, setText } from "../../../lib/dom";
import { say } from "../../../lib/words";
import { fewestTurns } from "../playout";
import { Controls, Options } from "./controls";
import type { Shot } from "./films";
import type { Magician } from "./magician";
import { PlanRecord } from "./record";
import { type Remark, remarkOn } from "./remarks";
import { Stage } from "./stage";
import type { View } from "./standing";
import "../../../player/player.css";
import "../../../features/check/verdict.css";
import "./game.css";

export class Screen {
  readonly controls: Controls;
  private readonly stage: Stage;
  private readonly options: Options;
  private readonly record = new PlanRecord();
  private readonly refusal = make("p", { class: "verdict rejected", role: "alert", hidden: "" });
  private readonly message = make("div", { class: "message", "aria-live": "polite" });
  private readonly title = make("strong", { class: "counter" });
  private readonly goal = make("span", { class: "goal" });
  private readonly text = make("span");
  private readonly advice = make("span", { class: "advice" });

  constructor(magician: Magician) {
    this.controls = new Controls(magician);
    this.stage = new Stage(magician);
    this.options = new Options(magician);
    this.message.append(
      make("div", {}, this.title, this.stage.ticker, this.goal),
      make("p", {}, this.text, say("between-sentences"), this.advice),
    );
    const beside = [this.message, this.controls.element, this.options.element, this.record.element];
    const game = find("#design");
    game.append(this.stage.element, make("div", {}, ...beside));
    game.before(this.refusal);
    game.after(this.record.share.element);
  }

  show(view: View, film: Shot[]): void {
    this.refuse([]);
    this.stage.show(view, film);
    this.options.show(view);
    this.record.show(view);
    this.tell(view);
  }

  /** `instead` takes the place of part of what would be said. */
  tell(view: View, instead: Partial<Remark> = {}): void {
    const { title, text, advice, tone } = { ...remarkOn(view), ...instead };
    const fewest = fewestTurns(view.state.n, view.state.rules);
    this.message.dataset.tone = tone;
    setText(this.title, title);
    setText(this.goal, tone === "plain" ? say("design.goal", { fewest }) : "");
    setText(this.text, text);
    setText(this.advice, advice);
  }

  refuse(why: (Node | string)[]): void {
    this.refusal.replaceChildren(...why);
    this.refusal.hidden = !why.length;
  }

  /** Scroll no further than it takes to have the board, the message and the buttons in sight. */
  bringIntoView(): void {
    if (top !== self || !this.refusal.hidden) return;
    for (const { element } of [this.controls, this.stage]) {
      element.scrollIntoView({ block: "nearest" });
    }
  }
}
