// From an answer's text to a verdict. The tests hold this to Python's, word for word.

import { handed } from "../lib/data";
import { say, together } from "../lib/words";
import { readAnswer } from "./answers";
import type { Puzzle, Review, Verdict } from "./puzzle";
import type { Leg } from "./trace";

/** From `_limits.py`. */
const { LARGEST_TEXT, LINES_FOR_A_GUESS, MOST_PLAYED } = handed<Record<string, number>>("LIMITS");
const TOLD_TURNS = 5;
const TOLD_PICTURES = 9;

export function checkText(puzzle: Puzzle, n: number, text: string, rules: string): Verdict {
  return verdictOf(reviewText(puzzle, n, text, rules), n);
}

export function verdictOf({ fault, praise = [], turns = 0, tell }: Review, n: number): Verdict {
  let message = together(fault?.why ?? praise);
  if (fault?.line) {
    const position = say(fault.turn ? "verdict.turn" : "verdict.line", {
      line: fault.line,
      turn: fault.turn,
    });
    message = say("verdict.located", { place: position, text: message });
  }
  const isTooLong = turns * n * n > MOST_PLAYED;
  if (isTooLong) message = together([message, say("check.too-long")]);
  const { trace, captions } = tell && !isTooLong ? tell() : { trace: null, captions: [] };
  return {
    fault: fault?.name ?? null,
    line: fault?.line ?? null,
    turn: fault?.turn ?? null,
    message,
    told: tellWalk(fault?.walk),
    trace,
    captions,
  };
}

/** Check an answer as someone saved it. A fault's line is then the text's own. */
export function reviewText(puzzle: Puzzle, n: number, text: string, rules: string): Review {
  const reading = readAnswer(text, n * n + 1); // by then any answer has gone wrong
  const review = puzzle.review(n, reading.answer, rules);
  const { fault } = review;
  // Turns above an unreadable line are played first, so a fault in one of them comes first.
  if (reading.fault && !fault?.turn) return { fault: reading.fault };
  if (!fault) return review;
  const line = fault.line && reading.lines[fault.line - 1];
  const why = [...fault.why];
  const other = otherSize(puzzle, n, text, rules);
  if (other) {
    why.push(say("check.with-n", { n }));
    why.push(say(other.isRight ? "check.other-n" : "check.seems-n", { n: other.size }));
  }
  return { ...review, fault: { ...fault, line, why } };
}

/** The N that an answer seems made for, if that is not `n`, and whether it is right for it. */
export function otherSize(puzzle: Puzzle, n: number, text: string, rules: string) {
  const { answer, fault } = readAnswer(text, Math.max(n * n + 1, LINES_FOR_A_GUESS));
  const size = puzzle.meantSize(n, answer);
  if (!size || size === n || size > LARGEST_TEXT) return undefined;
  const isRight = !fault && !puzzle.review(size, answer, rules).fault;
  // Any few small numbers look like an answer for the smallest board.
  return isRight || size > 2 ? { size, isRight } : undefined;
}

/** A losing walk in words, with the middle of a long one left out. */
export function tellWalk(walk: Leg[] = []): string[] {
  const lines = walk.map((leg, index) => tellLeg(index + 1, leg));
  if (lines.length <= TOLD_TURNS) return lines;
  const skipped = say("walk.skipped", { first: 3, last: lines.length - 2 });
  return [...lines.slice(0, 2), skipped, ...lines.slice(-2)];
}

function tellLeg(turn: number, { moves, route, beside }: Leg): string {
  const spare = moves - (route.length - 1);
  const going = spare ? "go-and-rock" : "go";
  const isLong = route.length > TOLD_PICTURES;
  const told = isLong ? [...route.slice(0, 4), "…", ...route.slice(-4)] : route;
  const values = { turn, moves, route: told.join(" → "), end: route.at(-1), beside, spare };
  return say(route.length === 1 ? "walk.rock" : `walk.${going}`, values);
}
