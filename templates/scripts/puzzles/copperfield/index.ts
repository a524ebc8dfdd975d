// David Copperfield's trick, SGU 109.

import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { checker } from "./checker";
import { GAME_SIZES } from "./rules";
import { whatMayGo } from "./trace";

export const copperfield: Puzzle = {
  name: "copperfield",
  opening: (n) => say("copperfield.start", { n, last: n * n, count: n * n }),
  firstBeat: whatMayGo,
  checker,
  largestGame: GAME_SIZES.most,
};
