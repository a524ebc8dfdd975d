// Shapes that game.css sets in motion, as SVG in the board's units.

import { centre } from "../../../board/shapes";
import { PALETTE, UNIT } from "../../../board/style";
import { colourOf, place } from "../../../lib/cells";
import { counting } from "../../../lib/numbers";
import type { Board } from "../board";

const SPARKS = 18;
const STAR = "M0-2Q0 0 2 0Q0 0 0 2Q0 0-2 0Q0 0 0-2";

/** Each ring divides, and goes to every neighbour. */
export function glidingRings(places: number[], board: Board): string {
  const { n } = board;
  const rings = places.flatMap((from) =>
    board.beside(from).map((to) => {
      const [[row, column], [toRow, toColumn]] = [place(from, n), place(to, n)];
      const style = offset(column - toColumn, row - toRow);
      return on(to, n, `<circle class="gliding" r="${0.42 * UNIT}" style="${style}"/>`);
    }),
  );
  const pen = `fill="none" stroke="${PALETTE.FINGER}" stroke-width="${0.07 * UNIT}"`;
  return `<g ${pen}>${rings.join("")}</g>`;
}

export function vanishingTiles(pictures: number[], n: number): string {
  const square = `M${-UNIT / 2} ${-UNIT / 2}h${UNIT}v${UNIT}h${-UNIT}z`;
  const tile = (picture: number) =>
    `<path class="vanishing" fill="${PALETTE.REMOVED[colourOf(picture, n)]}" d="${square}"/>`;
  return pictures.map((picture) => on(picture, n, tile(picture))).join("");
}

export function sparks(picture: number, n: number): string {
  const colours = [PALETTE.ALERT, PALETTE.FINGER, PALETTE.PAPER];
  const stars = counting(SPARKS).map((index) => {
    const angle = (2 * Math.PI * index) / SPARKS;
    const reach = index % 2 ? 1.3 : 2.1;
    const style = offset(reach * Math.cos(angle), reach * Math.sin(angle));
    return `<path class="spark" fill="${colours[index % 3]}" d="${STAR}" style="${style}"/>`;
  });
  return on(picture, n, `<g transform="scale(${n / 4})">${stars.join("")}</g>`);
}

/** With the origin in the middle of a picture. */
function on(picture: number, n: number, shapes: string): string {
  const [x, y] = centre(picture, n).map((cells) => cells * UNIT);
  return `<g transform="translate(${x} ${y})">${shapes}</g>`;
}

function offset(right: number, down: number): string {
  return `--x:${(right * UNIT).toFixed(1)}px;--y:${(down * UNIT).toFixed(1)}px`;
}
