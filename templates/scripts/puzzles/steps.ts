// For a steps page: each puzzle's Try, and for each method what its program does in a step.

import type { Act } from "../features/listing/program";
import type { Trace } from "../rules/trace";
import { diagonal, rings, shortest } from "./copperfield/program";
import { playTheTrick } from "./copperfield/try";
import { siamese } from "./magic/program";
import { fillTheSquare } from "./magic/try";

interface StepsParts {
  /** The reader's own go at a solution, under #try. `caption` is that of a step. */
  tryIt(trace: Trace, caption: (step: number) => string): HTMLElement;
  acts: Record<string, Act>;
}

export const STEPS_PARTS: Record<string, StepsParts> = {
  magic: { tryIt: fillTheSquare, acts: { siamese } },
  copperfield: { tryIt: playTheTrick, acts: { diagonal, rings, shortest } },
};
