// The magician's game as plain data. Each move returns a new state.

import { counting } from "../../../lib/numbers";
import { say, together } from "../../../lib/words";
import type { Answer } from "../../../rules/puzzle";
import { rising } from "../board";
import { legalMoves, play } from "../playout";

export interface State {
  n: number;
  rules: string;
  /** The turns that have ended. */
  plan: Answer;
  /** The K of the turn under way. Until it is named, it is only on offer. */
  moves: number;
  isNamed: boolean;
  /** The pictures that will go when the turn ends. */
  marked: number[];
}

export function start(n: number, rules: string): State {
  return after({ n, rules }, []);
}

/** The state once these turns have ended. It offers the least K that is free. */
export function after({ n, rules }: Pick<State, "n" | "rules">, plan: Answer): State {
  const [moves] = freeMoves({ n, rules, plan });
  return { n, rules, plan, moves, isNamed: false, marked: [] };
}

export function name(state: State, moves = state.moves): State {
  return { ...state, moves, isNamed: true };
}

export function mark(state: State, picture: number, isMarked: boolean): State {
  const others = state.marked.filter((each) => each !== picture);
  return { ...name(state), marked: isMarked ? rising([...others, picture]) : others };
}

export function endTurn(state: State): State {
  return after(state, [...state.plan, [state.moves, ...state.marked]]);
}

/** Every K that the next turn may have, in rising order. */
export function freeMoves({ n, rules, plan }: Pick<State, "n" | "rules" | "plan">): number[] {
  const { least, most } = legalMoves(n, rules);
  const used = new Set(plan.map(([moves]) => moves));
  return counting(most - least + 1, least).filter((moves) => !used.has(moves));
}

/** The free K that is next smaller (-1) or larger (1). Past the last, one that is refused. */
export function nearestFree(state: State, way: number): number {
  const free = freeMoves(state);
  const smaller = free.filter((moves) => moves < state.moves).at(-1);
  const larger = free.find((moves) => moves > state.moves);
  return (way > 0 ? larger : smaller) ?? state.moves + way;
}

/** What the checker has against this K, if anything. */
export function objectionTo(moves: number, { n, rules, plan }: State): string | undefined {
  if (!Number.isSafeInteger(moves)) return say("design.whole-number", legalMoves(n, rules));
  const { fault } = play(n, [...plan, [moves]], rules);
  return fault?.name.startsWith("moves-") ? together(fault.why) : undefined;
}
