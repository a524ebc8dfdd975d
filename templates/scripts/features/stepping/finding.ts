// The words and the key that go with a program's first wrong step.

import { SAMPLES } from "../../board/legend";
import type { Finding } from "../../judge/tracing/recording";
import { make } from "../../lib/dom";
import { say } from "../../lib/words";
import "./finding.css";

export function headingOf({ line, title }: Finding): string {
  return line ? say("write.stepping.fault-at", { line, title }) : title;
}

/** All that follows the finding's own sentence. */
export function detailsOf({ chosen, asked, slips, walk }: Finding): HTMLElement[] {
  const key = make("p", { class: "legend" });
  if (chosen) key.append(meaning("faulty", say("write.stepping.chosen")));
  if (asked) key.append(meaning("placed", say("write.stepping.asked")));
  const turns = make("ul", { class: "losing-walk" }, ...walk.map((turn) => make("li", {}, turn)));
  const lessons = slips.map(({ sentence, href }) =>
    make("p", { class: "slip" }, sentence, " ", make("a", { href }, say("write.stepping.lesson"))),
  );
  return [key, ...lessons, turns].filter((part) => part.hasChildNodes());
}

function meaning(mark: string, words: string): HTMLElement {
  return make("span", {}, make("img", { src: SAMPLES[mark], alt: "" }), words);
}
