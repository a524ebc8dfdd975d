// The numbers that the judges' rules set.

export function legalMoves(n: number, rules: string): { least: number; most: number } {
  if (rules === "neerc") return { least: 2 * n, most: 10_000 };
  return { least: n, most: n <= 100 ? 299 : 1_000_000 };
}

/** The lesson proves this bound. */
export function fewestTurns(n: number, rules: string): number {
  return n === 2 || (rules === "neerc" && n % 2 === 0) ? n : n - 1;
}

/**
 * The game's boards. Up to 12 a thumb can hit each picture on a phone. And K cannot run out: a
 * plan has at most 143 turns, and the judge allows 144 odd values and 144 even ones.
 */
export const GAME_SIZES = { least: 2, first: 4, most: 12 };
