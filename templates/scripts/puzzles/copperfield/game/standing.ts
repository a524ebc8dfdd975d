// How a game stands. The checker decides; this adds only what it cannot yet see coming.

import { type Board, rising } from "../board";
import { type Playout, play } from "../playout";
import { endTurn, type State } from "./state";

export interface Standing {
  /** A split game has broken no rule, but can no longer be won. */
  kind: "open" | "split" | "lost" | "won";
  /** It has a fault only if the game is lost. */
  playout: Playout;
  /** The separate parts of the board that may hold the finger, if there are several. */
  islands: number[][];
}

export function standingOf({ n, rules, plan }: State): Standing {
  const playout = play(n, plan, rules);
  if (!playout.fault) return { kind: "won", playout, islands: [] };
  const isOnlyUnfinished = playout.fault.name === "pictures-left" && !playout.fault.walk;
  if (!isOnlyUnfinished) return { kind: "lost", playout, islands: [] };
  playout.fault = undefined;
  const islands = islandsOf(playout);
  return { kind: islands.length ? "split" : "open", playout, islands };
}

export function isOver({ kind }: Standing): boolean {
  return kind === "won" || kind === "lost";
}

export function isHopeless({ kind }: Standing): boolean {
  return kind === "split" || kind === "lost";
}

/** The islands that the marked pictures would leave, unless the finger may be on one of those. */
function islandsAhead(state: State): number[][] {
  const playout = play(state.n, endTurn(state).plan, state.rules);
  return playout.fault?.name === "pictures-left" ? islandsOf(playout) : [];
}

/** The fewest moves to each picture that can be reached. */
export function distancesFrom(start: number, board: Board): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [picture, distance] of distances) {
    for (const way of board.beside(picture)) {
      if (!distances.has(way)) distances.set(way, distance + 1);
    }
  }
  return distances;
}

function islandsOf({ board, places }: Playout): number[][] {
  const islands: number[][] = [];
  for (const place of places) {
    if (islands.some((island) => island.includes(place))) continue;
    islands.push(rising(distancesFrom(place, board).keys()));
  }
  return islands.length > 1 ? islands : [];
}

/** All that the board and the message are drawn from. */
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
