// A figure's cells can be read one by one, however small the page has drawn them.

import { frameOfSvg } from "../../board/lens";
import { Reader } from "../../board/reader";
import { GEOMETRY, UNIT } from "../../board/style";
import { place } from "../../lib/cells";
import { make } from "../../lib/dom";

/** A figure for a question carries no answer, so all is read off the picture. */
export function letRead(svg: SVGSVGElement): void {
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
