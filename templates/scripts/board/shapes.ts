// A scene's marks as lines and labels, in cells. The twin of `_drawing/shapes.py`, with a lens.

import { place } from "../lib/cells";
import { counting } from "../lib/numbers";
import type { Move } from "../rules/trace";
import { isUnder, type Lens } from "./lens";
import { numberShown, type Scene } from "./scene";
import { GEOMETRY, type MarkName, type Pen, type Point, type Stroke } from "./style";

const { ARROW, MARKS, PENS, TYPE_SIZES } = GEOMETRY;

export interface Strokes {
  name: string;
  pen: Pen;
  strokes: Stroke[];
}

export interface Label {
  at: Point;
  number: number;
  size: number;
}

/** The picture's extent: the lens, and room for what stands around it. */
export function frameOf({ n, axes }: Pick<Scene, "n" | "axes">, { top, left, size }: Lens) {
  const [before, above, across] = GEOMETRY.MARGINS[size < n ? "lens" : axes ? "axes" : "plain"];
  return { x: left - before, y: top - above, side: size + across };
}

function fittingSize(number: number, kind: "number" | "sum"): number {
  return Math.min(TYPE_SIZES[kind], GEOMETRY.TYPE_ROOM / `${number}`.length);
}

/** The type size of the numbers 1 to `last`. One 10000 must not shrink all the others. */
export function textSize(last: number): number {
  return fittingSize(last - 1, "number");
}

/** A number that is out of range shrinks to fit its cell. */
export function numberSize(number: number, n: number): number {
  const usual = textSize(n * n);
  return number > 0 && number <= n * n ? usual : Math.min(usual, fittingSize(number, "number"));
}

export function centre(cell: number, n: number): Point {
  const [row, column] = place(cell, n);
  return [column + 0.5, row + 0.5];
}

/** The centres of those cells that the lens shows. */
export function centres(cells: (number | undefined)[], n: number, lens: Lens): Point[] {
  return cells.flatMap((at) => (at && isUnder(lens, ...place(at, n)) ? [centre(at, n)] : []));
}

export function linesOf(scene: Scene, lens: Lens): Strokes[] {
  const { n, move } = scene;
  const ticks = lineEnds(scene, lens).map(({ at, way }) =>
    GEOMETRY.TICK.map((distance) => past(at, way, distance)),
  );
  return [
    { name: "tick", pen: PENS.tick, strokes: ticks },
    marked("crossed", centres(scene.crossed, n, lens)),
    boxes(scene, lens),
    marked("faulty", centres(scene.faulty, n, lens)),
    marked("blocked", centres([scene.blocked], n, lens)),
    marked("barred", centres([scene.blocked], n, lens)),
    marked("ghost", ghosts(scene, lens)),
    { name: "arrow", pen: PENS.arrow, strokes: move ? arrows(move, n, lens) : [] },
  ];
}

/** What goes over all the rest: a spectator's way, and the keyboard's place. */
export function liveLinesOf({ n, route = [], cursor }: Scene, lens: Lens): Strokes[] {
  // Short strokes across the cells' borders show the way and leave the numbers clear.
  const hops = route.slice(1).flatMap((cell, index) => {
    const [from, to] = centres([route[index], cell], n, lens);
    return to ? arrow(from, [to[0] - from[0], to[1] - from[1]]) : [];
  });
  return [
    { name: "hop", pen: PENS.hop, strokes: hops },
    marked("cursor", centres([cursor], n, lens)),
  ];
}

/** With no tile under it, a box needs a halo to show on a dark page. */
function boxes({ boxed, tiles, n }: Scene, lens: Lens): Strokes {
  const lines = marked("boxed", centres(boxed, n, lens));
  const [colour, width] = lines.pen;
  return { ...lines, pen: [colour, width, boxed.some((cell) => !tiles[cell - 1])] };
}

function marked(name: MarkName, places: Point[]): Strokes {
  const [pen, shape] = MARKS[name];
  const strokes = places.flatMap((at) => shape.map((line) => line.map((way) => past(at, way, 1))));
  return { name, pen, strokes };
}

/** A lens has room only for the numbers of its rows and columns, which say where it is. */
export function labelsOf(scene: Scene, lens: Lens): Label[] {
  if (lens.size < scene.n) return axes(lens, TYPE_SIZES["lens-axis"]);
  const sums = lineEnds(scene, lens).map(({ at: [x, y], way: [dx, dy], sum }): Label => {
    const [beside, above] = GEOMETRY.SUM_GAP;
    return { at: [x + beside * dx, y + above * dy], number: sum, size: fittingSize(sum, "sum") };
  });
  const number = numberShown(scene, scene.boxed[0]);
  const size = textSize(scene.n ** 2);
  const aims = number ? ghosts(scene, lens).map((at) => ({ at, number, size })) : [];
  return [...(scene.axes && scene.n > 1 ? axes(lens, TYPE_SIZES.axis) : []), ...aims, ...sums];
}

function axes(lens: Lens, size: number): Label[] {
  const { top, left } = lens;
  const [beside, below] = GEOMETRY.AXIS_GAP;
  return counting(lens.size).flatMap((index): Label[] => [
    { at: [left - beside, top + index + 0.5], number: top + index + 1, size },
    { at: [left + index + 0.5, top + lens.size + below], number: left + index + 1, size },
  ]);
}

/** Where each row, column and diagonal leaves the board, in which direction, and its sum. */
function lineEnds({ n, sums }: Scene, lens: Lens) {
  if (!sums.length || lens.size < n) return [];
  const end = (at: Point, way: Point, line: number) => ({ at, way, sum: sums[line] });
  return [
    ...counting(n).map((row) => end([n, row + 0.5], [1, 0], row)),
    ...counting(n).map((column) => end([column + 0.5, 0], [0, -1], n + column)),
    end([n, n], [1, 1], 2 * n),
    end([n, 0], [1, -1], 2 * n + 1),
  ];
}

function past([x, y]: Point, [dx, dy]: Point, distance: number): Point {
  return [x + distance * dx, y + distance * dy];
}

/** The place past the edge that a wrapping move aims at. Not shown once the sums stand there. */
function ghosts({ move, sums, n }: Scene, lens: Lens): Point[] {
  if (!move || sums.length || lens.size < n) return [];
  const [cell, down, right] = move;
  const aims = centres([cell], n, lens).map((at) => past(at, [right, down], 1));
  return aims.filter(([x, y]) => x < 0 || x > n || y < 0 || y > n);
}

/** One arrow, or for a move that wraps, one that leaves and one that comes back in. */
function arrows([cell, down, right]: Move, n: number, lens: Lens): Stroke[] {
  const [row, column] = place(cell, n);
  const [toRow, toColumn] = [(row + down + n) % n, (column + right + n) % n];
  const wraps = toRow !== row + down || toColumn !== column + right;
  const starts = centres([cell], n, lens);
  if (isUnder(lens, toRow, toColumn) && (wraps || !starts.length)) {
    starts.push([toColumn + 0.5 - right, toRow + 0.5 - down]);
  }
  return starts.flatMap((start) => arrow(start, [right, down]));
}

function arrow(start: Point, way: Point): Stroke[] {
  const [dx, dy] = way;
  const [tail, tip] = [past(start, way, ARROW.tail), past(start, way, ARROW.tip)];
  const barb = ARROW.barb / Math.hypot(dx, dy);
  const head = [past(tip, [-dx - dy, dx - dy], barb), tip, past(tip, [dy - dx, -dx - dy], barb)];
  return [[tail, tip], head];
}
