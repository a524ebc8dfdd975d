// Figures that the reader drives. Each starts as a still picture, which paper keeps.

import { frameOfSvg } from "../../board/lens";
import { Reader } from "../../board/reader";
import { GEOMETRY, UNIT } from "../../board/style";
import { place } from "../../lib/cells";
import { make } from "../../lib/dom";
import type { Puzzle } from "../../rules/puzzle";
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

/** Let each cell be read, however small. A question's figure has no data, so the SVG is read. */
function letRead(svg: SVGSVGElement): void {
  const frame = frameOfSvg(svg);
  const { axes, plain } = GEOMETRY.MARGINS;
  // Only a board with axes has more than a cell's height above it.
  const [, , margins] = frame.y < -1 ? axes : plain;
  const n = Math.round(frame.side - margins);

  /** As `_drawing/svg.py` writes it: a row's texts share its y, nearly, and a tspan has the x. */
  function numberIn(cell: number): number | undefined {
    const [row, column] = place(cell, n);
    const inColumn = [...svg.querySelectorAll(`tspan[x="${column * UNIT}"]`)];
    const rowOf = (span: Element) =>
      Math.round(Number(span.parentElement?.getAttribute("y")) / UNIT);
    const span = inColumn.find((span) => rowOf(span) === row);
    return span && Number(span.textContent);
  }

  const surface = make("span", { class: "picture" });
  svg.replaceWith(surface);
  surface.append(svg);
  const reader = new Reader(surface, { n: () => n, frame: () => frame, numberIn });
  reader.takeKeys(svg.getAttribute("aria-label") ?? "");
  surface.addEventListener("blur", () => reader.show(0));
}
