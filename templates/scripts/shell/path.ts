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
  const link = stop === "write" || stop === "check" ? toNextPuzzle() : toStopAfter(stop);
  if (link) offer.append(link);
  return offer;
}

function toStopAfter(stop: Stop): HTMLElement | undefined {
  const all = stops();
  const next = all[all.findIndex((link) => link.dataset.stop === stop) + 1];
  const name = next?.dataset.stop;
  if (!name) return undefined;
  const link = mainLink(next.href, say(`path.next.${name}`));
  link.dataset.stop = name;
  return link;
}

function toNextPuzzle(): HTMLElement | undefined {
  const { nextPuzzle, nextTitle } = document.querySelector<HTMLElement>("nav.path")?.dataset ?? {};
  if (!nextPuzzle) return undefined;
  return mainLink(nextPuzzle, say("path.next.puzzle", { name: nextTitle }));
}

function mainLink(href: string, label: string): HTMLElement {
  return make("a", { class: "button primary", href }, label);
}
