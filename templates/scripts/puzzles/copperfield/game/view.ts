// All that the board and the message are drawn from.

import { islandsAhead, isOver, type Standing, standingOf } from "./standing";
import type { State } from "./state";

export interface View {
  state: State;
  standing: Standing;
  showsPlaces: boolean;
  /** Where the named K may take the finger. Null before that, and while the places are hidden. */
  reach: number[] | null;
  /** Those that there are, or else those that the marked pictures would leave. */
  islands: number[][];
}

export function viewOf(state: State, showsPlaces: boolean): View {
  const standing = standingOf(state);
  const { board, places } = standing.playout;
  const hasReach = state.isNamed && showsPlaces && !isOver(standing);
  const reach = hasReach ? board.after(state.moves, places) : null;
  // A warning would give hidden places away.
  const looksAhead = hasReach && standing.kind === "open";
  const islands = looksAhead ? islandsAhead(state) : standing.islands;
  return { state, standing, showsPlaces, reach, islands };
}
