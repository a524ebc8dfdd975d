// The board at rest, and in motion. A film is a list of frames, after which it comes to rest.

import { bareScene, chessboard, type Scene, sceneOf } from "../../../board/scene";
import { PALETTE } from "../../../board/style";
import { colourOf } from "../../../lib/cells";
import { counting } from "../../../lib/numbers";
import { say } from "../../../lib/words";
import { nextMove, sceneAt } from "../../../player/story";
import type { Leg } from "../../../rules/trace";
import type { Playout } from "../playout";
import { traceOf } from "../trace";
import { glidingRings, sparks, vanishingTiles } from "./effects";
import { isOver, type View } from "./standing";

export interface Frame {
  scene: Scene;
  ms: number;
  /** SVG to lay over the scene. */
  effect?: string;
  ticker?: string;
}

const MS = { move: 340, spread: 2600, vanish: 450, sparks: 1400, pause: 600, earlierTurns: 3000 };
/** Of the moves that reach nothing new, no more than about this many are shown. */
const IDLE_MOVES = 4;
/** Places on the colour ramp: teal, violet, gold and blue. Red would look like a removal. */
const ISLAND_SHADES = [1, 0.6, 0, 0.8];

export function restingScene(view: View): Scene {
  const { kind, playout } = view.standing;
  if (!isOver(view.standing)) return playingScene(view);
  const { trace } = traceOf(playout);
  if (kind === "won") return { ...sceneOf(trace, null), boxed: [], spectator: playout.places[0] };
  return sceneAt(trace, { step: playout.fault?.walk?.length ?? trace.steps.length });
}

function playingScene({ state, standing, showsPlaces, reach, islands }: View): Scene {
  const { n, plan, marked, isNamed } = state;
  const { playout } = standing;
  const tiles = playout.board.at.map((turn, index) => (turn ? "" : chessboard(index + 1, n)));
  for (const [index, island] of islands.entries()) {
    for (const picture of island) tiles[picture - 1] = islandColour(index, colourOf(picture, n));
  }
  for (const picture of marked) tiles[picture - 1] = PALETTE.REMOVED[colourOf(picture, n)];
  const isAtTheStart = !plan.length && !isNamed;
  const fingers = showsPlaces || isAtTheStart ? (reach ?? playout.places) : [];
  return { ...bareScene(n, tiles), crossed: marked, fingers };
}

function islandColour(index: number, colour: number): string {
  const ramp = colour ? PALETTE.RAMP : PALETTE.PALE_RAMP;
  return ramp[Math.round(ISLAND_SHADES[index % ISLAND_SHADES.length] * (ramp.length - 1))];
}

/** The places spread, move by move. */
export function spreadFilm(view: View): Frame[] {
  if (!view.reach) return [];
  const { board, places: starts } = view.standing.playout;
  const { moves } = view.state;
  const placesAfter = (move: number) => board.after(move, starts);
  let growing = 0; // the moves after which the finger reaches nothing new
  while (placesAfter(growing + 2).length > placesAfter(growing).length) growing++;
  // Moves are left out in pairs, so that the colours still alternate.
  const skipped = 2 * Math.max(0, Math.floor((moves - growing - IDLE_MOVES) / 2));
  const count = moves - skipped;
  const scene = { ...restingScene({ ...view, islands: view.standing.islands }), fingers: [] };
  return counting(count, 1).map((shown) => {
    // The count jumps over the skipped moves, to end on K.
    const move = shown > count - 2 ? shown + skipped : shown;
    return {
      scene,
      ms: Math.min(MS.move, MS.spread / count),
      effect: glidingRings(placesAfter(move - 1), board),
      ticker: say("design.move", { move, moves }),
    };
  });
}

/** What the turn that has just ended leads to. */
export function endingFilm(view: View): Frame[] {
  const { kind, playout } = view.standing;
  if (kind === "lost") return walkFilm(playout);
  const scene = restingScene(view);
  if (kind === "won") return [{ scene, ms: MS.sparks, effect: sparks(playout.places[0], scene.n) }];
  const removed = playout.turns.at(-1)?.removed ?? [];
  return [{ scene, ms: MS.vanish, effect: vanishingTiles(removed, scene.n) }];
}

/** The walk that beats a plan, from picture 1. It hurries through the turns before the last. */
export function walkFilm(playout: Playout): Frame[] {
  const { trace } = traceOf(playout);
  const turns = (playout.fault?.walk ?? []).map((leg, index) => {
    const step = index + 1;
    const walking = movesShown(leg).map((move) => ({
      scene: { ...sceneAt(trace, { step, beforeRemoval: true }, move), fingers: [] },
      ms: MS.move,
      ticker: say("design.walk", { step, move, moves: leg.moves }),
    }));
    const scene = { ...sceneAt(trace, { step }), fingers: [] };
    return [...walking, { ...walking[walking.length - 1], scene, ms: MS.pause }];
  });
  const last = turns.pop() ?? [];
  const earlier = turns.flat();
  const hurried = MS.earlierTurns / earlier.length;
  return [...earlier.map((frame) => ({ ...frame, ms: Math.min(frame.ms, hurried) })), ...last];
}

function movesShown(leg: Leg): number[] {
  const shown = [0];
  while (shown[shown.length - 1] < leg.moves) shown.push(nextMove(leg, shown[shown.length - 1]));
  return shown;
}
