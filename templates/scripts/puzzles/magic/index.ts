// The odd magic square of NOIP 2015.

import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { answerAmong, meantSize, review } from "./checker";

export const magic: Puzzle = {
  name: "magic",
  // The four rules are for odd squares only.
  opening: (n) =>
    say(n % 2 ? "magic.start" : "magic.start-other-size", { n, last: n * n, count: n * n }),
  review,
  meantSize,
  answerAmong,
  isComparedAsText: true,
};
