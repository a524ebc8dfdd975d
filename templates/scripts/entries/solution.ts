// A solution's page: finding a number, the downloads, and the share panel.

import { SharePanel } from "../features/share/panel";
import { solutionSubject } from "../features/share/subjects";
import { downloadFromDisk } from "../features/solution/downloads";
import { addFinder } from "../features/solution/finder";
import { handed } from "../lib/data";
import { find } from "../lib/dom";
import type { Trace } from "../rules/trace";
import { PUZZLE, startPage } from "../shell/page";
import "../shell/exhibit.css";
import "../shell/problem.css";
import "../features/solution/solution.css";

startPage(() => {
  const trace = handed<Trace>("TRACE");
  const story = { puzzle: PUZZLE, trace, caption: () => "" };
  const share = new SharePanel(find("#share"));
  share.show(solutionSubject(story, share.element), null);

  addFinder(trace, find(".whole"), document.querySelector(".every-number"));
  downloadFromDisk();
});
