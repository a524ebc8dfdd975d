// The path under the header: where the reader stands, and what comes next.

import { make } from "../lib/dom";
import { say } from "../lib/words";
import "./path.css";

export type Stop = "play" | "watch" | "why" | "practise" | "write" | "check";

/** A host's own base.html may have no path, and a site may lack a stop. */
function stops(): HTMLAnchorElement[] {
  return [...document.querySelectorAll<HTMLAnchorElement>("nav.path a")];
}

/** For a page that holds two stops. */
export function standAt(stop: Stop): void {
  for (const link of stops()) {
    if (link.dataset.stop === stop) link.setAttribute("aria-current", "step");
    else link.removeAttribute("aria-current");
  }
}

/** What to offer when the reader has finished a stop. An accepted answer ends the path. */
export function nextAfter(stop: Stop): HTMLElement {
  const offer = make("p", { class: "next" });
  const addLink = (label: string, attributes: Record<string, string>) =>
    offer.append(make("a", { class: "button primary", ...attributes }, label));
  if (stop === "write" || stop === "check") {
    const { nextPuzzle, nextTitle } =
      document.querySelector<HTMLElement>("nav.path")?.dataset ?? {};
    if (nextPuzzle) addLink(say("path.next.puzzle", { name: nextTitle }), { href: nextPuzzle });
  } else {
    const next = stops()[stops().findIndex((link) => link.dataset.stop === stop) + 1];
    const name = next?.dataset.stop;
    if (name) addLink(say(`path.next.${name}`), { href: next.href, "data-stop": name });
  }
  return offer;
}
