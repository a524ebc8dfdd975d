// Type a number or tap its cell, and learn which step places or removes it.

import { keep, kept } from "../../lib/address";
import { where } from "../../lib/cells";
import { find, make } from "../../lib/dom";
import { stepFragment } from "../../lib/fragments";
import { say } from "../../lib/words";
import type { Trace } from "../../rules/trace";
import { readNumber } from "../exercises/typed";
import { Pictured } from "./pictured";
import "./finder.css";

/** A large board has `everyNumber` in a frame that scrolls, and its `whole` shows only colours. */
export function addFinder(trace: Trace, whole: HTMLElement, everyNumber: HTMLElement | null): void {
  const { n, numbers } = trace;
  const numbered = new Pictured(everyNumber ?? whole, n);
  const overview = everyNumber && new Pictured(whole, n);
  const input = make("input", { inputmode: "numeric", autocomplete: "off" });
  const found = make("p", { class: "found", role: "status" }, say("solution.find-hint"));
  const label = make("label", {}, say("solution.find"), input);
  const finder = make("div", { class: "finder" }, label, found);

  /** Cell 0 is none. */
  function show(cell: number): void {
    const help = input.value.trim() ? "solution.find-range" : "solution.find-hint";
    found.replaceChildren(...(cell ? told(trace, cell) : [say(help, { last: n * n })]));
    numbered.mark(cell);
    overview?.mark(cell);
    keep("found", input.value);
  }

  function showTyped(): void {
    const cell = cellHolding(input.value, trace);
    show(cell);
    if (cell) numbered.scrollTo(cell);
  }

  function showTapped(cell: number, block: ScrollLogicalPosition): void {
    input.value = `${numbers?.[cell - 1] ?? cell}`;
    show(cell);
    finder.scrollIntoView({ block });
  }

  input.addEventListener("input", showTyped);
  numbered.onTap((cell) => showTapped(cell, "nearest"));
  overview?.onTap((cell) => {
    numbered.scrollTo(cell);
    showTapped(cell, "start");
  });

  if (everyNumber) everyNumber.before(finder);
  else find("#_finder").append(finder);
  input.value = kept<string>("found") ?? "";
  if (input.value) showTyped();
}

function cellHolding(typed: string, { n, numbers }: Trace): number {
  const number = readNumber(typed) ?? 0;
  if (numbers) return numbers.indexOf(number) + 1;
  return number > 0 && number <= n * n ? number : 0;
}

function told({ n, numbers, at, fills, steps }: Trace, cell: number): (string | Node)[] {
  const number = numbers?.[cell - 1] ?? cell;
  const step = at[cell - 1];
  const fate = fills ? "placed" : step ? "removed" : "left";
  const href = `steps/index.html${stepFragment({ step: step || steps.length })}`;
  return [
    say(`solution.found-${fate}`, { number, ...where(cell, n) }),
    say("between-sentences"),
    make("a", { href }, `${say(`solution.see-${fate}`, { step })}\u00a0→`),
  ];
}
