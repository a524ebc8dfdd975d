// The step player: a viewer, its controls, and the caption of the step.

import { legendOf, markRule, rulesList } from "../board/legend";
import type { Leg } from "../board/trace";
import { Viewer } from "../board/viewer";
import { iconButton, make, setIcon, setText } from "../lib/dom";
import type { Position } from "../lib/fragments";
import { say } from "../lib/words";
import { wayOfKey } from "./keys";
import { projectButton } from "./projecting";
import {
  after,
  before,
  counterAt,
  fingerAfter,
  isEnd,
  nextMove,
  START,
  type Story,
  sceneAt,
  settled,
} from "./story";
import "./player.css";
import "./embed.css";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const BEAT_MS = { filling: 1100, clearing: 1600, move: 380, longestWalk: 4000 };
const ICONS = {
  first: "M6 5h2v14H6zM19 5v14L9 12z",
  back: "M15.5 4.5 8 12l7.5 7.5 1.5-1.5-6-6 6-6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M8.5 4.5 16 12l-7.5 7.5L7 18l6-6-6-6z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};

/** `byReader` is false when the page itself called `show`, as it does to follow its address. */
export type StepListener = (position: Position, byReader: boolean) => void;

export class Player {
  readonly element = make("div", { class: "player" });
  /** Under the caption, for whatever follows the steps, such as a program. */
  readonly beside = make("div", { class: "beside" });
  position = START;

  private viewer: Viewer;
  /** How far the losing walk has come in this turn. */
  private move = 0;
  private timer = 0;
  private readonly listeners: StepListener[] = [];
  private readonly disposal = new AbortController();

  private readonly counter = make("strong", { class: "counter" });
  private readonly caption = make("span", { class: "caption" });
  private readonly status = make("p", {
    class: "status",
    "aria-live": "polite",
    "aria-atomic": "true",
  });
  private readonly slider = slider(say("player.step"), (step) => this.go({ step }));
  private readonly moveCounter = make("span");
  private readonly moveSlider = slider(say("player.move"), (move) =>
    this.go({ step: this.position.step, beforeRemoval: true }, move),
  );
  private readonly walk = make("div", { class: "walk", hidden: "" });
  private readonly speed = make("select", { "aria-label": say("player.speed") });
  private readonly toggle = iconButton(say("player.play"), ICONS.play, () =>
    this.timer ? this.pause() : this.play(),
  );
  private readonly notes = make("div", { class: "notes" });
  private rules: HTMLElement;

  /** Put `element` on the page, and then call `show`. */
  constructor(public story: Story) {
    this.viewer = new Viewer(story.trace.n);
    this.rules = rulesList(story.puzzle);
    this.status.append(this.counter, " ", this.caption);
    this.walk.append(this.moveCounter, this.moveSlider);
    const parts = [this.controls(), this.slider, this.walk, this.status, this.beside, this.notes];
    this.element.append(make("div", { class: "panel" }, ...parts));
    this.load(story);
    addEventListener("keydown", (event) => this.key(event), { signal: this.disposal.signal });
  }

  /** Take another story, and then call `show`. */
  load(story: Story): void {
    this.pause();
    this.story = story;
    this.position = START;
    if (this.viewer.n !== story.trace.n) {
      this.viewer.dispose();
      this.viewer = new Viewer(story.trace.n);
    }
    this.element.prepend(this.viewer.element);
    this.slider.max = `${story.trace.steps.length}`;
    this.rules = rulesList(story.puzzle);
    this.notes.replaceChildren(this.rules, legendOf(story.trace));
  }

  onStep(listener: StepListener): void {
    this.listeners.push(listener);
  }

  dispose(): void {
    this.pause();
    this.disposal.abort();
    this.viewer.dispose();
    this.element.remove();
  }

  /** Stop, and show a position that the page chose. */
  show(position: Position): void {
    this.pause();
    this.moveTo(position, Infinity, false);
  }

  /** Stop, and go where the reader asked. */
  go(position: Position, move = Infinity): void {
    this.pause();
    this.moveTo(position, move, true);
  }

  play(): void {
    this.pause();
    if (isEnd(this.story.trace, this.position)) this.go(START);
    setIcon(this.toggle, say("player.pause"), ICONS.pause);
    this.schedule();
  }

  pause(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.status.setAttribute("aria-live", "polite");
    setIcon(this.toggle, say("player.play"), ICONS.play);
  }

  private controls(): HTMLElement {
    const jump = (name: keyof typeof ICONS, to: () => Position) =>
      iconButton(say(`player.${name}`), ICONS[name], () => this.go(to()));
    this.toggle.classList.add("primary");
    this.speed.append(...SPEEDS.map((speed) => make("option", { value: speed }, `${speed}×`)));
    this.speed.value = "1";
    return make(
      "div",
      { class: "controls" },
      jump("first", () => START),
      jump("back", () => before(this.story.trace, this.position)),
      this.toggle,
      jump("forward", () => after(this.story.trace, this.position)),
      jump("last", () => ({ step: this.story.trace.steps.length })),
      this.speed,
      projectButton(this.element, () => this.viewer.refit(), this.disposal.signal),
    );
  }

  private key(event: KeyboardEvent): void {
    const way = wayOfKey(event, this.viewer.board);
    if (!way) return;
    event.preventDefault();
    this.go((way > 0 ? after : before)(this.story.trace, this.position));
  }

  private moveTo(wanted: Position, move: number, byReader: boolean): void {
    const { story } = this;
    const position = settled(story.trace, wanted);
    const { leg, rule } = story.trace.steps[position.step - 1] ?? {};
    this.position = position;
    this.move = Math.min(position.beforeRemoval ? move : Infinity, leg?.moves ?? 0);
    this.viewer.show(sceneAt(story.trace, position, this.move));

    const counter = counterAt(story, position.step);
    this.slider.value = `${position.step}`;
    this.slider.setAttribute("aria-valuetext", counter);
    setText(this.counter, counter);
    // The caption tells where the moves end, so it waits for them.
    setText(this.caption, this.legUnderWay() ? "" : story.caption(position));
    markRule(this.rules, rule);
    this.showWalk(leg);
    for (const listener of this.listeners) listener(position, byReader);
  }

  private showWalk(leg: Leg | undefined): void {
    this.walk.hidden = !leg;
    if (!leg) return;
    const { move } = this;
    const text = say("player.move-of", { move, moves: leg.moves, picture: fingerAfter(leg, move) });
    this.moveCounter.textContent = text;
    this.moveSlider.max = `${leg.moves}`;
    this.moveSlider.value = `${move}`;
    this.moveSlider.setAttribute("aria-valuetext", text);
  }

  private legUnderWay(): Leg | null {
    const leg = this.story.trace.steps[this.position.step - 1]?.leg;
    return leg && this.move < leg.moves ? leg : null;
  }

  private schedule(): void {
    const { trace } = this.story;
    const leg = this.legUnderWay();
    const speed = Number(this.speed.value);
    let pace = trace.fills ? BEAT_MS.filling : BEAT_MS.clearing;
    if (leg) pace = Math.min(BEAT_MS.move, BEAT_MS.longestWalk / leg.route.length);
    // A screen reader cannot keep up with more than this.
    this.status.setAttribute("aria-live", speed > 1 ? "off" : "polite");
    this.timer = setTimeout(() => {
      if (leg) this.moveTo(this.position, nextMove(leg, this.move), true);
      else this.moveTo(after(trace, this.position), 0, true);
      if (isEnd(trace, this.position)) this.pause();
      else this.schedule();
    }, pace / speed);
  }
}

function slider(label: string, onInput: (value: number) => void): HTMLInputElement {
  const input = make("input", { type: "range", min: 0, value: 0, "aria-label": label });
  input.addEventListener("input", () => onInput(input.valueAsNumber));
  return input;
}
