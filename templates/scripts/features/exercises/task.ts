// What an exercise asks on the screen. `_pages/exercises.py` writes it, reasons and all.

import { say, together } from "../../lib/words";
import type { Verdict } from "../../rules/puzzle";
import { readNumber, readNumbers } from "./typed";

export interface Task {
  n: number;
  /** What the question's picture shows in each cell. */
  numbers: (number | null)[];
  /** The picture's extent in cells, from the board's top left corner. */
  frame: { left: number; top: number; side: number };
  parts: Part[];
}

/** `_puzzles/exercise.py` explains the fields. */
export interface Part {
  kind: "cell" | "number" | "numbers" | "answer";
  asks: string;
  right: number[];
  mistakes: { reason: string; replies: number[] }[];
  otherwise: string | null;
  tooLarge: string | null;
  canTap: boolean;
  writes: number | null;
}

/** The puzzle's checker, for a whole answer. */
export type CheckAnswer = (text: string) => Verdict;

/** Why a reply is wrong, or null if it is right. A tapped cell's reply is its number. */
export function objection(part: Part, reply: string, checkAnswer: CheckAnswer): string | null {
  if (part.kind === "answer") {
    const { fault, message, told } = checkAnswer(reply);
    return fault && together([message, ...told]);
  }
  if (part.kind === "numbers") {
    const given = readNumbers(reply);
    if (!given?.length) return say("answering.unread-numbers");
    const extra = given.find((number) => !part.right.includes(number));
    const wrong = extra ?? part.right.find((number) => !given.includes(number));
    return wrong === undefined ? null : reasonFor(wrong, part);
  }
  const given = readNumber(reply);
  if (given === undefined) return say("answering.unread-number");
  return part.right.includes(given) ? null : reasonFor(given, part);
}

function reasonFor(given: number, { mistakes, right, otherwise, tooLarge }: Part): string {
  const known = mistakes.find(({ replies }) => replies.includes(given))?.reason;
  const isTooLarge = given > Math.max(...right);
  const reason = known ?? (isTooLarge ? tooLarge : null) ?? otherwise ?? "";
  return reason.replaceAll("{given}", `${given}`);
}
