// A puzzle's game.

import { GAMES } from "../puzzles/games";
import { puzzleNamed } from "../puzzles/index";
import { PUZZLE, startPage } from "../shell/page";

startPage(() => GAMES[PUZZLE](puzzleNamed(PUZZLE)));
