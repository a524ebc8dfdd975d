// A solution's page: finding a number, the downloads, and the share panel.

import type { Trace } from "../board/trace";
import { handed } from "../lib/data";
import { find } from "../lib/dom";
import { PUZZLE, startPage } from "../lib/page";
import { SharePanel } from "../share/panel";
import { solutionSubject } from "../share/subjects";
import { downloadFromDisk } from "../solution/downloads";
import { addFinder } from "../solution/finder";
import "../site/exhibit.css";
import "../site/problem.css";
import "../solution/solution.css";

startPage(() => {
  const trace = handed<Trace>("TRACE");
  const story = { puzzle: PUZZLE, trace, caption: () => "" };
  const share = new SharePanel(find("#share"));
  share.show(solutionSubject(story, share.element), null);

  // A host's own template may leave the board out.
  const whole = document.querySelector<HTMLElement>(".whole");
  if (whole) addFinder(trace, whole, document.querySelector(".every-number"));
  downloadFromDisk();
});
