// For a lesson: each puzzle's live figures, by the name in `data-figure`.

import type { LiveFigures } from "../features/figures/index";
import { reach } from "./copperfield/figures/reach";
import { spectators } from "./copperfield/figures/spectators";
import { runs } from "./magic/figures/runs";
import { wrap } from "./magic/figures/wrap";

export const FIGURES: Record<string, LiveFigures> = {
  magic: { wrap, runs },
  copperfield: { reach, spectators },
};
