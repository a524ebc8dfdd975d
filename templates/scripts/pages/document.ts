// A lesson or a tutorial.

import { startFigures } from "../figures/index";
import { startPage } from "../lib/page";
import { keepSectionAcrossLanguages } from "../lib/sections";

startPage(() => {
  // Figures change the page's height, so they come before any scrolling.
  startFigures();
  keepSectionAcrossLanguages();
});
