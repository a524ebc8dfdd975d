// A picture's lengths and colours, as `_drawing/geometry.py` and `palette.py` define them.

import { handed } from "../lib/data";

export type Point = [x: number, y: number];
export type Stroke = Point[];
export type Pen = [colour: string, width: number, haloed: boolean];
export type MarkName = "crossed" | "boxed" | "faulty" | "blocked" | "barred" | "ghost" | "cursor";

interface Geometry {
  SMALL: number;
  UNIT: number;
  CELL_PIXELS: Record<"small" | "large", number>;
  MARGINS: Record<"axes" | "plain" | "lens", [left: number, top: number, across: number]>;
  GRID_WIDTH: number;
  FONT: string;
  BASELINE: number;
  TYPE_SIZES: Record<"number" | "sum" | "axis" | "lens-axis", number>;
  TYPE_ROOM: number;
  AXIS_GAP: Point;
  SUM_GAP: Point;
  HALO: number;
  RING_RADIUS: number;
  TICK: [from: number, to: number];
  ARROW: Record<"tail" | "tip" | "barb", number>;
  PENS: Record<"ring" | "faint-ring" | "tick" | "arrow" | "hop", Pen>;
  MARKS: Record<MarkName, [Pen, Stroke[]]>;
}

export const GEOMETRY = handed<Geometry>("GEOMETRY");
export const { SMALL, UNIT } = GEOMETRY;

type Palette = Record<
  "INK" | "PAPER" | "LABEL" | "LEGEND" | "GRID" | "ALERT" | "FINGER" | "MAY_BE_HERE",
  string
> &
  Record<"CHESSBOARD" | "REMOVED" | "RAMP" | "PALE_RAMP", string[]> &
  Record<"GRID_OPACITY" | "FEW_TURNS", number> & { TONES: string[][] };

export const PALETTE = handed<Palette>("PALETTE");

/** Early steps are gold and late ones teal. */
export function along(ramp: string[], step: number, steps: number): string {
  return ramp[Math.floor(((step - 1) * (ramp.length - 1)) / Math.max(steps - 1, 1))];
}

export function turnColour(turn: number, turns: number): string {
  const ramps = turns <= PALETTE.FEW_TURNS ? [PALETTE.RAMP, PALETTE.PALE_RAMP] : PALETTE.TONES;
  return along(ramps[(turn - 1) % ramps.length], turn, turns);
}
