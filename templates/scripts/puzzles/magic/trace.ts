// A square told number by number. It may be anyone's, and wrong.

import type { Move, Step, Trace } from "../../board/trace";
import { where } from "../../lib/cells";
import { counting } from "../../lib/numbers";
import { say, together } from "../../lib/words";
import type { Fault } from "../review";
import type { Square } from "./rules";

export function traceOf(
  square: Square,
  fault: Fault | undefined,
): { trace: Trace; captions: string[] } {
  const { n, numbers, sum } = square;
  const told = counting(n * n, 1).map((number) => stepOf(square, number));
  if (fault) told[n * n - 1] = { step: { faulty: fault.cells }, says: fault.why };
  else told[n * n - 1].says.push(say("magic.step.done", { count: n * n, sum }));
  const trace = {
    n,
    fills: true,
    numbers,
    at: numbers.map((number) => (square.isInRange(number) ? number : n * n)),
    sums: square.lines().map((line) => line.sum),
    steps: told.map(({ step }) => step),
  };
  const captions = told.map(({ says }) => together(says));
  return { trace, captions };
}

function stepOf(square: Square, number: number): { step: Step; says: string[] } {
  const { n, cells } = square;
  const [cell, ruling, previous] = [cells[number], square.ruling(number), number - 1];
  if (ruling?.cell === cell) {
    const from = cells[previous];
    const move: Move = cell === from + n ? [from, 1, 0] : [from, -1, 1];
    const says = [say(`magic.step.${ruling.name}`, { number, previous, ...where(cell, n) })];
    return {
      step: { move: previous ? move : undefined, blocked: ruling.blocked, rule: ruling.rule },
      says,
    };
  }
  const says = [
    say(cell ? "magic.step.found" : "magic.step.missing", { number, ...where(cell, n) }),
  ];
  if (!ruling) return { step: {}, says };
  says.push(
    say("magic.step.belongs", where(ruling.cell, n)),
    say(`magic.because.${ruling.name}`, { previous }),
  );
  return { step: { rule: ruling.rule, faulty: [ruling.cell] }, says };
}
