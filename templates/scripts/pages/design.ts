// A puzzle's game.

import { PUZZLE, startPage } from "../lib/page";
import { puzzleNamed } from "../puzzles/index";

startPage(() => {
  const puzzle = puzzleNamed(PUZZLE);
  puzzle.game?.start(puzzle);
});
