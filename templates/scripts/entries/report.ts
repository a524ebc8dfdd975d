// Inlined in the page that `check --report` writes.

import { VerdictView } from "../features/check/verdict";
import { handed } from "../lib/data";
import { puzzleNamed } from "../puzzles/index";
import type { Verdict } from "../rules/puzzle";
import { PUZZLE, startPage } from "../shell/page";

startPage(() => new VerdictView(puzzleNamed(PUZZLE)).show(handed<Verdict>("VERDICT")));
