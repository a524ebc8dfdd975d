// Defined in Python, so that both drawers use the same.

import { handed } from "../lib/data";

type Palette = Record<"INK" | "PAPER" | "LABEL" | "GRID" | "ALERT" | "FINGER", string> &
  Record<"CHESSBOARD" | "REMOVED" | "RAMP" | "PALE_RAMP", string[]>;

export const PALETTE = handed<Palette>("PALETTE");

/** Up to here a board fits a phone, and every step has a hosted picture. */
export const SMALL = 10;
