// A sheet for each pupil to take home.

import { svgOf } from "../../board/draw";
import { type Scene, sceneOf } from "../../board/scene";
import { verdictOn } from "../../judge/report";
import { find, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { detailsOf } from "../stepping/finding";
import { SourceLines } from "../stepping/source";
import { variablesList } from "../stepping/variables";
import type { Mark, Row } from "./marks";
import "./sheets.css";

/** A compiler's first lines name the fault, and the rest can fill pages. */
const MESSAGE_LINES = 12;

/** The sheets exist only while the page is printed, since a class's programs are slow to lay out. */
export function printSheets(puzzle: Puzzle, rows: () => Row[]): void {
  const sheets = find("#sheets");
  const lay = () => sheets.replaceChildren(...rows().map((row) => sheetOf(puzzle, row)));
  addEventListener("beforeprint", lay);
  // A preview of the print styles sends no beforeprint.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && lay());
  addEventListener("afterprint", () => sheets.replaceChildren());
}

function sheetOf(puzzle: Puzzle, row: Row): HTMLElement {
  const body = row.mark ? snapshotOf(puzzle, row.mark) : make("p", {}, row.remark);
  return make("section", { class: "pupil-sheet" }, headingOf(puzzle, row), body);
}

export function headingOf(puzzle: Puzzle, { pupil, score, firstFailing }: Row): HTMLElement {
  const facts = [say(`${puzzle.name}.title`)];
  if (pupil.chosen) facts.push(pupil.chosen.path);
  if (firstFailing) facts.push(say("mark.first-failing", { n: firstFailing }));
  const title = make("h2", {}, make("span", {}, pupil.name), " ", make("span", {}, score));
  return make("div", { class: "pupil-heading" }, title, make("p", {}, facts.join(" · ")));
}

/** All that is known of a program, with no controls. The source may fill pages, so it comes last. */
export function snapshotOf(puzzle: Puzzle, mark: Mark): HTMLElement {
  const { source, mistake, obstacle, wrongStep } = mark;
  const sentence = mistake?.sentence ?? obstacle ?? say("mark.accepted");
  const title = mistake ? [make("strong", {}, mistake.title), make("br")] : [];
  const words = make("div", {}, make("p", {}, ...title, sentence));
  if (wrongStep) {
    const { finding, scene, variables, notes } = wrongStep;
    const hints = notes.map((note) => make("p", { class: "hint" }, note));
    if (finding.earlier) words.append(make("p", {}, finding.earlier.sentence));
    words.append(...detailsOf(finding, scene), variablesList(variables), ...hints);
  }
  if (mistake?.message) {
    const message = mistake.message.split("\n").slice(0, MESSAGE_LINES).join("\n");
    words.append(make("pre", { lang: "en", tabindex: 0 }, message));
  }
  const snapshot = make("div", { class: "snapshot" }, words);
  const scene = wrongStep?.scene ?? sceneOfAnswer(puzzle, mark);
  if (scene) snapshot.insertAdjacentHTML("beforeend", `<figure>${svgOf(scene)}</figure>`);
  if (source) {
    const lines = new SourceLines(source.program, source.language.id);
    lines.mark(mistake?.line, true);
    snapshot.append(lines.element);
  }
  return snapshot;
}

function sceneOfAnswer(puzzle: Puzzle, { shown, mistake }: Mark): Scene | undefined {
  const trace = shown && !shown.failure && verdictOn(puzzle, shown).trace;
  return trace ? sceneOf(trace, mistake ? trace.steps.length : null) : undefined;
}
