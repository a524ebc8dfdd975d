// A program's output, read as strictly as the contest did. `_puzzles/output.py` is its twin.

import { say } from "../lib/words";
import { NUMBER, shortened, wordsOf } from "./answers";
import { reviewText, verdictOf } from "./checking";
import type { Fault, Puzzle, Review, Verdict } from "./puzzle";

/** Characters, past which no answer is sought among extra text. */
const LONGEST_SIFTED = 1_000_000;
const LABEL = /[A-Za-z=\u4e00-\u9fff]/;

/** Unlike `checkText`, which people type into, it minds how a right answer is written. */
export function checkOutput(puzzle: Puzzle, n: number, text: string, rules: string): Verdict {
  return verdictOf(reviewOutput(puzzle, n, text, rules), n);
}

export function reviewOutput(puzzle: Puzzle, n: number, text: string, rules: string): Review {
  const review = reviewText(puzzle, n, text, rules);
  if (review.fault) {
    const fault = blameExtraText(puzzle, n, text, rules, review.fault);
    return { ...review, fault };
  }
  const fault = puzzle.isComparedAsText && presentationFault(text);
  return fault ? { fault } : review;
}

/** Blanks at a line's end pass, and so do blank lines after the last. */
function presentationFault(text: string): Fault | undefined {
  // trimEnd would take a byte order mark for a blank.
  const lines = text.replace("\ufeff", "\0").trimEnd().split("\n");
  for (const [index, padded] of lines.entries()) {
    const line = padded.trimEnd();
    const words = wordsOf(line);
    const found = words.find((word) => NUMBER.test(word) && word !== `${Number(word)}`);
    let why: string;
    if (!line) why = say("presentation.blank-line");
    else if (/[\0\r]/.test(line)) why = say("presentation.invisible");
    else if (found) why = say("presentation.number", { found, plain: Number(found) });
    else if (line !== words.join(" ")) why = say("presentation.spaces");
    else continue;
    return { name: "presentation", why: [say("presentation.right"), why], line: index + 1 };
  }
}

/** The same fault, with its cause where that is debugging printed beside the answer. */
function blameExtraText(puzzle: Puzzle, n: number, text: string, rules: string, fault: Fault) {
  if (text.length > LONGEST_SIFTED) return fault;
  const written = new Map<number, string[]>();
  const numeric = new Map<number, number[]>();
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  for (const [index, words] of lines.map(wordsOf).entries()) {
    if (!words.length) continue;
    written.set(index + 1, words);
    if (words.every((word) => NUMBER.test(word))) numeric.set(index + 1, words.map(Number));
  }
  const answer = new Map(puzzle.answerAmong?.(n, [...numeric]) ?? numeric);
  const extra = [...written].find(([line]) => !answer.has(line));
  if (!extra) return fault;
  const advice = say("extra-text.advice");
  if (answer.size && !puzzle.review(n, [...answer.values()], rules).fault) {
    const [line, words] = extra;
    const cause = [say("extra-text.cause", { found: shortened(words.join(" ")) }), advice];
    // The extra line may have been played as a turn, which the board shows.
    if (fault.turn) return { ...fault, why: [...fault.why, ...cause] };
    return { name: fault.name, why: cause, line };
  }
  const hasLabel = fault.name === "format" && LABEL.test(lines[(fault.line ?? 0) - 1] ?? "");
  const isAdvised = hasLabel || (answer.size && fault.name === "wrong-size");
  return isAdvised ? { ...fault, why: [...fault.why, advice] } : fault;
}
