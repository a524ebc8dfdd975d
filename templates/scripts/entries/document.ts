// A lesson or a tutorial.

import { startFigures } from "../features/figures/index";
import { openFoldsWhenNeeded } from "../features/prose/folds";
import { FIGURES } from "../puzzles/figures";
import { PUZZLES } from "../puzzles/index";
import { startPage } from "../shell/page";
import "../features/prose/math.css";

startPage(() => {
  // Figures change the page's height, so they come before any scrolling.
  startFigures(PUZZLES, FIGURES);
  openFoldsWhenNeeded();
});
