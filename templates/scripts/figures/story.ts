// The story behind a still figure, which carries its answer in data attributes.

import { DEFAULT_RULES, undotted } from "../lib/fragments";
import { type Story, storyOf } from "../player/story";
import { examine } from "../puzzles/examine";

const CHECKED_HERE = ["magic", "copperfield"];

export function storyBehind(figure: HTMLElement): Story | null {
  const { puzzle = "", n, answer, rules = DEFAULT_RULES } = figure.dataset;
  const lines = answer && undotted(answer);
  if (!lines || !CHECKED_HERE.includes(puzzle)) return null;
  const text = lines.map((line) => line.join(" ")).join("\n");
  return storyOf(puzzle, examine(puzzle, Number(n), text, rules));
}
