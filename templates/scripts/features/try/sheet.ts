// Printing a Try gives a blank sheet in place of the page, which lists every answer.

import { svgOf } from "../../board/draw";
import { sceneOf } from "../../board/scene";
import { button, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Trace } from "../../rules/trace";
import "./sheet.css";

/** While `panel` shows, print the untouched board, between `above` and `below`. */
export function printAsSheet(
  panel: HTMLElement,
  trace: Trace,
  above: HTMLElement[],
  below: HTMLElement[] = [],
): void {
  const board = make("figure");
  const pupil = blanks(say("sheet.name"), say("sheet.date"));
  const sheet = make("div", { class: "sheet" }, pupil, ...above, board, ...below);
  sheet.style.setProperty("--n", `${trace.n}`);
  const toPaper = button(say("sheet.print"), () => print(), "to-paper");
  panel.querySelector(".buttons")?.append(toPaper);
  addEventListener("beforeprint", () => {
    if (panel.closest("[hidden]")) return;
    board.innerHTML = svgOf(sceneOf(trace, 0));
    document.body.prepend(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
}

/** A line to write on, with a label at the start of each part. */
export function blanks(...labels: string[]): HTMLElement {
  return make("p", { class: "blanks" }, ...labels.map((label) => make("span", {}, label)));
}
