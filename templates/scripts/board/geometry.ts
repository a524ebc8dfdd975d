// Every length and threshold of a picture, as `_drawing/geometry.py` defines and explains them.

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
