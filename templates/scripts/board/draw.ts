// A scene, or the part under a lens, as SVG. The tests hold it to Python's, shape for shape.

import { place } from "../lib/cells";
import { counting } from "../lib/numbers";
import { cellsUnder, type Lens, wholeOf } from "./lens";
import { numberAt, type Scene } from "./scene";
import * as shapes from "./shapes";
import { GEOMETRY, PALETTE, type Point, SMALL, UNIT } from "./style";

/** The picture's own width and height. */
export function pixelsOf(scene: Scene, lens: Lens = wholeOf(scene.n)): number {
  const cell = GEOMETRY.CELL_PIXELS[scene.n <= SMALL ? "small" : "large"];
  return Math.round(shapes.frameOf(scene, lens).side * cell);
}

export function svgOf(scene: Scene, lens: Lens = wholeOf(scene.n)): string {
  const { n } = scene;
  const cells = cellsUnder(lens, n).filter((cell) => scene.tiles[cell - 1]);
  const { x, y, side } = shapes.frameOf(scene, lens);
  const pixels = pixelsOf(scene, lens);
  const labels = shapes.labelsOf(scene, lens).map((label) => text(label));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}"`,
    ` viewBox="${units(x, y, side, side)}" font-family="${GEOMETRY.FONT}" text-anchor="middle">`,
    `<g shape-rendering="crispEdges">${tiles(scene, cells)}</g>${grid(lens)}`,
    `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${marks(scene, lens)}</g>`,
    `<g class="numbers" fill="${PALETTE.INK}">${numbers(scene, cells)}</g>`,
    `<g class="labels" fill="${PALETTE.LABEL}">${labels.join("")}</g></svg>`,
  ].join("");
}

/** Replaces the element's picture, and leaves what else it holds. */
export function drawInto(element: Element, scene: Scene, lens?: Lens): void {
  element.querySelector("svg")?.remove();
  element.insertAdjacentHTML("afterbegin", svgOf(scene, lens));
}

function units(...lengths: number[]): string {
  return lengths.map((length) => Number((length * UNIT).toFixed(2))).join(" ");
}

function tiles(scene: Scene, cells: number[]): string {
  const paths: Record<string, string> = {};
  for (const cell of cells) {
    const [row, column] = place(cell, scene.n);
    const colour = scene.tiles[cell - 1];
    paths[colour] ??= "";
    paths[colour] += `M${column * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`;
  }
  return Object.entries(paths)
    .map(([colour, data]) => `<path fill="${colour}" d="${data}"/>`)
    .join("");
}

function grid({ top, left, size }: Lens): string {
  const length = units(size);
  const data = counting(size + 1).map(
    (index) => `M${units(left, top + index)}h${length}M${units(left + index, top)}v${length}`,
  );
  const pen = `stroke-opacity="${PALETTE.GRID_OPACITY}" stroke-width="${units(GEOMETRY.GRID_WIDTH)}"`;
  return `<path stroke="${PALETTE.GRID}" ${pen} d="${data.join("")}"/>`;
}

function marks(scene: Scene, lens: Lens): string {
  const { n, fingers, spectator } = scene;
  const [colour, width] = GEOMETRY.PENS[spectator ? "faint-ring" : "ring"];
  const discs = shapes.centres([spectator], n, lens).map(ring);
  return [
    ...shapes.linesOf(scene, lens).map(lines),
    path(colour, width, shapes.centres(fingers, n, lens).map(ring)),
    ...discs.map((disc) => `<path fill="${PALETTE.FINGER}" d="${disc}"/>`),
    ...shapes.liveLinesOf(scene, lens).map(lines),
  ].join("");
}

function lines({ name, pen: [colour, width, haloed], strokes }: shapes.Strokes): string {
  if (!strokes.length) return "";
  const data = strokes.map((stroke) => `M${units(...stroke.flat())}`);
  const halo = haloed ? path(PALETTE.PAPER, width + GEOMETRY.HALO, data) : "";
  return `<g class="${name}">${halo}${path(colour, width, data)}</g>`;
}

function path(colour: string, width: number, data: string[]): string {
  if (!data.length) return "";
  return `<path stroke="${colour}" stroke-width="${units(width)}" d="${data.join("")}"/>`;
}

function ring([x, y]: Point): string {
  const radius = GEOMETRY.RING_RADIUS;
  const arc = `a${units(radius, radius)} 0 0 0 `;
  return `M${units(x - radius, y)}${arc}${units(2 * radius, 0)}${arc}${units(-2 * radius, 0)}`;
}

function numbers(scene: Scene, cells: number[]): string {
  const texts = cells.map((cell) => {
    const number = numberAt(scene, cell);
    const size = shapes.numberSize(number, scene.n);
    const ink = cell === scene.spectator ? ` fill="${PALETTE.PAPER}"` : "";
    return text({ at: shapes.centre(cell, scene.n), number, size }, ink);
  });
  return texts.join("");
}

function text({ at: [x, y], number, size }: shapes.Label, attributes = ""): string {
  const position = `x="${units(x)}" y="${units(y + GEOMETRY.BASELINE * size)}"`;
  return `<text ${position} font-size="${units(size)}"${attributes}>${number}</text>`;
}
