// The step player: a viewer, its controls, and the caption of the step.

import { legendOf, markRule, marksOf, rulesList } from "../board/legend";
import { Viewer } from "../board/viewer";
import { keep, kept } from "../lib/address";
import { make, setText, slider } from "../lib/dom";
import type { Position } from "../lib/fragments";
import { say } from "../lib/words";
import type { Leg } from "../rules/trace";
import { Controls } from "./controls";
import {
  after,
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

const BEAT_MS = { filling: 1100, clearing: 1600, move: 380, longestLeg: 4000 };
/** A walk with more `legs` than this is skimmed: its early turns share `ms` and `frames`. */
const HURRY = { legs: 2, ms: 2000, frames: 20 };

/** `byReader` is false when the page itself called `show`, as it does to follow its address. */
export type StepListener = (position: Position, byReader: boolean) => void;

export class Player {
  readonly element = make("div", { class: "player playback" });
  /** Under the caption, for what the page adds: a program, or the next thing to do. */
  readonly beside = make("div", { class: "beside" });
  readonly controls: Controls = new Controls(this);
  position = START;
  /** Hears of a tap on a cell, and of Enter. */
  onPick = (_cell: number) => {};

  private readonly disposal = new AbortController();
  readonly viewer = new Viewer(this.disposal.signal);
  /** The cell that the reader had marked, before a reload or in another language. */
  private earlierCell = kept<number>("cell");
  /** How far the losing walk has come in this turn. */
  private move = 0;
  private timer = 0;
  private readonly listeners: StepListener[] = [];

  private readonly counter = make("strong", { class: "counter" });
  private readonly caption = make("span", { class: "caption" });
  readonly status = make("p", {
    class: "status",
    "aria-live": "polite",
    "aria-atomic": "true",
  });
  private readonly moveCounter = make("span");
  private readonly moveSlider = slider(say("player.move"), (move) =>
    this.go({ step: this.position.step, beforeRemoval: true }, move),
  );
  private readonly walk = make("div", { class: "walk", hidden: "" });
  private readonly notes = make("div", { class: "notes" });
  private readonly rules: HTMLElement;

  /** Put `element` on the page, and then call `show`. */
  constructor(public story: Story) {
    const { controls, viewer } = this;
    viewer.letRead({ onChoice: (cell) => keep("cell", cell), onPick: (cell) => this.onPick(cell) });
    this.rules = rulesList(story.puzzle);
    this.status.append(this.counter, " ", this.caption);
    this.walk.append(this.moveCounter, this.moveSlider);
    const parts = [controls.element, controls.slider, this.walk, this.status, this.beside];
    this.element.append(viewer.element, make("div", { class: "panel" }, ...parts), this.notes);
    this.load(story);
    addEventListener("keydown", (key) => controls.hearKey(key), { signal: this.disposal.signal });
  }

  get isPlaying(): boolean {
    return this.timer !== 0;
  }

  /** Take another story of the same puzzle, and then call `show`. */
  load(story: Story): void {
    this.pause();
    this.story = story;
    this.position = START;
    this.element.classList.toggle("fills", story.trace.fills);
    this.notes.replaceChildren(legendOf(marksOf(story.trace)), this.rules);
  }

  onStep(listener: StepListener): void {
    this.listeners.push(listener);
  }

  /** Mark a cell and bring it into sight, until the next step. */
  mark(cell: number): void {
    this.viewer.choose(cell);
    keep("cell", cell);
  }

  dispose(): void {
    this.pause();
    this.disposal.abort();
    this.element.remove();
  }

  /** Stop, and show a position that the page chose. */
  show(position: Position): void {
    this.pause();
    this.moveTo(position, Infinity, false);
    if (this.earlierCell && this.earlierCell <= this.story.trace.n ** 2)
      this.mark(this.earlierCell);
    this.earlierCell = undefined;
  }

  /** Stop, and go where the reader asked. */
  go(position: Position, move = Infinity): void {
    this.pause();
    this.moveTo(position, move, true);
  }

  playOrPause() {
    if (this.isPlaying) return this.pause();
    if (isEnd(this.story.trace, this.position)) this.go(START);
    this.playOn();
  }

  /** Play the losing walk. A long one hurries to its last leg, which is where it wins. */
  watchWalk(): void {
    const legs = this.story.trace.steps.filter((step) => step.leg).length;
    const walkFrom = (step: number) => {
      this.moveTo({ step, beforeRemoval: true }, 0, true);
      this.playOn();
    };
    const stride = Math.ceil(legs / HURRY.frames);
    const hurryFrom = (step: number) => {
      if (step >= legs) return walkFrom(legs);
      this.moveTo({ step }, Infinity, true);
      this.wait((HURRY.ms * stride) / legs, () => hurryFrom(step + stride), true);
    };
    this.pause();
    if (legs > HURRY.legs) hurryFrom(1);
    else walkFrom(1);
  }

  pause(): void {
    if (!this.isPlaying) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.status.setAttribute("aria-live", "polite");
    this.controls.showPlaying(false);
  }

  private moveTo(wanted: Position, move: number, byReader: boolean): void {
    const { story } = this;
    const position = settled(story.trace, wanted);
    const { leg, rule } = story.trace.steps[position.step - 1] ?? {};
    this.position = position;
    this.move = Math.min(position.beforeRemoval ? move : Infinity, leg?.moves ?? 0);
    this.viewer.show(story.scene?.(position.step) ?? sceneAt(story.trace, position, this.move));
    if (kept("cell")) keep("cell", 0);

    this.controls.showPosition(position);
    this.element.classList.toggle("ended", isEnd(story.trace, position));
    setText(this.counter, counterAt(story, position.step));
    // The caption tells where the moves end, so it waits for them.
    setText(this.caption, this.legUnderWay() ? "" : story.caption(position));
    markRule(this.rules, rule);
    this.showWalk(leg);
    const shown = this.legUnderWay() ? { ...position, move: this.move } : position;
    for (const listener of this.listeners) listener(shown, byReader);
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

  private playOn(): void {
    const { trace } = this.story;
    const { speed } = this.controls;
    const leg = this.legUnderWay();
    let pace = trace.fills ? BEAT_MS.filling : BEAT_MS.clearing;
    if (leg) pace = Math.min(BEAT_MS.move, BEAT_MS.longestLeg / leg.route.length);
    const advance = () => {
      if (leg) this.moveTo(this.position, nextMove(leg, this.move), true);
      else this.moveTo(after(trace, this.position), 0, true);
      if (isEnd(trace, this.position)) this.pause();
      else this.playOn();
    };
    this.wait(pace / speed, advance, speed > 1);
  }

  /** Fast steps are not announced, since a screen reader could not keep up. */
  private wait(ms: number, then: () => void, isFast: boolean): void {
    if (!this.isPlaying) this.controls.showPlaying(true);
    this.status.setAttribute("aria-live", isFast ? "off" : "polite");
    this.timer = setTimeout(then, ms);
  }
}
