// A lesson or a tutorial.

import { startFigures } from "../features/figures/index";
import { openFoldsWhenNeeded } from "../features/prose/folds";
import { startPage } from "../shell/page";
import "../features/prose/math.css";

startPage(() => {
  // Figures change the page's height, so they come before any scrolling.
  startFigures();
  openFoldsWhenNeeded();
});
