// The story behind a still figure, which carries its answer in data attributes.

import { DEFAULT_RULES, undotted } from "../../lib/fragments";
import { type Story, storyOf } from "../../player/story";
import { writeAnswer } from "../../rules/answers";
import { checkText } from "../../rules/checking";
import type { Puzzle } from "../../rules/puzzle";

/** Null unless the figure is of this puzzle, and can be played. */
export function storyBehind(figure: HTMLElement, puzzle: Puzzle): Story | null {
  const { n, answer, rules = DEFAULT_RULES } = figure.dataset;
  const lines = answer && undotted(answer);
  if (!lines || figure.dataset.puzzle !== puzzle.name) return null;
  return storyOf(puzzle, checkText(puzzle, Number(n), writeAnswer(lines), rules));
}
