// Figures that the reader drives. Each starts as a still picture, which paper keeps.

import { make } from "../lib/dom";
import { reach } from "./reach";
import { runs } from "./runs";
import { spectators } from "./spectators";
import { stepInPlace } from "./stepping";
import { wrap } from "./wrap";
import "../player/player.css";
import "./figures.css";

/** Null if the still picture lacks something that the figure is made from. */
type LiveFigure = (still: HTMLElement) => HTMLElement | null;

const LIVE_FIGURES = new Map<string | undefined, LiveFigure>([
  ["wrap", wrap],
  ["runs", runs],
  ["reach", reach],
  ["spectators", spectators],
]);

export function startFigures(): void {
  for (const still of document.querySelectorAll<HTMLElement>(".live")) {
    const driven = LIVE_FIGURES.get(still.dataset.figure)?.(still);
    if (driven) still.append(make("div", { class: "still" }, ...still.childNodes), driven);
  }
  for (const figure of document.querySelectorAll<HTMLElement>(".sitegen-figure[data-step]")) {
    if (!figure.closest("a, .still")) stepInPlace(figure);
  }
}
