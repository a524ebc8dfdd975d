// A plan told turn by turn, as far as it holds.

import { colourOf } from "../../lib/cells";
import { say, together } from "../../lib/words";
import type { Telling } from "../../rules/puzzle";
import { fingersIn, type Step, type Trace } from "../../rules/trace";
import { rising } from "./board";
import { FEW, fewestTurns, type Played, type Playout } from "./playout";

export function traceOf({ board, turns, fault }: Playout): Telling {
  const { n, at } = board;
  const steps: Step[] = [];
  const sentences: string[][] = [];
  const gists: string[] = [];
  let left = n * n;
  for (const [index, turn] of turns.entries()) {
    const { moves, colour } = turn;
    left -= turn.removed.length;
    const step: Step = { moves, fingers: [colour, turn.beyond()], leg: fault?.walk?.[index] };
    const says = [whereTheFingerIs(moves, colour, turn.fewPlaces, turn.places), whatGoes(turn)];
    const gist = [movesAndRemoval(turn)];
    if (fault?.turn !== index + 1) {
      const [safety, outcome] = [whyItIsSafe(turn), whatIsLeft(turn, left)];
      says.push(safety);
      // The fault `pictures-left` lists what is left, so its step does not say it too.
      if (fault?.name !== "pictures-left" || index < turns.length - 1) says.push(outcome);
      gist.push(turn.stranded.length ? outcome : safety);
      if (turn.stranded.length && left > 1) step.faulty = turn.stranded;
    }
    steps.push(step);
    sentences.push(says);
    gists.push(together(gist));
  }
  if (fault) {
    // A fault that came before the finger moved is a step of its own.
    if ((fault.turn ?? 1) > steps.length) {
      steps.push({});
      sentences.push([]);
    }
    sentences[steps.length - 1].push(...fault.why);
    gists[steps.length - 1] = fault.why[0];
    if (fault.cells?.length) steps[steps.length - 1].faulty = fault.cells;
  }
  const trace = { n, fills: false, numbers: null, at, sums: [], steps };
  return { trace, captions: sentences.map(together), gists };
}

/** For a plan that works. */
export function praiseFor({ board, turns, places }: Playout, rules: string): string[] {
  const values = { picture: places[0], turns: turns.length, fewest: fewestTurns(board.n, rules) };
  const length = values.turns === values.fewest ? "fewest" : "longer";
  return [say("copperfield.accepted", values), say(`copperfield.${length}`, values)];
}

export function colourName(colour: number): string {
  return say(colour ? "copperfield.dark" : "copperfield.light");
}

/** `pictures` need name the places only if they are few. */
export function whereTheFingerIs(moves: number, colour: number, pictures: number[], count: number) {
  const key = count <= FEW ? "few-places" : "many-places";
  return say(`copperfield.step.${key}`, { moves, colour: colourName(colour), count, pictures });
}

/** The question between a turn's moves and its removal. */
export function whatMayGo(trace: Trace, turn: number): string {
  const { moves = 0 } = trace.steps[turn - 1];
  const places = fingersIn(trace, turn);
  const where = whereTheFingerIs(moves, colourOf(places[0], trace.n), places, places.length);
  return together([where, say("player.what-may-go")]);
}

function whatGoes({ removed }: Played): string {
  const count = removed.length;
  if (count <= FEW) return say("copperfield.step.remove-few", { count, pictures: removed });
  const sorted = rising(removed);
  return say("copperfield.step.remove-many", { count, first: sorted[0], last: sorted[count - 1] });
}

function movesAndRemoval({ moves, removed: pictures }: Played): string {
  const count = pictures.length;
  return say(`copperfield.step.gist-${count <= FEW ? "few" : "many"}`, { moves, count, pictures });
}

function whyItIsSafe({ removed, colour, tooFar }: Played): string {
  const count = removed.length;
  const [own, other] = [colourName(colour), colourName(1 - colour)];
  if (!tooFar) return say("copperfield.step.safe-colour", { count, other });
  if (tooFar === count) return say("copperfield.step.safe-distance", { count });
  return say("copperfield.step.safe-both", { count: tooFar, colour: own, other });
}

function whatIsLeft(turn: Played, left: number): string {
  if (left === 1) return say("copperfield.step.caught", { picture: turn.fewPlaces[0] });
  const pictures = turn.stranded;
  const count = pictures.length;
  if (!count) return say("copperfield.step.left", { count: left });
  if (count === 1) return say("copperfield.step.cut-off", { picture: pictures[0] });
  return say(`copperfield.step.cut-off-${count <= FEW ? "few" : "many"}`, { count, pictures });
}
