// The board at rest.

import { PALETTE } from "../../../board/palette";
import { bareScene, chessboard, type Scene, sceneOf } from "../../../board/scene";
import { colourOf } from "../../../lib/cells";
import { sceneAt } from "../../../player/story";
import { traceOf } from "../trace";
import type { View } from "./standing";
import { isOver } from "./standing";

/** Places on the colour ramp: teal, violet, gold and blue. Red would look like a removal. */
const ISLAND_SHADES = [1, 0.6, 0, 0.8];

export function restingScene(view: View): Scene {
  const { kind, playout } = view.standing;
  if (!isOver(view.standing)) return playingScene(view);
  const { trace } = traceOf(playout);
  if (kind === "won") return { ...sceneOf(trace, null), boxed: [], spectator: playout.places[0] };
  return sceneAt(trace, { step: playout.fault?.walk?.length ?? trace.steps.length });
}

function playingScene({ state, standing, showsPlaces, reach, islands }: View): Scene {
  const { n, plan, marked, isNamed } = state;
  const { playout } = standing;
  const tiles = playout.board.at.map((turn, index) => (turn ? "" : chessboard(index + 1, n)));
  for (const [index, island] of islands.entries()) {
    for (const picture of island) tiles[picture - 1] = islandColour(index, colourOf(picture, n));
  }
  for (const picture of marked) tiles[picture - 1] = PALETTE.REMOVED[colourOf(picture, n)];
  const isAtTheStart = !plan.length && !isNamed;
  const fingers = showsPlaces || isAtTheStart ? (reach ?? playout.places) : [];
  return { ...bareScene(n, tiles), crossed: marked, fingers };
}

function islandColour(index: number, colour: number): string {
  const ramp = colour ? PALETTE.RAMP : PALETTE.PALE_RAMP;
  return ramp[Math.round(ISLAND_SHADES[index % ISLAND_SHADES.length] * (ramp.length - 1))];
}
