// Figures that the reader drives. Each starts as a still picture, which paper keeps.

import { make } from "../../lib/dom";
import type { Puzzle } from "../../rules/puzzle";
import { letRead } from "./reading";
import { stepInPlace } from "./stepping";

/** Each gives null if the still picture lacks something that the figure is made from. */
export type LiveFigures = Record<
  string,
  (still: HTMLElement, puzzle: Puzzle) => HTMLElement | null
>;

export function startFigures(puzzles: Puzzle[], figures: Record<string, LiveFigures>): void {
  for (const puzzle of puzzles) {
    for (const [name, bringToLife] of Object.entries(figures[puzzle.name] ?? {})) {
      for (const still of document.querySelectorAll<HTMLElement>(`.live[data-figure="${name}"]`)) {
        const driven = bringToLife(still, puzzle);
        if (driven) still.append(make("div", { class: "still" }, ...still.childNodes), driven);
      }
    }
  }
  for (const figure of document.querySelectorAll<HTMLElement>(".sitegen-figure")) {
    const svg = figure.querySelector("svg");
    if (!svg || figure.closest("a, .still")) continue;
    letRead(svg);
    const puzzle = puzzles.find(({ name }) => name === figure.dataset.puzzle);
    if (puzzle) stepInPlace(figure, puzzle);
  }
}
