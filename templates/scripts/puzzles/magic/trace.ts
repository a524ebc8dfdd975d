// A square told number by number. It may be anyone's, and wrong.
//
// Where a number belongs always comes from the right square. A rule and its arrow are given only
// where the learner's own board shows what the rule speaks of.

import { where } from "../../lib/cells";
import { counting } from "../../lib/numbers";
import { say, together } from "../../lib/words";
import type { Fault, Telling } from "../../rules/puzzle";
import type { Move, Step } from "../../rules/trace";
import type { Ruling, Square } from "./rules";

interface Told {
  step: Step;
  says: string[];
  /** A figure's short caption, unless that is the last of `says`. */
  gist?: string[];
}

/** There is no `right` square of even size, so its numbers are only pointed out. */
export function traceOf(own: Square, right: Square | undefined, fault: Fault | undefined): Telling {
  const { n, numbers, sum } = own;
  const last = n * n;
  // A number out of range has no step of its own, and appears with the last. 0 is an empty cell.
  const at = numbers.map((number) => (number >= 0 && number <= last ? number : last));
  const filled = counting(last + 1).map((): number[] => []);
  for (const [index, step] of at.entries()) filled[step].push(index + 1);

  const told = counting(last, 1).map((number) =>
    right ? compared(number, filled[number], own, right) : pointedOut(number, filled[number], n),
  );
  if (fault)
    told[last - 1] = {
      step: { faulty: fault.cells },
      says: fault.why,
      gist: fault.why.slice(0, 2),
    };
  else told[last - 1].says.push(say("magic.step.done", { count: last, sum }));
  const sums = own.lineSums();
  const trace = { n, fills: true, numbers, at, sums, steps: told.map(({ step }) => step) };
  const gists = told.map(({ says, gist }) => together(gist ?? says.slice(-1)));
  return { trace, captions: told.map(({ says }) => together(says)), gists };
}

function pointedOut(number: number, filled: number[], n: number): Told {
  return { step: {}, says: naming("magic.step.at", number, filled, n) };
}

function compared(number: number, filled: number[], own: Square, right: Square): Told {
  const { n } = own;
  const ruling = right.ruling(number);
  const isShown = showsTheReason(number, ruling, own, right);
  if (!filled.includes(ruling.cell)) return astray(number, filled, n, ruling, isShown);
  const strays = filled.filter((cell) => cell !== ruling.cell);
  const key = `magic.step.${isShown ? ruling.name : "in-place"}`;
  const says = naming(key, number, [ruling.cell, ...strays], n);
  const faulty = strays.length ? strays : undefined;
  if (!isShown) return { step: { faulty }, says };
  const move = moveTo(ruling.cell, right.cells[number - 1], n);
  return { step: { move, blocked: ruling.blocked, rule: ruling.rule, faulty }, says };
}

/** Is what the rule says of the right square true of the learner's board as well? */
function showsTheReason(number: number, ruling: Ruling, own: Square, right: Square): boolean {
  if (number > 1 && own.holds(right.cells[number - 1]) !== number - 1) return false;
  if (ruling.blocked) return own.isTaken(ruling.blocked, number);
  return ruling.rule !== 4 || !own.isTaken(ruling.cell, number);
}

export function moveTo(cell: number, previous: number, n: number): Move | undefined {
  if (!previous) return undefined;
  return cell === previous + n ? [previous, 1, 0] : [previous, -1, 1];
}

function astray(number: number, filled: number[], n: number, ruling: Ruling, isShown: boolean) {
  const says = naming("magic.step.found", number, filled, n);
  says.push(say("magic.step.belongs", where(ruling.cell, n)));
  const gist = [says[0], ...says.slice(-1)];
  if (isShown) says.push(say(`magic.because.${ruling.name}`, { previous: number - 1 }));
  return { step: { rule: isShown ? ruling.rule : undefined, faulty: [ruling.cell] }, says, gist };
}

/** Names the first cell that holds a number, in the words of `key`, and a second if there is one. */
function naming(key: string, number: number, [first, second]: number[], n: number): string[] {
  if (!first) return [say("magic.step.missing", { number })];
  const says = [say(key, { number, previous: number - 1, ...where(first, n) })];
  if (second) says.push(say("magic.step.again", { number, ...where(second, n) }));
  return says;
}
