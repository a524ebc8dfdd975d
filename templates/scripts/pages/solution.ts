// A solution's page: the share panel, and a tap on the overview scrolls to those numbers.

import type { Trace } from "../board/trace";
import { handed } from "../lib/data";
import { find } from "../lib/dom";
import { PUZZLE, startPage } from "../lib/page";
import { keepSectionAcrossLanguages } from "../lib/sections";
import { SharePanel } from "../share/panel";
import { solutionSubject } from "../share/subjects";

startPage(() => {
  const story = { puzzle: PUZZLE, trace: handed<Trace>("TRACE"), caption: () => "" };
  const share = new SharePanel(find("#share"));
  share.show(solutionSubject(story, share.element), null);

  const overview = document.querySelector<SVGElement>(".whole > svg");
  overview?.addEventListener("click", (event) => {
    const numbers = document.querySelector(".every-number");
    if (!numbers) return;
    const { left, top, width } = overview.getBoundingClientRect();
    numbers.scrollTo(
      ((event.clientX - left) / width) * numbers.scrollWidth - numbers.clientWidth / 2,
      ((event.clientY - top) / width) * numbers.scrollHeight - numbers.clientHeight / 2,
    );
    numbers.scrollIntoView({ block: "nearest" });
  });
  keepSectionAcrossLanguages();
});
