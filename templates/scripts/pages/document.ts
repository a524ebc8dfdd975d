// A lesson or a tutorial.

import { startFigures } from "../figures/index";
import { startPage } from "../lib/page";
import { openFoldsWhenNeeded } from "../prose/folds";
import "../prose/math.css";

startPage(() => {
  // Figures change the page's height, so they come before any scrolling.
  startFigures();
  openFoldsWhenNeeded();
});
