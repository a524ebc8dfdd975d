// A verdict on the page, with the learner's own answer in the player.

import { button, find, make } from "../../lib/dom";
import type { Position } from "../../lib/fragments";
import { hasMessage, say } from "../../lib/words";
import { Player, type StepListener } from "../../player/player";
import { START, type Story, storyOf } from "../../player/story";
import type { Puzzle, Verdict } from "../../rules/puzzle";
import "./verdict.css";

/** Fills #verdict and #player. One player serves every answer in turn. */
export class VerdictView {
  readonly element = find("#verdict");
  private readonly stage = find("#player");
  player: Player | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly onStep: StepListener = () => {},
  ) {}

  /** A wrong answer opens on its fault, and a right one at the start. */
  show(verdict: Verdict, position?: Position, ...buttons: HTMLElement[]): void {
    if (verdict.told.length) {
      buttons.unshift(button(say("check.watch"), () => this.watchTheWalk(), "primary"));
    }
    const box = verdictBox(verdict);
    if (buttons.length) box.append(make("div", { class: "buttons" }, ...buttons));
    const story = storyOf(this.puzzle, verdict);
    this.play(story, box);
    if (story)
      this.player?.show(position ?? (verdict.fault ? { step: story.trace.steps.length } : START));
  }

  /** Something kept the answer from being checked. */
  refuse(text: string): void {
    this.play(null, make("p", { class: "verdict rejected" }, text));
  }

  clear(): void {
    this.play(null);
  }

  private play(story: Story | null, ...verdict: HTMLElement[]): void {
    this.element.replaceChildren(...verdict);
    this.element.classList.toggle("refused", verdict.length > 0 && !story);
    if (!story) {
      this.player?.dispose();
      this.player = null;
    } else if (this.player) {
      this.player.load(story);
    } else {
      this.player = new Player(story);
      this.player.onStep(this.onStep);
      this.stage.prepend(this.player.element);
    }
  }

  private watchTheWalk(): void {
    this.player?.watchWalk();
    this.player?.element.scrollIntoView({ block: "nearest" });
  }
}

function verdictBox({ fault, message, told }: Verdict): HTMLElement {
  const heading = make("h2", {}, say("verdict.accepted"));
  if (fault) {
    const plain = `verdict.titles.${fault}`;
    const key = (told.length ? [`${plain}-with-walk`, plain] : [plain]).find(hasMessage);
    const title = say("verdict.rejected", { fault: key ? say(key) : "" });
    heading.replaceChildren(title, " ", make("code", {}, fault));
  }
  const box = make("div", { class: `verdict ${fault ? "rejected" : "accepted"}` }, heading);
  box.append(make("p", {}, message));
  if (told.length) {
    const lines = make("ul", {}, ...told.map((line) => make("li", {}, line)));
    const walk = make("details", {}, make("summary", {}, say("check.walk")), lines);
    walk.open = told.length === 1; // more would push the board out of sight
    box.append(walk);
  }
  return box;
}
