// Type a number or tap its cell, and learn which step places or removes it.

import { frameOfSvg } from "../../board/lens";
import { Reader } from "../../board/reader";
import { keep, kept } from "../../lib/address";
import { place, where } from "../../lib/cells";
import { find, make } from "../../lib/dom";
import { stepFragment } from "../../lib/fragments";
import { say } from "../../lib/words";
import type { Trace } from "../../rules/trace";
import { readNumber } from "../exercises/typed";

/** A large board has `everyNumber` in a frame that scrolls, and its `whole` shows only colours. */
export function addFinder(trace: Trace, whole: HTMLElement, everyNumber: HTMLElement | null): void {
  const { n, numbers } = trace;
  const numberIn = (cell: number) => numbers?.[cell - 1] ?? cell;
  const input = make("input", { inputmode: "numeric", autocomplete: "off" });
  const found = make("p", { class: "found", role: "status" });
  find("#_number-finder").append(make("label", {}, say("solution.find"), input), found);

  function readerOf(picture: HTMLElement): Reader {
    // A picture in bands has several, of which the first tells the frame.
    const frame = frameOfSvg(picture.querySelector("svg[viewBox]") as SVGSVGElement);
    function onChoice(cell: number): void {
      input.value = cell ? `${numberIn(cell)}` : "";
      show(cell, picture === whole);
      keep("found", input.value);
    }
    return new Reader(picture, { n: () => n, frame: () => frame, numberIn, onChoice });
  }

  const readers = [whole, everyNumber?.firstElementChild].flatMap((picture) =>
    picture instanceof HTMLElement ? [readerOf(picture)] : [],
  );
  readers[0].takeKeys(say("solution.board", { n }));

  /** Cell 0 is none. */
  function show(cell: number, mayScroll = true): void {
    const help = input.value.trim() ? "solution.find-range" : "solution.find-hint";
    found.replaceChildren(...(cell ? told(trace, cell) : [say(help, { last: n * n })]));
    for (const reader of readers) reader.show(cell);
    if (cell && everyNumber && mayScroll) centreOn(cell, n, everyNumber);
  }

  const showTyped = () => show(cellHolding(input.value, trace));
  input.addEventListener("input", () => {
    showTyped();
    keep("found", input.value);
  });
  input.value = kept<string>("found") ?? "";
  showTyped();
}

/** Move the board within its own frame, and leave the page where it is. */
function centreOn(cell: number, n: number, frame: HTMLElement): void {
  const [row, column] = place(cell, n);
  frame.scrollTo(
    ((column + 0.5) / n) * frame.scrollWidth - frame.clientWidth / 2,
    ((row + 0.5) / n) * frame.scrollHeight - frame.clientHeight / 2,
  );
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
  const href = `steps/index.html?cell=${cell}${stepFragment({ step: step || steps.length })}`;
  return [
    say(`solution.found-${fate}`, { number, ...where(cell, n) }),
    say("between-sentences"),
    make("a", { href }, `${say(`solution.see-${fate}`, { step })}\u00a0→`),
  ];
}
