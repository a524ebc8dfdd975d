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
  const key = scene.numbers ? keyOf(finding, scene) : legendOf(marksIn(scene));
  // Leaving this tab would lose the recording, or a class's marks.
  const link = (href: string) =>
    make("a", { href, target: "_blank" }, say("write.stepping.lesson"));
  const lessons = slips.map(({ sentence, href }) =>
    make("p", { class: "slip" }, sentence, " ", link(href)),
  );
  const turns = make("ul", { class: "losing-walk" }, ...walk.map((turn) => make("li", {}, turn)));
  const parts = scene.numbers ? [key, ...lessons] : [...lessons, turns, key];
  return parts.filter((part) => part.hasChildNodes());
}

function keyOf({ asked = 0 }: Finding, { faulty, boxed }: Scene): HTMLElement {
  const key = make("p", { class: "legend cell-key" });
  if (faulty.length) key.append(meaning({ faulty: [1] }, say("write.stepping.chosen")));
  if (boxed.includes(asked)) key.append(meaning({ boxed: [1] }, say("write.stepping.asked")));
  return key;
}

function meaning(mark: Partial<Scene>, words: string): HTMLElement {
  const sample = make("span", { "aria-hidden": "true" });
  sample.innerHTML = svgOf({ ...bareScene(1, [""]), ...mark });
  return make("span", {}, sample, words);
}
