// A sheet for each pupil to take home.

import { svgOf } from "../../board/draw";
import { sceneOf } from "../../board/scene";
import { verdictOn } from "../../judge/report";
import { find, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { SourceLines } from "../stepping/source";
import { stillOf } from "../stepping/still";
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
  return make("section", { class: "pupil-sheet" }, headingOf(puzzle, row), bodyOf(puzzle, row));
}

function bodyOf(puzzle: Puzzle, { mark, remark }: Row): HTMLElement {
  if (!mark?.source) return make("p", {}, remark);
  const { source, wrongStep } = mark;
  if (!wrongStep) return withoutRecording(puzzle, mark);
  const program = { program: source.program, language: source.language.id };
  return stillOf(program, wrongStep.finding, wrongStep.scene);
}

export function headingOf(puzzle: Puzzle, { pupil, score, firstFailing }: Row): HTMLElement {
  const facts = [say(`${puzzle.name}.title`)];
  if (pupil.chosen) facts.push(pupil.chosen.path);
  if (firstFailing) facts.push(say("mark.first-failing", { n: firstFailing }));
  const title = make("h2", {}, make("span", {}, pupil.name), " ", make("span", {}, score));
  return make("div", { class: "pupil-heading" }, title, make("p", {}, facts.join(" · ")));
}

/** For a program with no wrong step to show: it is right, or did not run. */
export function withoutRecording(puzzle: Puzzle, mark: Mark): HTMLElement {
  const { source, shown, mistake, obstacle } = mark;
  const verdict = shown && !shown.failure ? verdictOn(puzzle, shown) : undefined;
  const sentence = mistake?.sentence ?? obstacle ?? say("mark.accepted");
  const title = mistake ? [make("strong", {}, mistake.title), make("br")] : [];
  const body = make("div", { class: "unrecorded" }, make("p", {}, ...title, sentence));
  if (mistake?.message) {
    const message = mistake.message.split("\n").slice(0, MESSAGE_LINES).join("\n");
    body.append(make("pre", { lang: "en" }, message));
  }
  if (source) {
    const lines = new SourceLines(source.program, source.language.id);
    lines.mark(mistake?.line, true);
    body.append(lines.element);
  }
  if (verdict?.trace) {
    const { trace } = verdict;
    const figure = make("figure");
    figure.innerHTML = svgOf(sceneOf(trace, mistake ? trace.steps.length : null));
    if (!mistake) figure.append(make("figcaption", {}, verdict.message));
    body.append(figure);
  }
  return body;
}
