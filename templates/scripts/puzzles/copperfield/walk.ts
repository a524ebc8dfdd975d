// Find one real walk, out of all that the checker followed, that ends on a given picture.

import { colourOf } from "../../lib/cells";
import { type Leg, waysFrom } from "../../rules/trace";
import type { Reach } from "./board";

/** Work backwards: each turn's leg starts at the nearest place the finger could have been. */
export function walkTo(picture: number, turns: { moves: number }[], reach: Reach): Leg[] {
  const { board, reachedIn } = reach;
  const legs: Leg[] = [];
  let end = picture;
  for (let turn = turns.length; turn >= 1; turn--) {
    const ways = (from: number) => waysFrom(board, from, turn);
    const { moves } = turns[turn - 1];
    const colour = (colourOf(end, board.n) + moves) % 2;
    const isStart = (start: number) =>
      reachedIn[start] < turn && colourOf(start, board.n) === colour;
    const route = nearestRoute(end, isStart, ways);
    const beside = route.length > 1 ? route[route.length - 2] : ways(end)[0];
    legs.push({ moves, route, beside });
    end = route[0];
  }
  return legs.reverse();
}

function nearestRoute(
  end: number,
  isStart: (picture: number) => boolean,
  ways: (picture: number) => number[],
): number[] {
  const towardsEnd = new Map([[end, end]]);
  let picture = end;
  // A Map's iterator also visits what is added meanwhile, which makes it a queue.
  for (picture of towardsEnd.keys()) {
    if (isStart(picture)) break;
    for (const way of ways(picture)) {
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
