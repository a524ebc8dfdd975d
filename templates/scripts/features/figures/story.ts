// The story behind a still figure, which carries its answer in data attributes.

import { DEFAULT_RULES, undotted } from "../../lib/fragments";
import { type Story, storyAbout } from "../../player/story";
import type { Puzzle } from "../../rules/puzzle";

/** Null unless the figure is of this puzzle, and can be played. Its captions are the short ones. */
export function storyBehind(figure: HTMLElement, puzzle: Puzzle): Story | null {
  const { n, answer, rules = DEFAULT_RULES } = figure.dataset;
  const lines = answer && undotted(answer);
  if (!lines || figure.dataset.puzzle !== puzzle.name) return null;
  const { fault, tell } = puzzle.review(Number(n), lines, rules);
  if (!tell) return null;
  const { trace, captions, gists = captions } = tell();
  const story = storyAbout(puzzle, trace, (step) => gists[step - 1]);
  return { ...story, isCutShort: Boolean(fault?.turn) };
}
