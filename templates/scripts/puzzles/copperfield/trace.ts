// A game told turn by turn, as far as the plan holds.

import { fingersIn, type Step, type Trace } from "../../board/trace";
import { say, together } from "../../lib/words";
import { rising } from "./board";
import { FEW, type Playout } from "./playout";
import type { Played } from "./walk";

export function traceOf({ board, turns, fault }: Playout): { trace: Trace; captions: string[] } {
  const { n, at } = board;
  const steps: Step[] = [];
  const sentences: string[][] = [];
  let left = n * n;
  for (const [index, played] of turns.entries()) {
    const turn = { ...played }; // works out its fingers once
    left -= turn.removed.length;
    const step: Step = { moves: turn.moves, fingers: turn.fingers, leg: fault?.walk?.[index] };
    const says = [whereTheFingerIs(turn), whatGoes(turn)];
    if (fault?.turn !== index + 1) {
      says.push(whyItIsSafe(turn), whatIsLeft(turn, left));
      if (turn.stranded && left > 1) step.faulty = [turn.stranded];
    }
    steps.push(step);
    sentences.push(says);
  }
  if (fault) {
    // A fault that came before the finger moved is a step of its own.
    if ((fault.turn ?? 1) > steps.length) {
      steps.push({});
      sentences.push([]);
    }
    sentences[steps.length - 1].push(...fault.why);
    if (fault.cells?.length) steps[steps.length - 1].faulty = fault.cells;
  }
  const trace = { n, fills: false, numbers: null, at, sums: [], steps };
  return { trace, captions: sentences.map(together) };
}

export function colourName(colour: number): string {
  return say(colour ? "copperfield.dark" : "copperfield.light");
}

export function whereTheFingerIs(
  turn: Pick<Played, "moves" | "fingers" | "places" | "fewPlaces">,
): string {
  return say(`copperfield.step.${turn.places <= FEW ? "few-places" : "many-places"}`, {
    moves: turn.moves,
    colour: colourName(turn.fingers[0]),
    count: turn.places,
    pictures: turn.fewPlaces,
  });
}

/** The question between a turn's moves and its removal. */
export function whatMayGo(trace: Trace, turn: number): string {
  const { moves = 0, fingers = [0, ""] } = trace.steps[turn - 1];
  const places = fingersIn(trace, turn);
  const where = whereTheFingerIs({ moves, fingers, places: places.length, fewPlaces: places });
  return together([where, say("player.what-may-go")]);
}

function whatGoes({ removed }: Played): string {
  const count = removed.length;
  if (count <= FEW) return say("copperfield.step.remove-few", { count, pictures: removed });
  const sorted = rising(removed);
  return say("copperfield.step.remove-many", { count, first: sorted[0], last: sorted[count - 1] });
}

function whyItIsSafe({ removed, fingers, tooFar }: Played): string {
  const count = removed.length;
  const [colour, other] = [colourName(fingers[0]), colourName(1 - fingers[0])];
  if (!tooFar) return say("copperfield.step.safe-colour", { count, other });
  if (tooFar === count) return say("copperfield.step.safe-distance", { count });
  return say("copperfield.step.safe-both", { count: tooFar, colour, other });
}

function whatIsLeft(turn: Played, left: number): string {
  if (left === 1) return say("copperfield.step.caught", { picture: turn.fewPlaces[0] });
  if (turn.stranded) return say("copperfield.step.cut-off", { picture: turn.stranded });
  return say("copperfield.step.left", { count: left });
}
