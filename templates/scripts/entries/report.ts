// Inlined in the page that `check --report` writes.

import { VerdictView } from "../features/check/verdict";
import { handed } from "../lib/data";
import type { Verdict } from "../rules/review";
import { startPage } from "../shell/page";

startPage(() => new VerdictView().show(handed<Verdict>("VERDICT")));
