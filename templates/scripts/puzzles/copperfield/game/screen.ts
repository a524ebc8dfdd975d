// The parts of the page, put together.

import { find, make } from "../../../lib/dom";
import { fewestTurns } from "../rules";
import type { Controls } from "./controls";
import type { Frame } from "./films";
import { Message } from "./message";
import type { Options } from "./options";
import type { PlanRecord } from "./record";
import { type Remark, remarkOn } from "./remarks";
import type { Stage } from "./stage";
import type { View } from "./view";
import "../../../player/player.css";
import "./game.css";

export class Screen {
  private readonly refusal = make("p", { class: "verdict rejected", role: "alert", hidden: "" });
  private readonly message: Message;

  constructor(
    private readonly stage: Stage,
    private readonly controls: Controls,
    private readonly options: Options,
    private readonly record: PlanRecord,
  ) {
    this.message = new Message(stage.ticker);
    const panel = [this.message.element, controls.element, options.element, this.record.element];
    const game = find("#design");
    game.append(stage.element, make("div", { class: "beside-stage" }, ...panel));
    game.before(this.refusal);
    game.after(this.record.share.element);
  }

  show(view: View, film: Frame[]): void {
    this.refuse([]);
    this.stage.show(view, film);
    this.options.show(view);
    this.record.show(view);
    this.tell(view);
  }

  /** `instead` takes the place of part of what would be said. */
  tell(view: View, instead: Partial<Remark> = {}): void {
    const { n, rules } = view.state;
    this.message.show({ ...remarkOn(view), ...instead }, fewestTurns(n, rules));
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
