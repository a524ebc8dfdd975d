// Play a plan against every possible spectator at once. Knows no method.

import { colourOf } from "../../lib/cells";
import { say, type Values } from "../../lib/words";
import type { Answer, Fault } from "../review";
import { Board } from "./board";
import { type Played, walkTo } from "./walk";

/** As many pictures as a sentence can list. */
export const FEW = 8;

export interface Game {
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

export function play(n: number, answer: Answer, rules: string): Game {
  const game: Game = { board: new Board(n), turns: [], places: [1] };
  for (const line of answer) {
    const fault = playTurn(game, line[0], line.slice(1), rules);
    if (fault) return { ...game, fault };
  }
  return { ...game, fault: picturesLeft(game.board) };
}

function playTurn(game: Game, moves: number, removed: number[], rules: string): Fault | undefined {
  const { board, turns } = game;
  const { n } = board;
  const turn = turns.length + 1;

  function lost(name: string, values: Values, picture?: number, key = name): Fault {
    const why = [say(`copperfield.fault.${key}`, { picture, moves, ...values })];
    const cells = picture && name !== "no-such-picture" ? [picture] : [];
    const walk = picture && name.startsWith("finger-") ? walkTo(picture, board, turns) : undefined;
    return { name, why, line: turn, turn, picture, cells, walk };
  }

  const { least, most } = legalMoves(n, rules);
  if (moves < least || moves > most) return lost("moves-out-of-range", { least, most });
  const earlier = turns.findIndex((played) => played.moves === moves) + 1;
  if (earlier) return lost("moves-repeated", { earlier });
  if (!removed.length) return lost("empty-turn", {});
  const stranded = turns.at(-1)?.stranded;
  if (stranded) return lost("finger-stranded", { earlier: turn - 1 }, stranded);
  const stray = removed.find((picture) => picture < 1 || picture > n * n);
  if (stray !== undefined) return lost("no-such-picture", { last: n * n }, stray);
  const twice = firstRepeat(board, removed);
  if (twice && !board.at[twice - 1]) return lost("removed-twice", {}, twice, "listed-twice");
  if (twice) return lost("removed-twice", { earlier: board.at[twice - 1] }, twice);

  const { places, fingers, touched } = board.after(moves, game.places);
  const ofItsColour = removed.filter((picture) => colourOf(picture, n) === fingers[0]);
  const areAllTooFar = ofItsColour.length > 0 && removed.every((picture) => !touched[picture]);
  board.remove(removed, turn);
  game.places = places;
  turns.push({
    moves,
    removed,
    fingers,
    places: places.length,
    fewPlaces: places.length <= FEW ? places : [],
    tooFar: areAllTooFar ? removed.length : ofItsColour.length,
    stranded: places.find((picture) => !board.beside(picture).length) ?? 0,
  });
  const hit = ofItsColour.find((picture) => touched[picture]);
  return hit ? lost("finger-removed", {}, hit) : undefined;
}

/** The first picture that is gone already, or is named for a second time. */
function firstRepeat(board: Board, removed: number[]): number | undefined {
  const named = new Set<number>();
  for (const picture of removed) {
    if (board.at[picture - 1] || named.has(picture)) return picture;
    named.add(picture);
  }
}

function picturesLeft(board: Board): Fault | undefined {
  const left = board.remaining();
  if (left.length === 1) return undefined;
  const key = left.length <= FEW ? "pictures-left" : "many-pictures-left";
  const values = { count: left.length, pictures: left.slice(0, FEW) };
  return { name: "pictures-left", why: [say(`copperfield.fault.${key}`, values)] };
}
