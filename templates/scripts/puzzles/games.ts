// For the page `design/`: the puzzles that have a game.

import { startGame } from "./copperfield/game/magician";

export const GAMES: Record<string, () => void> = { copperfield: startGame };
