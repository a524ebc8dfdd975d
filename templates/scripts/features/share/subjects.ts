// What can be shared: one of our solutions, or anyone's answer.

import { SMALL } from "../../board/style";
import { absolute } from "../../lib/address";
import {
  type Attempt,
  attemptFragment,
  DEFAULT_RULES,
  dotted,
  type Position,
  stepFragment,
} from "../../lib/fragments";
import { say } from "../../lib/words";
import { type Story, storyInShort } from "../../player/story";
import type { Puzzle } from "../../rules/puzzle";
import { answerIn } from "../../rules/trace";

/** Null is the whole answer. */
export type Moment = Position | null;

export interface Subject {
  story: Story;
  /** The same with a figure's short captions. */
  inShort(): Story | null;
  name: string;
  /** A download's name, without the step and the suffix. */
  file: string;
  /** Anyone's answer, and not one of our solutions. Its table shows its sums. */
  isAttempt: boolean;
  /** `query` is empty, or as `?code=python`. */
  link(at: Moment, query: string): string;
  embed(at: Moment, query: string): string;
  /** For Markdown that sitegen reads. */
  puzzleAddress(at: Moment): string;
  /** Null where the site holds no such picture. */
  hostedPicture(at: Moment): string | null;
}

/** A host serves a folder's index by itself, but a disk does not. */
function pageIn(folder: string): string {
  const address = absolute(folder);
  return address.startsWith("file:") ? `${address}index.html` : address;
}

function anchor(at: Moment): string {
  return at ? stepFragment(at) : "";
}

/** The page says what it shows in the panel's data attributes. Only steps need the `puzzle`. */
export function solutionSubject(story: Story, panel: HTMLElement, puzzle?: Puzzle): Subject {
  const { name = "", page = "", files = "", file = "" } = panel.dataset;
  const steps = pageIn(`${page}steps/`);
  // copperfield-4-rings is the file name of copperfield/4/rings.
  const { n } = story.trace;
  const path = file.replace(`-${n}-`, `/${n}/`).replace(`-${n}`, `/${n}`);
  return {
    story,
    inShort: () =>
      puzzle
        ? storyInShort(puzzle, { n, answer: answerIn(story.trace), rules: DEFAULT_RULES })
        : null,
    name,
    file,
    isAttempt: false,
    link: (at, query) => (at ? steps + query + anchor(at) : pageIn(page)),
    embed: (at, query) => steps + query + anchor(at ?? { step: 0 }),
    puzzleAddress: (at) => `puzzle:${path}${anchor(at)}`,
    hostedPicture(at) {
      if (!at) return absolute(`${files}board.svg`);
      return n <= SMALL && !at.beforeRemoval ? absolute(`${files}step-${at.step}.svg`) : null;
    },
  };
}

/** `checker` is the folder of the puzzle's check page. A link leads there, or else to `home`. */
export function attemptSubject(
  puzzle: Puzzle,
  story: Story,
  attempt: Attempt,
  checker: string,
  home = checker,
): Subject {
  const { n, answer, rules } = attempt;
  const fragment = (at: Moment) => attemptFragment({ ...attempt, position: at ?? undefined });
  const rulesField = rules === DEFAULT_RULES ? "" : `&rules=${rules}`;
  return {
    story,
    inShort: () => storyInShort(puzzle, attempt),
    name: say("share.attempt", { puzzle: say(`${story.puzzle}.title`), n }),
    file: `${story.puzzle}-${n}-answer`,
    isAttempt: true,
    link: (at) => pageIn(home) + fragment(at),
    embed: (at, query) => pageIn(checker) + query + fragment(at),
    puzzleAddress: (at) =>
      `puzzle:${story.puzzle}/${n}?answer=${dotted(answer)}${rulesField}${anchor(at)}`,
    hostedPicture: () => null,
  };
}
