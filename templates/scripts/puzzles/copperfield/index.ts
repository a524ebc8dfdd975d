// David Copperfield's trick, SGU 109.

import { say } from "../../lib/words";
import type { Answer, Lines, Puzzle, Review } from "../../rules/puzzle";
import { play } from "./playout";
import { praiseFor, traceOf, whatMayGo } from "./trace";

/**
 * The game's boards. Up to 12 a thumb can hit each picture on a phone. And K cannot run out: a
 * plan has at most 143 turns, and the judge allows 144 odd values and 144 even ones.
 */
export const GAME_SIZES = { least: 2, first: 4, most: 12 };

export const copperfield: Puzzle = {
  name: "copperfield",
  opening: (n) => say("copperfield.start", { n, last: n * n, count: n * n }),
  firstBeat: whatMayGo,
  review,
  meantSize,
  answerAmong,
  largestGame: GAME_SIZES.most,
};

/** Does this plan work? Decided by playing it, never from a method. */
function review(n: number, answer: Answer, rules: string): Review {
  const playout = play(n, answer, rules);
  const { fault } = playout;
  const turns = fault?.turn ?? answer.length;
  return { fault, praise: praiseFor(playout, rules), turns, tell: () => traceOf(playout) };
}

/** The lines that could be turns: under any rules, a K of at least n and then a picture. */
function answerAmong(n: number, lines: Lines): Lines {
  return lines.filter(([, turn]) => turn.length > 1 && turn[0] >= n);
}

/** The board that the plan's pictures fill, or have begun to fill from its far corner. */
function meantSize(n: number, answer: Answer): number | undefined {
  const pictures = new Set<number>();
  let largest = 1;
  for (const picture of answer.flatMap((line) => line.slice(1))) {
    if (picture > 0) pictures.add(picture);
    largest = Math.max(largest, picture);
  }
  const size = Math.ceil(Math.sqrt(largest));
  // An unfinished plan looks like one for a smaller board, so for that only one picture may stay.
  const mayStay = size > n ? size : 1;
  const fillsIt = pictures.size >= size * size - mayStay;
  const beginsIt = pictures.size > n * n && pictures.has(size * size);
  return size >= 2 && (fillsIt || beginsIt) ? size : undefined;
}
