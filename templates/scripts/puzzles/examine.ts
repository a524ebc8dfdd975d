// From an answer's text to a verdict. The tests hold this to Python's, word for word.

import type { Leg } from "../board/trace";
import { say, together } from "../lib/words";
import { readAnswer } from "./answers";
import { review as reviewPlan } from "./copperfield/index";
import { review as reviewSquare } from "./magic/index";
import type { Answer, Judged, Review } from "./review";

export const CHECKERS: Record<string, (n: number, answer: Answer, rules: string) => Review> = {
  magic: reviewSquare,
  copperfield: reviewPlan,
};

export function examine(puzzle: string, n: number, text: string, rules: string): Judged {
  const reading = readAnswer(text, n * n + 1); // by then any answer has gone wrong
  let review = CHECKERS[puzzle](n, reading.answer, rules);
  // Turns above an unreadable line are played first, so a fault in one of them comes first.
  if (reading.fault && !review.fault?.turn) review = { fault: reading.fault };
  else if (review.fault?.line) review.fault.line = reading.lines[review.fault.line - 1];

  const { fault, praise = [], trace = null, captions = [] } = review;
  let message = together(fault?.why ?? praise);
  if (fault?.line) {
    const position = say(fault.turn ? "verdict.turn" : "verdict.line", {
      line: fault.line,
      turn: fault.turn,
    });
    message = say("verdict.located", { place: position, text: message });
  }
  const told = tellWalk(fault?.walk ?? []);
  return {
    fault: fault?.name ?? null,
    line: fault?.line ?? null,
    turn: fault?.turn ?? null,
    message,
    told,
    trace,
    captions,
  };
}

function tellWalk(walk: Leg[]) {
  const lines = walk.map(({ moves, route, beside }, index) => {
    const spare = moves - (route.length - 1);
    const kind = route.length === 1 ? "rock" : spare ? "go-and-rock" : "go";
    const told = route.length > 9 ? [...route.slice(0, 4), "…", ...route.slice(-4)] : route;
    const end = route[route.length - 1];
    return say(`walk.${kind}`, {
      turn: index + 1,
      moves,
      route: told.join(" → "),
      end,
      beside,
      spare,
    });
  });
  if (lines.length > 5)
    lines.splice(2, lines.length - 4, say("walk.skipped", { first: 3, last: lines.length - 2 }));
  return lines;
}
