// What can be shared: one of our solutions, or anyone's answer. A null step is the whole of it.

import { SMALL } from "../board/palette";
import { absolute } from "../lib/address";
import {
  type Attempt,
  attemptFragment,
  DEFAULT_RULES,
  dotted,
  stepFragment,
} from "../lib/fragments";
import { say } from "../lib/words";
import type { Story } from "../player/story";

export interface Subject {
  story: Story;
  name: string;
  /** A download's name, without the step and the suffix. */
  file: string;
  /** Anyone's answer, and not one of our solutions. Its table shows its sums. */
  isAttempt: boolean;
  link(step: number | null): string;
  /** `flags` go after `?embed`, as `&code` does. */
  embed(step: number | null, flags: string): string;
  /** For Markdown that sitegen reads. */
  puzzleAddress(step: number | null): string;
  /** Null where the site holds no such picture. */
  hostedPicture(step: number | null): string | null;
}

/** A host serves a folder's index by itself, but a disk does not. */
function pageIn(folder: string): string {
  const address = absolute(folder);
  return address.startsWith("file:") ? `${address}index.html` : address;
}

function anchor(step: number | null): string {
  return step === null ? "" : stepFragment({ step });
}

/** The page says what it shows in the panel's data attributes. */
export function solutionSubject(story: Story, panel: HTMLElement): Subject {
  const { name = "", page = "", files = "", file = "" } = panel.dataset;
  const steps = pageIn(`${page}steps/`);
  const path = file.replace(/-(\d+)-/, "/$1/").replace(/-(\d+)$/, "/$1");
  return {
    story,
    name,
    file,
    isAttempt: false,
    link: (step) => (step === null ? pageIn(page) : steps + anchor(step)),
    embed: (step, flags) => `${steps}?embed${flags}${anchor(step ?? 0)}`,
    puzzleAddress: (step) => `puzzle:${path}${anchor(step)}`,
    hostedPicture(step) {
      if (step === null) return absolute(`${files}board.svg`);
      return story.trace.n <= SMALL ? absolute(`${files}step-${step}.svg`) : null;
    },
  };
}

/** `checker` is the folder of the puzzle's check page. A link leads there, or else to `home`. */
export function attemptSubject(
  story: Story,
  attempt: Attempt,
  checker: string,
  home = checker,
): Subject {
  const { n, answer, rules } = attempt;
  const at = (step: number | null) =>
    attemptFragment({ ...attempt, position: step === null ? undefined : { step } });
  const rulesField = rules === DEFAULT_RULES ? "" : `&rules=${rules}`;
  return {
    story,
    name: say("share.attempt", { puzzle: say(`${story.puzzle}.title`), n }),
    file: `${story.puzzle}-${n}-answer`,
    isAttempt: true,
    link: (step) => pageIn(home) + at(step),
    embed: (step, flags) => `${pageIn(checker)}?embed${flags}${at(step)}`,
    puzzleAddress: (step) =>
      `puzzle:${story.puzzle}/${n}?answer=${dotted(answer)}${rulesField}${anchor(step)}`,
    hostedPicture: () => null,
  };
}
