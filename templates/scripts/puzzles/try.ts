// What the two exercises under #try share.

import type { Viewer } from "../board/viewer";
import { make } from "../lib/dom";

/** An exercise's board and panel. */
export function exerciseLayout(
  viewer: Viewer,
  status: HTMLElement[],
  buttons: HTMLElement[],
  ...more: HTMLElement[]
) {
  const told = make(
    "p",
    { class: "status", role: "status" },
    ...status.flatMap((part) => [part, " "]),
  );
  const panel = make(
    "div",
    { class: "panel" },
    told,
    make("p", { class: "buttons" }, ...buttons),
    ...more,
  );
  return make("div", { class: "player" }, viewer.element, panel);
}
