// What a player plays, and the order of its moments. A turn has two beats, the moves and then
// the removal, so that a teacher can stop between them and ask what may go.

import { beforeRemoval, type Scene, sceneOf } from "../board/scene";
import { fingersIn, type Leg, type Trace } from "../board/trace";
import type { Position } from "../lib/fragments";
import { clamp } from "../lib/numbers";
import { say, together } from "../lib/words";
import { whereTheFingerIs } from "../puzzles/copperfield/trace";
import type { Judged } from "../puzzles/review";

export interface Story {
  puzzle: string;
  trace: Trace;
  /** Of a step from 1. */
  caption(step: number): string;
  /** Does the trace stop at a fault, before the answer's own end? */
  isCutShort?: boolean;
}

export const START: Position = { step: 0 };

/** The story of a checked answer, if it can be drawn. */
export function storyOf(puzzle: string, { trace, captions, turn }: Judged): Story | null {
  if (!trace) return null;
  return { puzzle, trace, caption: (step) => captions[step - 1], isCutShort: turn !== null };
}

/** The nearest position that the trace has. */
export function settled({ steps }: Trace, wanted: Position): Position {
  const step = clamp(wanted.step, 0, steps.length);
  const hasTwoBeats = step === wanted.step && Boolean(steps[step - 1]?.fingers);
  return wanted.beforeRemoval && hasTwoBeats ? { step, beforeRemoval: true } : { step };
}

export function after(trace: Trace, { step, beforeRemoval }: Position): Position {
  return beforeRemoval ? { step } : settled(trace, { step: step + 1, beforeRemoval: true });
}

export function before(trace: Trace, { step, beforeRemoval }: Position): Position {
  const firstBeat = settled(trace, { step, beforeRemoval: true });
  return firstBeat.beforeRemoval && !beforeRemoval ? firstBeat : settled(trace, { step: step - 1 });
}

export function isEnd({ steps }: Trace, { step, beforeRemoval }: Position): boolean {
  return step === steps.length && !beforeRemoval;
}

export function counterAt({ puzzle, trace, isCutShort }: Story, step: number): string {
  if (step === 0) return say("player.start");
  const key = isCutShort ? "step-name" : "step-of";
  return say(`${puzzle}.${key}`, { step, steps: trace.steps.length });
}

export function captionAt(story: Story, { step, beforeRemoval }: Position): string {
  const { puzzle, trace } = story;
  if (step === 0) {
    // The four rules are for odd squares only.
    const key = puzzle === "magic" && trace.n % 2 === 0 ? "start-other-size" : "start";
    const last = trace.n ** 2;
    return say(`${puzzle}.${key}`, { n: trace.n, last, count: last });
  }
  const { moves = 0, fingers } = trace.steps[step - 1];
  if (!beforeRemoval || !fingers) return story.caption(step);
  const places = fingersIn(trace, step);
  const where = whereTheFingerIs({ moves, fingers, places: places.length, fewPlaces: places });
  return together([where, say("player.what-may-go")]);
}

/** `move` is how far the losing walk, if there is one, has come in this turn. */
export function sceneAt(trace: Trace, position: Position, move = Infinity): Scene {
  const { step } = position;
  const leg = trace.steps[step - 1]?.leg;
  let scene = sceneOf(trace, step);
  if (position.beforeRemoval) {
    const isUnderWay = leg && move < leg.moves;
    scene = { ...beforeRemoval(scene), fingers: isUnderWay ? [] : fingersIn(trace, step) };
  }
  // A stranded finger has no leg in this turn, and stays where the last one ended.
  if (!leg) return { ...scene, spectator: trace.steps[step - 2]?.leg?.route.at(-1) };
  const made = Math.min(move, leg.moves);
  const spectator = fingerAfter(leg, made);
  return { ...scene, spectator, focus: spectator, route: leg.route.slice(0, made + 1) };
}

export function fingerAfter({ route, beside }: Leg, move: number): number {
  const spare = move - (route.length - 1);
  if (spare <= 0) return route[move];
  return spare % 2 ? beside : route[route.length - 1];
}

/** A long spell of rocking is cut short. */
export function nextMove({ route, moves }: Leg, move: number): number {
  return move === route.length + 1 ? Math.max(move + 1, moves - 1) : move + 1;
}
