// A program's first wrong step as one picture with no controls, for paper.

import { svgOf } from "../../board/draw";
import type { Scene } from "../../board/scene";
import type { Finding } from "../../judge/tracing/recording";
import { make } from "../../lib/dom";
import { detailsOf } from "./finding";
import { SourceLines } from "./source";

/** `scene` is that of the finding's moment. */
export function stillOf(
  { program, language }: { program: string; language: string },
  finding: Finding,
  scene: Scene,
): HTMLElement {
  const source = new SourceLines(program, language);
  source.mark(finding.line, true);
  const still = make("div", { class: "still" }, source.element);
  still.insertAdjacentHTML("beforeend", svgOf(scene));
  const heading = make("strong", {}, finding.title);
  still.append(make("p", {}, heading, make("br"), finding.sentence), ...detailsOf(finding, scene));
  return still;
}
