// The colours of `_drawing/palette.py`.

import { handed } from "../lib/data";
import { GEOMETRY } from "./geometry";

type Palette = Record<
  "INK" | "PAPER" | "LABEL" | "LEGEND" | "GRID" | "ALERT" | "FINGER" | "MAY_BE_HERE",
  string
> &
  Record<"CHESSBOARD" | "REMOVED" | "RAMP" | "PALE_RAMP", string[]> &
  Record<"GRID_OPACITY" | "FEW_TURNS", number> & { TONES: string[][] };

export const PALETTE = handed<Palette>("PALETTE");

/** Up to here a board fits a phone, and every step has a hosted picture. */
export const { SMALL } = GEOMETRY;

/** Early steps are gold and late ones teal. */
export function along(ramp: string[], step: number, steps: number): string {
  return ramp[Math.floor(((step - 1) * (ramp.length - 1)) / Math.max(steps - 1, 1))];
}

export function turnColour(turn: number, turns: number): string {
  const ramps = turns <= PALETTE.FEW_TURNS ? [PALETTE.RAMP, PALETTE.PALE_RAMP] : PALETTE.TONES;
  return along(ramps[(turn - 1) % ramps.length], turn, turns);
}
