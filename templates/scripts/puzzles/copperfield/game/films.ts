// The board at rest, and in motion. A film is a list of shots, after which it comes to rest.

import { bareScene, chessboard, type Scene, sceneOf } from "../../../board/scene";
import { centre } from "../../../board/shapes";
import { PALETTE, UNIT } from "../../../board/style";
import { colourOf, place } from "../../../lib/cells";
import { counting } from "../../../lib/numbers";
import { say } from "../../../lib/words";
import { nextMove, sceneAt } from "../../../player/story";
import type { Leg } from "../../../rules/trace";
import type { Board } from "../board";
import type { Playout } from "../playout";
import { traceOf } from "../trace";
import { isOver, type View } from "./standing";

export interface Shot {
  scene: Scene;
  ms: number;
  /** SVG over the scene, in its units, which game.css sets in motion. */
  effect?: string;
  ticker?: string;
}

const MS = { move: 340, spread: 2600, vanish: 450, sparks: 1400, pause: 600, earlierTurns: 3000 };
/** Of the moves that reach nothing new, no more than about this many are shown. */
const IDLE_MOVES = 4;
/** Places on the colour ramp: teal, violet, gold and blue. Red would look like a removal. */
const ISLAND_SHADES = [1, 0.6, 0, 0.8];
const SPARKS = 18;
const STAR = "M0-2Q0 0 2 0Q0 0 0 2Q0 0-2 0Q0 0 0-2";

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
export function spreadFilm(view: View): Shot[] {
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
export function endingFilm(view: View): Shot[] {
  const { kind, playout } = view.standing;
  if (kind === "lost") return walkFilm(playout);
  const scene = restingScene(view);
  if (kind === "won") return [{ scene, ms: MS.sparks, effect: sparks(playout.places[0], scene.n) }];
  const removed = playout.turns.at(-1)?.removed ?? [];
  return [{ scene, ms: MS.vanish, effect: vanishingTiles(removed, scene.n) }];
}

/** The walk that beats a plan, from picture 1. It hurries through the turns before the last. */
export function walkFilm(playout: Playout): Shot[] {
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
  return [...earlier.map((shot) => ({ ...shot, ms: Math.min(shot.ms, hurried) })), ...last];
}

function movesShown(leg: Leg): number[] {
  const shown = [0];
  while (shown[shown.length - 1] < leg.moves) shown.push(nextMove(leg, shown[shown.length - 1]));
  return shown;
}

/** Each ring divides, and goes to every neighbour. */
function glidingRings(places: number[], board: Board): string {
  const { n } = board;
  const rings = places.flatMap((from) =>
    board.beside(from).map((to) => {
      const [[row, column], [toRow, toColumn]] = [place(from, n), place(to, n)];
      const style = offset(column - toColumn, row - toRow);
      return on(to, n, `<circle class="gliding" r="${0.42 * UNIT}" style="${style}"/>`);
    }),
  );
  const pen = `fill="none" stroke="${PALETTE.FINGER}" stroke-width="${0.07 * UNIT}"`;
  return `<g ${pen}>${rings.join("")}</g>`;
}

function vanishingTiles(pictures: number[], n: number): string {
  const square = `M${-UNIT / 2} ${-UNIT / 2}h${UNIT}v${UNIT}h${-UNIT}z`;
  const tile = (picture: number) =>
    `<path class="vanishing" fill="${PALETTE.REMOVED[colourOf(picture, n)]}" d="${square}"/>`;
  return pictures.map((picture) => on(picture, n, tile(picture))).join("");
}

function sparks(picture: number, n: number): string {
  const colours = [PALETTE.ALERT, PALETTE.FINGER, PALETTE.PAPER];
  const stars = counting(SPARKS).map((index) => {
    const angle = (2 * Math.PI * index) / SPARKS;
    const reach = index % 2 ? 1.3 : 2.1;
    const style = offset(reach * Math.cos(angle), reach * Math.sin(angle));
    return `<path class="spark" fill="${colours[index % 3]}" d="${STAR}" style="${style}"/>`;
  });
  return on(picture, n, `<g transform="scale(${n / 4})">${stars.join("")}</g>`);
}

/** With the origin in the middle of a picture. */
function on(picture: number, n: number, shapes: string): string {
  const [x, y] = centre(picture, n).map((cells) => cells * UNIT);
  return `<g transform="translate(${x} ${y})">${shapes}</g>`;
}

function offset(right: number, down: number): string {
  return `--x:${(right * UNIT).toFixed(1)}px;--y:${(down * UNIT).toFixed(1)}px`;
}
