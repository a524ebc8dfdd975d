// The list of every step. The player stands in for it until it is asked for, or printed.

import { button, find, make, unpackNoscript } from "../../lib/dom";
import { readStep } from "../../lib/fragments";
import { say } from "../../lib/words";
import { linkFollowedHere } from "./stage";
import "./list.css";

/** A step's entry starts with its sentence, and may go on with a folded list of its cells. */
export function captionOf(step: number): string {
  const sentence = [...find(`#step-${step}`).childNodes].filter(
    (node) => node.nodeName !== "DETAILS",
  );
  return sentence
    .map((node) => node.textContent)
    .join("")
    .trim();
}

/** `open` is given the fragment of a step that the reader picks. */
export function foldList(open: (fragment: string) => void): void {
  const list = find("#steps");
  const toggle = button(say("steps.show-all"), () => {
    unpackNoscript(list);
    const isShown = list.classList.toggle("shown");
    toggle.setAttribute("aria-expanded", `${isShown}`);
  });
  toggle.setAttribute("aria-expanded", "false");
  list.before(make("p", { class: "show-all" }, toggle));
  addEventListener("beforeprint", () => unpackNoscript(list));
  // Left to itself, the browser would scroll to the list's own entry.
  list.addEventListener("click", (event) => {
    const hash = linkFollowedHere(event)?.hash ?? "";
    if (!readStep(hash)) return;
    event.preventDefault();
    open(hash);
  });
}
