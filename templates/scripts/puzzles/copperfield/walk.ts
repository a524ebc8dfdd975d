// Find one real walk, out of all that the checker followed, that ends on a given picture.

import { colourOf } from "../../lib/cells";
import { type Leg, waysFrom } from "../../rules/trace";
import type { Reach } from "./board";

/** Work backwards: each turn's leg starts at the nearest place the finger could have been. */
export function walkTo(picture: number, turns: { moves: number }[], reach: Reach): Leg[] {
  const legs: Leg[] = [];
  let end = picture;
  for (let turn = turns.length; turn >= 1; turn--) {
    const { moves } = turns[turn - 1];
    const route = nearestRoute(end, turn, (colourOf(end, reach.board.n) + moves) % 2, reach);
    legs.push({ moves, route, beside: route.at(-2) ?? waysFrom(reach.board, end, turn)[0] });
    end = route[0];
  }
  return legs.reverse();
}

/** The shortest way to `end` from where the finger, on `colour`, may have begun the turn. */
function nearestRoute(end: number, turn: number, colour: number, { board, reachedIn }: Reach) {
  const towardsEnd = new Map([[end, end]]);
  let picture = end;
  // A Map's iterator also visits what is added meanwhile, which makes it a queue.
  for (picture of towardsEnd.keys()) {
    if (reachedIn[picture] < turn && colourOf(picture, board.n) === colour) break;
    for (const way of waysFrom(board, picture, turn)) {
      if (!towardsEnd.has(way)) towardsEnd.set(way, picture);
    }
  }
  const route = [picture];
  while (picture !== end) {
    picture = towardsEnd.get(picture) ?? end;
    route.push(picture);
  }
  return route;
}
