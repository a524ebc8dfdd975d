// What stands beside a board: the puzzle's rules, and the meaning of each mark.

import { make } from "../lib/dom";
import { hasMessage, say } from "../lib/words";
import type { Step, Trace } from "../rules/trace";
import { svgOf } from "./draw";
import { PALETTE } from "./palette";
import { bareScene, type Scene } from "./scene";
import "./legend.css";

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

export function legendOf({ fills, steps }: Trace) {
  const [light, dark] = PALETTE.CHESSBOARD;
  const has = (part: keyof Step) => steps.some((step) => step[part]);
  const entries: [name: string, used: boolean, tile: string, marks: Partial<Scene>][] = [
    ["placed", fills, PALETTE.RAMP[12], { boxed: [1] }],
    ["blocked", has("blocked"), PALETTE.RAMP[0], { blocked: 1 }],
    ["finger", has("fingers"), dark, { fingers: [1] }],
    ["removed", !fills, PALETTE.REMOVED[0], { crossed: [1] }],
    ["light", !fills, light, {}],
    ["dark", !fills, dark, {}],
    ["gone", !fills, "", {}],
    ["spectator", has("leg"), dark, { spectator: 1 }],
    ["faulty", has("faulty"), light, { faulty: [1] }],
  ];
  const items = entries
    .filter(([, used]) => used)
    .map(([name, , tile, marks]) => {
      const sample = make("span", { "aria-hidden": "true" });
      sample.innerHTML = svgOf({ ...bareScene(1, [tile]), numbers: [7], ...marks });
      // Only a picture that is still there shows its number.
      if (name !== "light" && name !== "dark") sample.querySelector(".numbers")?.remove();
      return make("li", {}, sample, say(`legend.${name}`));
    });
  return make("ul", { class: "legend" }, ...items);
}
