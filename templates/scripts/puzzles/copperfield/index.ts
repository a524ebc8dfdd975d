// David Copperfield's trick, SGU 109.

import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { checker } from "./checker";
import { reach } from "./figures/reach";
import { spectators } from "./figures/spectators";
import { startGame } from "./game/magician";
import { diagonal, rings, shortest } from "./program";
import { GAME_SIZES } from "./rules";
import { whatMayGo } from "./trace";
import { playTheTrick } from "./try";

export const copperfield: Puzzle = {
  name: "copperfield",
  opening: (n) => say("copperfield.start", { n, last: n * n, count: n * n }),
  firstBeat: whatMayGo,
  checker,
  tryIt: playTheTrick,
  acts: { diagonal, rings, shortest },
  figures: { reach, spectators },
  game: { largest: GAME_SIZES.most, start: startGame },
};
