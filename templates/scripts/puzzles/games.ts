// For the page `design/`: the puzzles that have a game.

import type { Puzzle } from "../rules/puzzle";
import { startGame } from "./copperfield/game/magician";

export const GAMES: Record<string, (puzzle: Puzzle) => void> = { copperfield: startGame };
