// What follows the sentence on a program's first wrong step: a key, usual slips, and the walk.

import { svgOf } from "../../board/draw";
import { legendOf, marksIn } from "../../board/legend";
import { bareScene, type Scene } from "../../board/scene";
import type { Finding } from "../../judge/tracing/recording";
import { make } from "../../lib/dom";
import { say } from "../../lib/words";
import "./finding.css";

/** `scene` is that of the finding's moment. */
export function detailsOf(finding: Finding, scene: Scene): HTMLElement[] {
  const { slips, walk } = finding;
  const key = scene.numbers ? keyOf(finding) : legendOf(marksIn(scene));
  const lessons = slips.map(({ sentence, href }) =>
    make("p", { class: "slip" }, sentence, " ", make("a", { href }, say("write.stepping.lesson"))),
  );
  const turns = make("ul", { class: "losing-walk" }, ...walk.map((turn) => make("li", {}, turn)));
  const parts = scene.numbers ? [key, ...lessons] : [...lessons, turns, key];
  return parts.filter((part) => part.hasChildNodes());
}

function keyOf({ chosen, asked }: Finding): HTMLElement {
  const key = make("p", { class: "legend" });
  if (chosen) key.append(meaning({ faulty: [1] }, say("write.stepping.chosen")));
  if (asked) key.append(meaning({ boxed: [1] }, say("write.stepping.asked")));
  return key;
}

/** The sample has no colour, since the cell that the rule asks for is often still empty. */
function meaning(mark: Partial<Scene>, words: string): HTMLElement {
  const sample = svgOf({ ...bareScene(1, [""]), ...mark });
  const src = `data:image/svg+xml,${encodeURIComponent(sample)}`;
  return make("span", {}, make("img", { src, alt: "" }), words);
}
