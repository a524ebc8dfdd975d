// What stands beside a board: the puzzle's rules, and the meaning of each mark.

import { handed } from "../lib/data";
import { make } from "../lib/dom";
import { hasMessage, say } from "../lib/words";
import type { Step, Trace } from "../rules/trace";
import type { Scene } from "./scene";
import "./legend.css";

/** The address of a small picture of each mark. */
export const SAMPLES = handed<Record<string, string>>("SAMPLES");

export function rulesList(puzzle: string) {
  const list = make("ol", { class: "rules" });
  for (let rule = 1; hasMessage(`${puzzle}.rules.${rule}`); rule++) {
    list.append(make("li", {}, say(`${puzzle}.rules.${rule}`)));
  }
  list.hidden = !list.children.length;
  return list;
}

export function markRule(list: HTMLElement, rule: number | undefined) {
  for (const [index, item] of [...list.children].entries()) {
    item.setAttribute("aria-current", `${index + 1 === rule}`);
  }
}

/** The marks that a trace uses in any step, by their names in the messages' `legend`. */
export function marksOf({ fills, steps }: Trace): string[] {
  const has = (part: keyof Step) => steps.some((step) => step[part]);
  return namesOf({
    placed: fills,
    blocked: has("blocked"),
    finger: has("fingers"),
    removed: !fills,
    light: !fills,
    dark: !fills,
    gone: !fills,
    spectator: has("leg"),
    faulty: has("faulty"),
  });
}

/** The marks of one picture. The twin of `marks_in` in `_drawing/legend.py`. */
export function marksIn(scene: Scene): string[] {
  return namesOf({
    [scene.axes ? "placed" : "left"]: scene.boxed.length,
    move: scene.move,
    blocked: scene.blocked,
    turns: scene.turns?.some(Boolean),
    finger: scene.fingers.length,
    removed: scene.crossed.length,
    spectator: scene.spectator,
    walk: scene.route?.[1],
    faulty: scene.faulty.length,
  });
}

function namesOf(shown: Record<string, unknown>): string[] {
  return Object.keys(shown).filter((name) => shown[name]);
}

/** It may stand inside a sentence, so it is made of spans. */
export function legendOf(marks: string[]): HTMLElement {
  const entries = marks.map((name) =>
    make("span", {}, make("img", { src: SAMPLES[name], alt: "" }), say(`legend.${name}`)),
  );
  return make("span", { class: "legend" }, ...entries);
}
