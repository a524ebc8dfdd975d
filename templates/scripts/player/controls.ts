// The player's buttons, slider and keys. What is seldom needed folds into a menu.

import { keep, kept } from "../lib/address";
import { button, iconButton, make, setIcon, slider } from "../lib/dom";
import type { Position } from "../lib/fragments";
import { say } from "../lib/words";
import type { Trace } from "../rules/trace";
import type { Player } from "./player";
import { after, before, counterAt, isEnd, START, settled } from "./story";
import "./controls.css";
import "./projecting.css";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const ICONS = {
  back: "M15.5 4.5 8 12l7.5 7.5 1.5-1.5-6-6 6-6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  more: "M4 10.5h3v3H4zM10.5 10.5h3v3h-3zM17 10.5h3v3h-3z",
  "fill-screen": "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z",
  "leave-screen": "M8 4h2v6H4V8h4zM14 4h2v4h4v2h-6zM4 14h6v6H8v-4H4zM14 14h6v2h-4v4h-2z",
};

export class Controls {
  readonly element = make("div", { class: "controls" });
  readonly slider = slider(say("player.step"), (value) => this.player.go(this.beatAt(value)));
  private readonly speeds = make("select", { id: "_speed" });
  readonly toggle = button("", () => this.player.playOrPause(), "icon");
  private readonly screen = button("", () => this.project(!this.isProjected), "icon projects");
  private readonly forward = button(say("player.forward"), () => this.step(1), "forward");

  constructor(private readonly player: Player) {
    const back = iconButton(say("player.back"), ICONS.back, () => this.step(-1));
    this.element.append(back, this.forward, this.toggle, this.screen, this.menu());
    showAction(this.toggle, "play");
    showAction(this.screen, "fill-screen");
    player.element.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.project(false);
    });
  }

  get speed(): number {
    return Number(this.speeds.value);
  }

  private get trace(): Trace {
    return this.player.story.trace;
  }

  private get isProjected(): boolean {
    return this.player.element.classList.contains("projected");
  }

  hearKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.isProjected) this.project(false);
    const way = wayOfKey(event, this.player.viewer.board);
    if (!way) return;
    event.preventDefault();
    this.step(way);
  }

  private step(way: number): void {
    this.player.go((way > 0 ? after : before)(this.trace, this.player.position));
  }

  showPosition(position: Position): void {
    const { slider, trace } = this;
    slider.max = `${trace.steps.length}`;
    slider.step = trace.steps[0]?.fingers ? "0.5" : "1";
    slider.value = `${sliderValue(position)}`;
    slider.setAttribute("aria-valuetext", counterAt(this.player.story, position.step));
    this.forward.classList.toggle("primary", !isEnd(trace, position));
  }

  showPlaying(isPlaying: boolean): void {
    showAction(this.toggle, isPlaying ? "pause" : "play");
  }

  /** Where there is no full screen, as on an iPhone, the player still fills the window. */
  private project(on: boolean): void {
    const { element } = this.player;
    element.classList.toggle("projected", on);
    showAction(this.screen, on ? "leave-screen" : "fill-screen");
    if (on) element.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === element) document.exitFullscreen();
    this.player.viewer.refit();
  }

  private beatAt(value: number): Position {
    const beat = settled(this.trace, { step: Math.ceil(value), beforeRemoval: value % 1 > 0 });
    // A step with a single beat must not hold up a slider on its way back.
    const isGoingBack = value < sliderValue(this.player.position);
    return isGoingBack && !beat.beforeRemoval ? { step: Math.floor(value) } : beat;
  }

  private menu(): HTMLElement {
    const { player, speeds } = this;
    speeds.append(...SPEEDS.map((speed) => make("option", { value: speed }, `${speed}×`)));
    speeds.value = kept("speed") ?? "1";
    speeds.addEventListener("change", () => keep("speed", speeds.value));
    const speed = make("div", {}, make("label", { for: speeds.id }, say("player.speed")), speeds);
    // Any other click closes the menu.
    speed.addEventListener("click", (event) => event.stopPropagation());
    const items = [
      button(say("player.first"), () => player.go(START)),
      button(say("player.last"), () => player.go({ step: this.trace.steps.length })),
      button(say("player.fill-screen"), () => this.project(true), "projects"),
    ];
    const summary = make("summary", { class: "button icon" });
    showAction(summary, "more");
    // The menu closes, and would take the focus with it.
    for (const item of items) item.addEventListener("click", () => summary.focus());
    return make("details", { class: "more drops" }, summary, make("div", {}, ...items, speed));
  }
}

function showAction(control: HTMLElement, action: keyof typeof ICONS): void {
  setIcon(control, say(`player.${action}`), ICONS[action]);
}

/** On the slider, a step's first beat lies half a step before it. */
function sliderValue({ step, beforeRemoval }: Position): number {
  return beforeRemoval ? step - 0.5 : step;
}

/** The arrows, and a clicker's PageUp and PageDown: 1 is forward, -1 back, and 0 another key. */
function wayOfKey(event: KeyboardEvent, board: HTMLElement): number {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const { top, height } = board.getBoundingClientRect();
  if (isModified || event.defaultPrevented || !height) return 0;
  const isIn = (selector: string) =>
    event.target instanceof Element && event.target.matches(selector);
  // In full screen the speaker is away from the mouse, and cannot take the focus back.
  if (isIn("textarea, pre:not(.projected *)")) return 0;

  if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    if (isIn("input:not([type=checkbox]), select")) return 0;
    return event.key === "ArrowRight" ? 1 : -1;
  }
  if (event.key === "PageUp" || event.key === "PageDown") {
    // Once the board is out of sight, these keys are wanted for scrolling.
    const middle = top + height / 2;
    if (middle < 0 || middle > innerHeight) return 0;
    return event.key === "PageDown" ? 1 : -1;
  }
  return 0;
}
