// What a step leaves behind: the variables' values, and the output.

import { make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Run } from "./run";

/** An array's elements are left out, since the board shows them. */
export function variablesOf({ before, values, visits }: Run): HTMLElement {
  const list = make("ul", { class: "variables", "aria-label": say("program.variables") });
  for (const [name, value] of Object.entries(values)) {
    if (name.includes("[")) continue;
    const item = make("li", {}, make("var", {}, name), " = ");
    if (name in before && before[name] !== value) {
      item.append(make("span", { class: "earlier" }, `${before[name]} → `));
    }
    item.append(make("b", {}, `${value}`));
    if (visits.some((visit) => visit.name === name)) item.classList.add("set");
    list.append(item);
  }
  return list;
}

export function outputOf({ output }: Run): HTMLElement {
  const element = make("div", { class: "output" }, make("span", {}, say("program.output")));
  element.append(make("pre", { tabindex: 0 }, output));
  element.hidden = !output;
  return element;
}
