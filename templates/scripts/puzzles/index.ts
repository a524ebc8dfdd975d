// The list of puzzles. The files beside it list the large parts that only one kind of page uses,
// so that no other page carries them. Only these lists know a puzzle by name.

import type { Puzzle } from "../rules/puzzle";
import { copperfield } from "./copperfield/index";
import { magic } from "./magic/index";

export const PUZZLES: Puzzle[] = [magic, copperfield];

export function puzzleNamed(name: string): Puzzle {
  const puzzle = PUZZLES.find((each) => each.name === name);
  if (!puzzle) throw new Error(`puzzles/index.ts does not list ${name}`);
  return puzzle;
}
