// A next turn that keeps the game winnable.
//
// Choose a centre, and keep only the pictures that are no further from it than the finger may be.
// What stays is in one piece. Each later odd K takes the finger off the outermost layer, which
// can then go, so the radius is the number of turns that finish the trick. Some centre always
// has a picture to remove, since one parity of K or the other clears its outermost layer.

import type { Playout } from "../playout";
import { distancesFrom } from "./standing";
import { freeMoves, type State } from "./state";

export interface Hint {
  moves: number;
  removed: number[];
  centre: number;
  radius: number;
}

/** The turn with the least radius, for a game that is open. In a tie, the player's own K wins. */
export function hintFor(state: State, playout: Playout): Hint {
  // A larger K of the same parity can only spread the finger further.
  const free = freeMoves(state);
  const least = [0, 1].flatMap((parity) => free.find((moves) => moves % 2 === parity) ?? []);
  return [state.moves, ...least]
    .flatMap((moves) => turnsWith(moves, playout))
    .filter(({ removed }) => removed.length)
    .reduce((best, hint) => (hint.radius < best.radius ? hint : best));
}

/** One for each centre. */
function turnsWith(moves: number, { board, places: starts }: Playout): Hint[] {
  const places = board.after(moves, starts);
  const remaining = board.remaining();
  return [...distancesFrom(places[0], board).keys()].map((centre) => {
    const distances = distancesFrom(centre, board);
    const distance = (picture: number) => distances.get(picture) ?? Infinity;
    const radius = Math.max(...places.map(distance));
    const removed = remaining.filter((picture) => distance(picture) > radius);
    return { moves, removed, centre, radius };
  });
}
