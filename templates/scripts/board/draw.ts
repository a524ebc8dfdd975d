// A scene, or the part under a lens, as SVG. The shapes are those that Python draws.

import { place } from "../lib/cells";
import { counting } from "../lib/numbers";
import { PALETTE, SMALL } from "./palette";
import { numberAt, type Scene } from "./scene";
import type { Move } from "./trace";

type Point = [x: number, y: number];

/** The square part of a board that is drawn. Rows and columns count from 0. */
export interface Lens {
  top: number;
  left: number;
  size: number;
}

export const UNIT = 10;

function units(...lengths: number[]) {
  return lengths.map((length) => Math.round(length * UNIT * 100) / 100).join(" ");
}

export function frameOf({ axes }: Scene, { top, left, size }: Lens) {
  if (axes) return { x: left - 0.7, y: top - 1.1, side: size + 1.8 };
  return { x: left - 0.1, y: top - 0.1, side: size + 0.2 };
}

export function isUnder({ top, left, size }: Lens, row: number, column: number) {
  return row >= top && row < top + size && column >= left && column < left + size;
}

export function svgOf(scene: Scene, lens: Lens = { top: 0, left: 0, size: scene.n }) {
  const { n } = scene;
  const { top, left, size } = lens;
  const shown = (cell: number) => isUnder(lens, ...place(cell, n));
  const cells = counting(size, top)
    .flatMap((row) => counting(size, row * n + left + 1))
    .filter((cell) => scene.tiles[cell - 1]);
  const numbers = cells.map((cell) => {
    const number = numberAt(scene, cell);
    const ink = cell === scene.spectator ? ` fill="${PALETTE.PAPER}"` : "";
    return textAt(centre(cell, n), number, Math.min(textSize(n * n), textSize(number)), ink);
  });
  const { x, y, side } = frameOf(scene, lens);
  const pixels = Math.round(side * (n <= SMALL ? 48 : 40));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}"`,
    ` viewBox="${units(x, y, side, side)}"`,
    ' font-family="system-ui,Helvetica,Arial,sans-serif" text-anchor="middle">',
    `<g shape-rendering="crispEdges">${tilesOf(scene, cells)}</g>${gridOf(lens)}`,
    `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${marksOf(scene, lens, shown)}</g>`,
    `<g class="numbers" fill="${PALETTE.INK}">${numbers.join("")}</g>`,
    `<g class="labels" fill="${PALETTE.LABEL}">${labelsOf(scene, lens, shown)}</g></svg>`,
  ].join("");
}

function tilesOf({ n, tiles }: Scene, cells: number[]) {
  const paths: Record<string, string> = {};
  for (const cell of cells) {
    const [row, column] = place(cell, n);
    paths[tiles[cell - 1]] ??= "";
    paths[tiles[cell - 1]] += `M${units(column, row)}h${UNIT}v${UNIT}h-${UNIT}z`;
  }
  return Object.entries(paths)
    .map(([colour, data]) => `<path fill="${colour}" d="${data}"/>`)
    .join("");
}

function gridOf({ top, left, size }: Lens) {
  const length = units(size);
  const data = counting(size + 1).map(
    (index) => `M${units(left, top + index)}h${length}M${units(left + index, top)}v${length}`,
  );
  return `<path stroke="${PALETTE.GRID}" stroke-opacity=".4" stroke-width=".25" d="${data.join("")}"/>`;
}

function marksOf(scene: Scene, lens: Lens, shown: (cell: number) => boolean) {
  const { n, move } = scene;
  const at = (cells: (number | undefined)[]) =>
    cells.flatMap((cell) => (cell && shown(cell) ? [centre(cell, n)] : []));
  const route = scene.route ?? [];
  // Short strokes across the cells' borders show the way and leave the numbers clear.
  const hops = route.slice(1).flatMap((cell, index) => {
    if (!shown(cell) || !shown(route[index])) return [];
    const [[x, y], [toX, toY]] = [centre(route[index], n), centre(cell, n)];
    return arrow([x, y], toX - x, toY - y);
  });
  const beyond = move && shown(move[0]) ? ghostOf(scene) : null;
  const blocked = at([scene.blocked]);
  const ticks = lineEnds(scene, lens).map(({ at, dx, dy }) =>
    through(at, 0.04 * dx, 0.04 * dy, 0.17 * dx, 0.17 * dy),
  );
  return [
    pen(PALETTE.LABEL, 0.03, ticks),
    pen(PALETTE.ALERT, 0.07, at(scene.crossed).flatMap(slash)),
    pen(PALETTE.INK, 0.06, at(scene.boxed).map(box)),
    pen(PALETTE.FINGER, scene.spectator ? 0.03 : 0.07, at(scene.fingers).map(ring)),
    pen(PALETTE.ALERT, 0.06, blocked.flatMap(corners)),
    pen(PALETTE.LABEL, 0.04, beyond ? corners(beyond) : []),
    haloed(PALETTE.ALERT, 0.07, at(scene.faulty).map(box)),
    ...at([scene.spectator]).map((point) => `<path fill="${PALETTE.FINGER}" d="${ring(point)}"/>`),
    haloed(PALETTE.FINGER, 0.06, hops),
    haloed(PALETTE.FINGER, 0.09, at([scene.cursor]).flatMap(corners), "cursor"),
    haloed(
      PALETTE.ALERT,
      0.07,
      blocked.flatMap(([x, y]) => cross([x - 0.5, y + 0.5])),
    ),
    haloed(PALETTE.ALERT, 0.07, move ? arrowsOf(move, n, shown) : [], "arrow"),
  ].join("");
}

function labelsOf(scene: Scene, lens: Lens, shown: (cell: number) => boolean) {
  const { n, move } = scene;
  const { top, left, size } = lens;
  if (!scene.axes) return "";
  const texts = counting(n > 1 ? size : 0).flatMap((index) => [
    textAt([left - 0.38, top + index + 0.5], top + index + 1, 0.27),
    textAt([left + index + 0.5, top + size + 0.4], left + index + 1, 0.27),
  ]);
  const beyond = move && shown(move[0]) ? ghostOf(scene) : null;
  if (beyond) texts.push(textAt(beyond, numberAt(scene, scene.boxed[0]), textSize(n * n)));
  for (const { at, dx, dy, sum } of lineEnds(scene, lens)) {
    texts.push(textAt([at[0] + 0.62 * dx, at[1] + 0.42 * dy], sum, Math.min(0.36, textSize(sum))));
  }
  return texts.join("");
}

/** Where each row, column and diagonal leaves the lens, in which direction, and its sum. */
function lineEnds(
  { n, sums }: Scene,
  { top, left, size }: Lens,
): { at: Point; dx: number; dy: number; sum: number }[] {
  if (!sums.length) return [];
  const [right, bottom] = [left + size, top + size];
  const end = (at: Point, dx: number, dy: number, line: number) => ({
    at,
    dx,
    dy,
    sum: sums[line],
  });
  return [
    ...counting(size, top).map((row) => end([right, row + 0.5], 1, 0, row)),
    ...counting(size, left).map((column) => end([column + 0.5, top], 0, -1, n + column)),
    ...(top === left ? [end([right, bottom], 1, 1, 2 * n)] : []),
    ...(top + right === n ? [end([right, top], 1, -1, 2 * n + 1)] : []),
  ];
}

/** The place past the edge that a wrapping move aims at. */
function ghostOf({ move, sums, n }: Scene): Point | null {
  if (!move || sums.length) return null;
  const [fromX, fromY] = centre(move[0], n);
  const [x, y] = [fromX + move[2], fromY + move[1]];
  return x > 0 && x < n && y > 0 && y < n ? null : [x, y];
}

/** One arrow, or for a move that wraps, one that leaves and one that comes back in. */
function arrowsOf([cell, down, right]: Move, n: number, shown: (cell: number) => boolean) {
  const [x, y] = centre(cell, n);
  const [toX, toY] = [(x + right + n) % n, (y + down + n) % n];
  const leaving = shown(cell) ? arrow([x, y], right, down) : [];
  const arrives = shown((toY - 0.5) * n + toX + 0.5);
  return [
    ...new Set([...leaving, ...(arrives ? arrow([toX - right, toY - down], right, down) : [])]),
  ];
}

function centre(cell: number, n: number): Point {
  const [row, column] = place(cell, n);
  return [column + 0.5, row + 0.5];
}

export function textSize(largest: number) {
  return Math.min(0.46, 1.24 / `${largest - 1}`.length);
}

function textAt([x, y]: Point, number: number, size: number, more = "") {
  const position = `x="${units(x)}" y="${units(y + 0.36 * size)}"`;
  return `<text ${position} font-size="${units(size)}"${more}>${number}</text>`;
}

function pen(colour: string, width: number, strokes: string[]) {
  if (!strokes.length) return "";
  return `<path stroke="${colour}" stroke-width="${units(width)}" d="${strokes.join("")}"/>`;
}

function haloed(colour: string, width: number, strokes: string[], name = "mark") {
  if (!strokes.length) return "";
  const halo = pen(PALETTE.PAPER, width + 0.06, strokes);
  return `<g class="${name}">${halo}${pen(colour, width, strokes)}</g>`;
}

/** A stroke through points given as offsets: dx, dy, dx, dy, … */
function through(at: Point, ...offsets: number[]) {
  return `M${units(...offsets.map((offset, index) => at[index % 2] + offset))}`;
}

function arrow(at: Point, dx: number, dy: number) {
  const [x, y] = [0.72 * dx, 0.72 * dy];
  const [ux, uy] = [dx, dy].map((d) => (0.13 * d) / Math.hypot(dx, dy));
  return [
    through(at, 0.3 * dx, 0.3 * dy, x, y),
    through(at, x - ux - uy, y - uy + ux, x, y, x - ux + uy, y - uy - ux),
  ];
}

function box(at: Point) {
  return `${through(at, -0.42, -0.42, 0.42, -0.42, 0.42, 0.42, -0.42, 0.42)}z`;
}

function corners(at: Point) {
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => through(at, 0.43 * x, 0.2 * y, 0.43 * x, 0.43 * y, 0.2 * x, 0.43 * y)),
  );
}

function slash(at: Point) {
  return [-1, 1].map((d) => through(at, 0.42 * d, -0.42 * d, 0.24 * d, -0.24 * d));
}

function cross(at: Point) {
  return [-1, 1].map((d) => through(at, -0.12, -0.12 * d, 0.12, 0.12 * d));
}

function ring(at: Point) {
  const arc = `a${units(0.42, 0.42)} 0 0 0 `;
  return `${through(at, -0.42, 0)}${arc}${units(0.84, 0)}${arc}${units(-0.84, 0)}`;
}
