// What live figures are put together from.

import type { Scene } from "../../board/scene";
import { Viewer } from "../../board/viewer";
import { keep, kept, onArrival } from "../../lib/address";
import { cellTowards } from "../../lib/cells";
import { Choice, iconButton, make, setUsable, slider } from "../../lib/dom";
import { DEFAULT_RULES, undotted } from "../../lib/fragments";
import { say } from "../../lib/words";
import { type Story, storyInShort } from "../../player/story";
import type { Puzzle } from "../../rules/puzzle";
import "../../player/player.css";
import "./figures.css";

export const ICONS = {
  back: "M15.5 4.5 8 12l7.5 7.5 1.5-1.5-6-6 6-6z",
  forward: "M8.5 4.5 16 12l-7.5 7.5L7 18l6-6-6-6z",
  reset: "M12 5V2L7 6l5 4V7a6 6 0 1 1-6 6H4a8 8 0 1 0 8-8z",
};

/**
 * Shows the figure, and gives the function that changes its setting and shows it again.
 * The setting survives a reload and a change of language.
 */
export function drive<Setting>(
  figure: HTMLElement,
  first: Setting,
  show: (setting: Setting) => void,
): (change: Partial<Setting>) => void {
  const index = [...document.querySelectorAll(".live, .sitegen-figure")].indexOf(figure);
  const name = `${figure.dataset.figure ?? "steps"}-figure-${index}`;
  let setting = kept<Setting>(name) ?? first;
  show(setting);
  // A link within the page starts a history entry, which has kept nothing yet.
  onArrival(() => {
    if (setting !== first) keep(name, setting);
  });
  return (change) => {
    setting = { ...setting, ...change };
    show(setting);
    keep(name, setting);
  };
}

/** From the figure's data attributes, with short captions. Null if it cannot be played. */
export function storyBehind(figure: HTMLElement, puzzle: Puzzle): Story | null {
  const { n, answer, rules = DEFAULT_RULES } = figure.dataset;
  const lines = answer && undotted(answer);
  if (!lines || figure.dataset.puzzle !== puzzle.name) return null;
  return storyInShort(puzzle, { n: Number(n), answer: lines, rules });
}

/** A live figure's box. Its first line says what the reader can do. */
export function figureBox(name: string, ...parts: HTMLElement[]): HTMLElement {
  const how = make("figcaption", {}, say(`live.${name}.how`));
  return make("figure", { class: `driven ${name}` }, how, ...parts);
}

/** What the figure shows, in words. A screen reader hears each change. */
export function readout(): HTMLElement {
  return make("p", { class: "readout", "aria-live": "polite", "aria-atomic": "true" });
}

export function sizeChoice(sizes: number[], choose: (n: number) => void): Choice<number> {
  const options = sizes.map((n): [number, string] => [n, `n = ${n}`]);
  return new Choice(say("solution.sizes"), options, choose);
}

/** A slider, with a button at each end for a thumb that wants exactly one more. */
export class Dial {
  readonly element: HTMLElement;
  private readonly label = make("strong", { class: "counter" });
  private readonly slider: HTMLInputElement;
  private readonly less = iconButton(say("live.less"), ICONS.back, () => this.nudge(-1));
  private readonly more = iconButton(say("live.more"), ICONS.forward, () => this.nudge(1));

  constructor(name: string, least: number, turned: (value: number) => void) {
    this.slider = slider(name, turned, least);
    this.element = make("div", { class: "dial" }, this.label, this.less, this.slider, this.more);
  }

  show(value: number, most: number, label: string): void {
    this.slider.max = `${most}`;
    this.slider.value = `${value}`;
    this.slider.setAttribute("aria-valuetext", label);
    this.label.textContent = label;
    setUsable(this.less, value > Number(this.slider.min));
    setUsable(this.more, value < most);
  }

  private nudge(by: number): void {
    this.slider.stepUp(by);
    this.slider.dispatchEvent(new Event("input"));
  }
}

/** A board of any size on which a cell is picked: by a tap, a mouse's drag or the arrow keys. */
export class PickingBoard {
  private readonly viewer = new Viewer();
  readonly element = make("div", {}, this.viewer.element);
  private cursor = 1;

  constructor(label: string, pick: (cell: number) => void) {
    this.viewer.listen(label, {
      tap: pick,
      enter: () => pick(this.cursor),
      arrow: (down, right) => pick(cellTowards(this.cursor, down, right, this.viewer.n)),
    });
    this.viewer.board.addEventListener("mousemove", (event) => {
      const cell = event.buttons === 1 && this.viewer.cellAt(event);
      if (cell && cell !== this.cursor) pick(cell);
    });
  }

  /** `drawing` is SVG that goes over the scene. */
  show(scene: Scene, cursor: number, drawing = ""): void {
    this.cursor = cursor;
    this.viewer.show({ ...scene, cursor });
    this.viewer.board.querySelector("svg")?.insertAdjacentHTML("beforeend", drawing);
  }
}
