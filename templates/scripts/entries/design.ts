// A puzzle's game.

import { GAMES } from "../puzzles/games";
import { PUZZLE, startPage } from "../shell/page";

startPage(() => GAMES[PUZZLE]());
