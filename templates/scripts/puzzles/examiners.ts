// For the pages that step a learner's program: what each puzzle makes of a recorded run.

import type { Examiner } from "../judge/tracing/examiner";
import { examiner as copperfield } from "./copperfield/examiner";
import { examiner as magic } from "./magic/examiner";

export const EXAMINERS: Record<string, Examiner> = { magic, copperfield };
