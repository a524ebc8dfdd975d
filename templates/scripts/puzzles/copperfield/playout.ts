// Play a plan against every possible spectator at once. Knows no method.

import { colourOf } from "../../lib/cells";
import { say, type Values } from "../../lib/words";
import type { Answer, Fault } from "../../rules/puzzle";
import { Board, Reach, rising, walkTo } from "./board";

/** As many pictures as a sentence can list. */
export const FEW = 8;

/** What the checker saw in one turn. */
export interface Played {
  moves: number;
  removed: number[];
  /** Of the picture under the finger, after the moves. */
  colour: number;
  /** Those out of its reach. It is called only when the turn is shown, since a plan may be long. */
  beyond(): string;
  /** How many pictures the finger may be on. */
  places: number;
  /** Which, if they are few. */
  fewPlaces: number[];
  /** How many of the removed are safe for lying beyond the finger's reach. */
  tooFar: number;
  /** The pictures where the removal leaves a finger with no neighbour. */
  stranded: number[];
}

export interface Playout {
  board: Board;
  /** Up to the fault, and with it if the finger moved in that turn. */
  turns: Played[];
  /** Where the finger may be after those turns. */
  places: number[];
  /** A plan that is sound so far has the fault `pictures-left`. */
  fault?: Fault;
}

export function legalMoves(n: number, rules: string): { least: number; most: number } {
  if (rules === "neerc") return { least: 2 * n, most: 10_000 };
  return { least: n, most: n <= 100 ? 299 : 1_000_000 };
}

/** The lesson proves this bound. */
export function fewestTurns(n: number, rules: string): number {
  return n === 2 || (rules === "neerc" && n % 2 === 0) ? n : n - 1;
}

export function play(n: number, answer: Answer, rules: string): Playout {
  const board = new Board(n);
  const reach = new Reach(board, [1]);
  const turns: Played[] = [];
  const usedIn = new Map<number, number>(); // the turn that used each K

  function playTurn(turn: number, moves: number, removed: number[]): Fault | undefined {
    function lost(name: string, values: Values, picture?: number, key = name): Fault {
      const why = [say(`copperfield.fault.${key}`, { picture, moves, ...values })];
      const cells = picture && name !== "no-such-picture" ? [picture] : [];
      const isBeaten = picture && name.startsWith("finger-");
      const walk = isBeaten ? walkTo(picture, turns, reach) : undefined;
      return { name, why, line: turn, turn, cells, walk };
    }

    const { least, most } = legalMoves(n, rules);
    if (moves < least || moves > most) return lost("moves-out-of-range", { least, most });
    if (usedIn.has(moves)) return lost("moves-repeated", { earlier: usedIn.get(moves) });
    if (!removed.length) return lost("empty-turn", {});
    const stranded = turns.at(-1)?.stranded ?? [];
    if (stranded.length) {
      return { ...lost("finger-stranded", { earlier: turn - 1 }, stranded[0]), cells: stranded };
    }
    const stray = removed.find((picture) => picture < 1 || picture > n * n);
    if (stray !== undefined) return lost("no-such-picture", { last: n * n }, stray);
    const twice = firstRepeat(board, removed);
    if (twice && !board.at[twice - 1]) return lost("removed-twice", {}, twice, "listed-twice");
    if (twice) return lost("removed-twice", { earlier: board.at[twice - 1] }, twice);

    usedIn.set(moves, turn);
    turns.push(moveAndRemove(reach, turn, moves, removed));
    const hit = removed.find((picture) => reach.places.has(picture));
    return hit ? lost("finger-removed", {}, hit) : undefined;
  }

  let fault: Fault | undefined;
  for (const [index, line] of answer.entries()) {
    fault ??= playTurn(index + 1, line[0], line.slice(1));
  }
  fault ??= picturesLeft(reach, turns);
  return { board, turns, places: rising(reach.places), fault };
}

function moveAndRemove(reach: Reach, turn: number, moves: number, removed: number[]): Played {
  reach.move(turn, moves);
  const { board, colour, places, passed } = reach;
  const isAllReached = places.size + passed.size === board.left;
  const ofItsColour = removed.filter((picture) => colourOf(picture, board.n) === colour).length;
  const areAllTooFar = ofItsColour > 0 && !removed.some((picture) => passed.has(picture));

  board.remove(removed, turn);
  for (const picture of removed) passed.delete(picture);
  const stranded = removed
    .flatMap((picture) => board.beside(picture))
    .filter((picture) => places.has(picture) && !board.beside(picture).length);
  return {
    moves,
    removed,
    colour,
    beyond: () => (isAllReached ? "0" : reach.beyond(turn, colour)),
    places: places.size,
    fewPlaces: places.size <= FEW ? rising(places) : [],
    tooFar: areAllTooFar ? removed.length : ofItsColour,
    stranded: rising(new Set(stranded)),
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

function picturesLeft(reach: Reach, turns: Played[]): Fault | undefined {
  const left = reach.board.remaining();
  if (left.length === 1) return undefined;
  const key = left.length <= FEW ? "pictures-left" : "many-pictures-left";
  const pictures = left.slice(0, FEW);
  const why = [say(`copperfield.fault.${key}`, { count: left.length, pictures })];
  const stranded = turns.at(-1)?.stranded ?? [];
  const [picture] = stranded;
  if (!picture) return { name: "pictures-left", why, cells: left.length <= FEW ? left : [] };
  // No turn is left to fail in, but it is the stranded finger that rules out going on.
  why.unshift(say("copperfield.fault.finger-stranded", { picture, earlier: turns.length }));
  return { name: "pictures-left", why, cells: stranded, walk: walkTo(picture, turns, reach) };
}
