// A toy puzzle. Its imports are written for the folder templates/scripts/puzzles/snake/.

import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { checker } from "./checker";

export const snake: Puzzle = {
  name: "snake",
  opening: (n) => say("snake.start", { last: n * n }),
  checker,
};
