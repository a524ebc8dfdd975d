// Inlined in the page that `check --report` writes.

import { VerdictView } from "../check/verdict";
import { handed } from "../lib/data";
import { startPage } from "../lib/page";
import type { Verdict } from "../puzzles/review";

startPage(() => new VerdictView().show(handed<Verdict>("VERDICT")));
