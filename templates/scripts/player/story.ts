// What a player plays, and the order of its moments. A turn has two beats, the moves and then
// the removal, so that a teacher can stop between them and ask what may go.

import { type Scene, sceneOf, sceneOfMoves } from "../board/scene";
import type { Attempt, Position } from "../lib/fragments";
import { clamp } from "../lib/numbers";
import { say } from "../lib/words";
import type { Puzzle, Verdict } from "../rules/puzzle";
import type { Leg, Trace } from "../rules/trace";

export interface Story {
  puzzle: string;
  trace: Trace;
  caption(position: Position): string;
  /** Does the trace stop at a fault, before the answer's own end? */
  isCutShort?: boolean;
  /** A step's picture and name, where the trace cannot tell them. */
  scene?(step: number): Scene;
  counter?(step: number): string;
}

export const START: Position = { step: 0 };

/** `told` gives the caption of each whole step. */
export function storyAbout(puzzle: Puzzle, trace: Trace, told: (step: number) => string): Story {
  function caption({ step, beforeRemoval }: Position): string {
    if (step === 0) return puzzle.opening(trace.n);
    return beforeRemoval && puzzle.firstBeat ? puzzle.firstBeat(trace, step) : told(step);
  }
  return { puzzle: puzzle.name, trace, caption };
}

/** The story of a checked answer, if it can be drawn. */
export function storyOf(puzzle: Puzzle, { trace, captions, turn }: Verdict): Story | null {
  if (!trace) return null;
  return { ...storyAbout(puzzle, trace, (step) => captions[step - 1]), isCutShort: turn !== null };
}

/** An answer with the short captions that a figure has, if it can be drawn. */
export function storyInShort(puzzle: Puzzle, { n, answer, rules }: Attempt): Story | null {
  const { fault, tell } = puzzle.review(n, answer, rules);
  if (!tell) return null;
  const { trace, captions, gists = captions } = tell();
  const story = storyAbout(puzzle, trace, (step) => gists[step - 1]);
  return { ...story, isCutShort: Boolean(fault?.turn) };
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

export function counterAt(story: Story, step: number): string {
  const { puzzle, trace, isCutShort } = story;
  if (story.counter) return story.counter(step);
  if (step === 0) return say("player.start");
  const key = isCutShort ? "step-name" : "step-of";
  return say(`${puzzle}.${key}`, { step, steps: trace.steps.length });
}

/** `move` is how far the losing walk, if there is one, has come in this turn. */
export function sceneAt(trace: Trace, position: Position, move = position.move ?? Infinity): Scene {
  const { step } = position;
  const leg = trace.steps[step - 1]?.leg;
  const scene = position.beforeRemoval ? sceneOfMoves(trace, step) : sceneOf(trace, step);
  if (leg && position.beforeRemoval && move < leg.moves) scene.fingers = [];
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

/** The move to show after this one. The middle of a long spell of rocking is skipped. */
export function nextMove({ route, moves }: Leg, move: number): number {
  return move === route.length + 1 ? Math.max(move + 1, moves - 1) : move + 1;
}
