// A puzzle's game.

import { puzzleNamed } from "../puzzles/index";
import { PUZZLE, startPage } from "../shell/page";

startPage(() => {
  const puzzle = puzzleNamed(PUZZLE);
  puzzle.game?.start(puzzle);
});
