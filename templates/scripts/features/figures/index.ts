// Figures that the reader drives. Each starts as a still picture, which paper keeps.

import { make } from "../../lib/dom";
import { PUZZLES } from "../../puzzles/index";
import { stepInPlace } from "./stepping";

export function startFigures(): void {
  for (const puzzle of PUZZLES) {
    for (const [name, bringToLife] of Object.entries(puzzle.figures)) {
      for (const still of document.querySelectorAll<HTMLElement>(`.live[data-figure="${name}"]`)) {
        const driven = bringToLife(still, puzzle);
        if (driven) still.append(make("div", { class: "still" }, ...still.childNodes), driven);
      }
    }
  }
  for (const figure of document.querySelectorAll<HTMLElement>(".sitegen-figure[data-step]")) {
    const puzzle = PUZZLES.find(({ name }) => name === figure.dataset.puzzle);
    if (puzzle && !figure.closest("a, .still")) stepInPlace(figure, puzzle);
  }
}
