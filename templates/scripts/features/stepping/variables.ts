// A program's variables, each with the line that last changed it.

import type { Variable } from "../../judge/tracing/recording";
import { make } from "../../lib/dom";
import { say } from "../../lib/words";
import "./variables.css";

export function variablesList(variables: Variable[]): HTMLElement {
  const attributes = { class: "variables", "aria-label": say("write.stepping.variables") };
  return make("ul", attributes, ...variables.map(itemOf));
}

function itemOf({ name, value, line, isNew }: Variable): HTMLElement {
  const equation = make("span", {}, make("var", {}, name), ` = ${value}`);
  const where = line ? [" ", make("small", {}, say("write.stepping.set-at", { line }))] : [];
  return make("li", isNew ? { class: "new" } : {}, equation, ...where);
}
