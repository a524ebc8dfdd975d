// Type a number or tap its cell, and learn which step places or removes it.

import type { Trace } from "../board/trace";
import { keep, kept } from "../lib/address";
import { where } from "../lib/cells";
import { make, useStyles } from "../lib/dom";
import { stepFragment } from "../lib/fragments";
import { say } from "../lib/words";
import styles from "./finder.css";
import { Pictured } from "./pictured";

export function addFinder(trace: Trace, whole: HTMLElement, everyNumber: HTMLElement | null): void {
  const { n, numbers } = trace;
  const boards = [whole, everyNumber].flatMap((board) => (board ? [new Pictured(board, n)] : []));
  const input = make("input", { inputmode: "numeric", autocomplete: "off", size: 6 });
  const found = make("p", { class: "found", role: "status" }, say("solution.find-hint"));
  const label = make("label", {}, say("solution.find"), input);
  const finder = make("div", { class: "finder" }, label, found);

  /** The cell that holds the typed number, or 0. */
  function find(): number {
    const typed = input.value.normalize("NFKC").trim(); // Chinese keyboards give wide digits
    const number = /^\d+$/.test(typed) ? Number(typed) : 0;
    let cell = 0;
    if (number >= 1 && number <= n * n) cell = numbers ? numbers.indexOf(number) + 1 : number;
    if (cell) found.replaceChildren(...told(trace, number, cell));
    else found.textContent = say(`solution.find-${typed ? "range" : "hint"}`, { last: n * n });
    for (const board of boards) board.mark(cell);
    keep("found", input.value);
    return cell;
  }

  function findAndReveal(): void {
    const cell = find();
    if (cell) boards[1]?.scrollTo(cell);
  }

  input.addEventListener("input", findAndReveal);
  for (const board of boards) {
    board.onTap((cell) => {
      input.value = `${numbers ? numbers[cell - 1] : cell}`;
      if (board === boards[1]) find();
      else findAndReveal();
      const isOverview = everyNumber && board === boards[0];
      finder.scrollIntoView({ block: isOverview ? "start" : "nearest" });
    });
  }

  useStyles(styles);
  if (everyNumber) everyNumber.before(finder);
  else whole.querySelector("svg")?.after(finder);
  input.value = kept<string>("found") ?? "";
  if (input.value) findAndReveal();
}

function told({ n, at, fills, steps }: Trace, number: number, cell: number): (string | Node)[] {
  const step = at[cell - 1];
  const fate = fills ? "placed" : step ? "removed" : "left";
  const href = `steps/index.html${stepFragment({ step: step || steps.length })}`;
  return [
    say(`solution.found-${fate}`, { number, ...where(cell, n) }),
    say("between-sentences"),
    make("a", { href }, `${say(`solution.see-${fate}`, { step })}\u00a0→`),
  ];
}
