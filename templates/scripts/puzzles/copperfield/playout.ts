// Play a plan against every possible spectator at once. Knows no method.

import type { Fingers } from "../../board/trace";
import { colourOf } from "../../lib/cells";
import { say, type Values } from "../../lib/words";
import type { Answer, Fault } from "../review";
import { Board, rising } from "./board";
import { Search } from "./reach";
import { legalMoves } from "./rules";
import { type Played, walkTo } from "./walk";

/** As many pictures as a sentence can list. */
export const FEW = 8;

export interface Playout {
  board: Board;
  /** Up to the fault, and with it if the finger moved in that turn. */
  turns: Played[];
  /** Where the finger may be after those turns. */
  places: number[];
  /** A plan that is sound so far has the fault `pictures-left`. */
  fault?: Fault;
}

/** A playout under way. */
interface Playing extends Pick<Playout, "board" | "turns"> {
  rules: string;
  search: Search;
  /** The turn that used each K. */
  used: Map<number, number>;
  left: number;
}

export function play(n: number, answer: Answer, rules: string): Playout {
  const board = new Board(n);
  const search = new Search(board, [1]);
  const playout: Playing = { board, turns: [], rules, search, used: new Map(), left: n * n };
  let fault: Fault | undefined;
  for (const line of answer) {
    fault = playTurn(playout, line[0], line.slice(1));
    if (fault) break;
  }
  fault ??= picturesLeft(playout);
  return { board, turns: playout.turns, places: rising(search.places), fault };
}

function playTurn(playout: Playing, moves: number, removed: number[]): Fault | undefined {
  const { board, turns, rules, search, used } = playout;
  const { n } = board;
  const turn = turns.length + 1;

  function lost(name: string, values: Values, picture?: number, key = name): Fault {
    const why = [say(`copperfield.fault.${key}`, { picture, moves, ...values })];
    const cells = picture && name !== "no-such-picture" ? [picture] : [];
    const walk = picture && name.startsWith("finger-") ? walkTo(picture, turns, search) : undefined;
    return { name, why, line: turn, turn, picture, cells, walk };
  }

  const { least, most } = legalMoves(n, rules);
  if (moves < least || moves > most) return lost("moves-out-of-range", { least, most });
  const earlier = used.get(moves);
  if (earlier) return lost("moves-repeated", { earlier });
  if (!removed.length) return lost("empty-turn", {});
  const stranded = turns.at(-1)?.stranded;
  if (stranded) return lost("finger-stranded", { earlier: turn - 1 }, stranded);
  const stray = removed.find((picture) => picture < 1 || picture > n * n);
  if (stray !== undefined) return lost("no-such-picture", { last: n * n }, stray);
  const twice = firstRepeat(board, removed);
  if (twice && !board.at[twice - 1]) return lost("removed-twice", {}, twice, "listed-twice");
  if (twice) return lost("removed-twice", { earlier: board.at[twice - 1] }, twice);

  used.set(moves, turn);
  turns.push(moveAndRemove(playout, moves, removed));
  const hit = removed.find((picture) => search.places.has(picture));
  return hit ? lost("finger-removed", {}, hit) : undefined;
}

function moveAndRemove(playout: Playing, moves: number, removed: number[]): Played {
  const { board, search } = playout;
  const turn = playout.turns.length + 1;
  search.move(turn, moves);
  const { colour, places, passed } = search;
  const isAllReached = places.size + passed.size === playout.left;
  const ofItsColour = removed.filter((picture) => colourOf(picture, board.n) === colour).length;
  const areAllTooFar = ofItsColour > 0 && !removed.some((picture) => passed.has(picture));

  board.remove(removed, turn);
  for (const picture of removed) passed.delete(picture);
  playout.left -= removed.length;
  const stranded = removed
    .flatMap((picture) => board.beside(picture))
    .filter((picture) => places.has(picture) && !board.beside(picture).length);
  return {
    moves,
    removed,
    get fingers(): Fingers {
      return isAllReached ? [colour, "0"] : search.fingersIn(turn, colour);
    },
    places: places.size,
    fewPlaces: places.size <= FEW ? rising(places) : [],
    tooFar: areAllTooFar ? removed.length : ofItsColour,
    stranded: rising(stranded)[0] ?? 0,
  };
}

/** The first picture that is gone already, or is named for a second time. */
function firstRepeat(board: Board, removed: number[]): number | undefined {
  const named = new Set<number>();
  for (const picture of removed) {
    if (board.at[picture - 1] || named.has(picture)) return picture;
    named.add(picture);
  }
}

function picturesLeft({ board, turns, search }: Playing): Fault | undefined {
  const left = board.remaining();
  if (left.length === 1) return undefined;
  const key = left.length <= FEW ? "pictures-left" : "many-pictures-left";
  const pictures = left.slice(0, FEW);
  const why = [say(`copperfield.fault.${key}`, { count: left.length, pictures })];
  const picture = turns.at(-1)?.stranded;
  if (!picture) return { name: "pictures-left", why, cells: left.length <= FEW ? left : [] };
  // No turn is left to fail in, but it is the stranded finger that rules out going on.
  why.unshift(say("copperfield.fault.finger-stranded", { picture, earlier: turns.length }));
  const walk = walkTo(picture, turns, search);
  return { name: "pictures-left", why, picture, cells: [picture], walk };
}
