// One size's case: the checker's verdict and replay, or the failure; and what went in and came out.

import { type Failure, LONGEST_SHOWN } from "../../judge/model";
import { type Case, verdictOn } from "../../judge/report";
import { button, find, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { VerdictView } from "../check/verdict";
import { titleOf } from "./sizes";

export class CaseView {
  private readonly heading = find("#case-heading");
  private readonly verdict: VerdictView;
  private readonly hints = find("#hints");
  private readonly streams = find("#streams");

  constructor(
    private readonly puzzle: Puzzle,
    private readonly goTo: (line: number) => void,
  ) {
    this.verdict = new VerdictView(puzzle);
  }

  clear(): void {
    this.verdict.clear();
    for (const part of [this.heading, this.hints, this.streams]) part.replaceChildren();
  }

  show(shown: Case, program: string, heading: string, hints: string[]): void {
    const { n, answer, printed, errors, fileName, failure } = shown;
    let faultyLine: number | null = null;
    if (failure) {
      this.showFailure(failure, program);
    } else {
      const verdict = verdictOn(this.puzzle, shown);
      faultyLine = verdict.line;
      // Beside a program, a plain "Line 3" would be taken for the program's.
      const place = { line: faultyLine ?? 0 };
      const message = verdict.message.replace(say("verdict.line", place), say("write.line", place));
      this.verdict.show({ ...verdict, message }, { step: verdict.trace?.steps.length ?? 0 });
    }
    this.heading.textContent = heading;
    this.hints.replaceChildren(...hints.map((hint) => make("p", {}, hint)));
    const given = stream(fileName ? `${fileName}.in` : say("problem.input"), `${n}`);
    const made = stream(fileName ? `${fileName}.out` : say("problem.output"), answer, faultyLine);
    this.streams.replaceChildren(given, made);
    if (fileName && printed) this.streams.append(stream(say("write.screen"), printed));
    if (errors) this.streams.append(stream(say("write.errors"), errors));
    const mark = made.querySelector("mark");
    mark?.parentElement?.scrollTo(0, mark.offsetTop - 2 * mark.offsetHeight);
  }

  showFailure({ fault, cause, values, line, message }: Failure, program: string): void {
    this.clear();
    const tone = fault === "unsupported" ? "unsupported" : "rejected";
    const box = make("div", { class: `verdict ${tone}` }, make("h2", {}, titleOf(fault)));
    box.append(make("p", {}, say(`write.causes.${cause ?? fault}`, values)));
    if (line) {
      const code = make("code", {}, program.split("\n")[line - 1]?.trim().slice(0, 200) ?? "");
      const link = button(say("check.go-to", { line }), () => this.goTo(line));
      box.append(make("p", { class: "at-line" }, link, code));
    }
    if (message) {
      const summary = make("summary", {}, say("write.message"));
      const words = make("pre", { tabindex: 0, lang: "en" }, message.slice(0, LONGEST_SHOWN));
      box.append(make("details", cause ? {} : { open: "" }, summary, words));
    }
    this.verdict.element.append(box);
  }
}

function stream(name: string, text: string, faultyLine: number | null = null): HTMLElement {
  const figure = make("figure", {}, make("figcaption", {}, name));
  const lines = text.slice(0, LONGEST_SHOWN).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const shown = make("pre", { tabindex: 0 }, lines.join(""));
  if (faultyLine && faultyLine <= lines.length) {
    const [above, below] = [lines.slice(0, faultyLine - 1), lines.slice(faultyLine)];
    shown.replaceChildren(above.join(""), make("mark", {}, lines[faultyLine - 1]), below.join(""));
  }
  figure.append(text ? shown : make("p", { class: "hint" }, say("write.nothing")));
  if (text.length >= LONGEST_SHOWN) figure.append(make("p", { class: "hint" }, say("write.cut")));
  return figure;
}
