// A solution's page: finding a number, the downloads, and the share panel.

import { SharePanel } from "../features/share/panel";
import { solutionSubject } from "../features/share/subjects";
import { addFinder } from "../features/solution/finder";
import { handed } from "../lib/data";
import { find } from "../lib/dom";
import { download } from "../lib/saving";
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

  // From a disk, a browser ignores `download` and lets no script read the file. So make it anew.
  document.querySelector('a[download][href$="answer.txt"]')?.addEventListener("click", (event) => {
    if (location.protocol !== "file:") return;
    event.preventDefault();
    download("answer.txt", new Blob([find(".answer pre").textContent], { type: "text/plain" }));
  });
});
