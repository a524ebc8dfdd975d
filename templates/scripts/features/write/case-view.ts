// One size's case: the checker's verdict or the failure, and what went in and came out.

import { type Failure, LONGEST_SHOWN, type Warning } from "../../judge/model";
import { type Case, sentenceOn, titleOf, verdictOn } from "../../judge/report";
import { find, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import "../check/verdict.css";

export class CaseView {
  private readonly verdict = find("#verdict");
  private readonly hints = find("#hints");
  private readonly streams = find("#streams");

  constructor(private readonly puzzle: Puzzle) {}

  clear(): void {
    for (const part of [this.verdict, this.hints, this.streams]) part.replaceChildren();
  }

  /** `place` tells which size this is. */
  show(shown: Case, program: string, place: string, warnings: Warning[]): void {
    const { n, answer, printed, errors, fileName, failure, fault } = shown;
    const verdict = failure ? undefined : verdictOn(this.puzzle, shown);
    const line = verdict?.line ?? 0;
    // Beside a program, a plain "Line 3" would be taken for the program's.
    const message = verdict?.message.replace(
      say("verdict.line", { line }),
      say("write.line", { line }),
    );
    const told = failure ? partsOf(failure, program) : [make("p", {}, message ?? "")];
    this.verdict.replaceChildren(box(fault, place, told));
    this.showHints(shown.hints, warnings);

    const given = stream(fileName ? `${fileName}.in` : say("problem.input"), `${n}`);
    const made = stream(fileName ? `${fileName}.out` : say("problem.output"), answer, line);
    this.streams.replaceChildren(given, made);
    if (fileName && printed) this.streams.append(stream(say("write.screen"), printed));
    if (errors) this.streams.append(stream(say("write.errors"), errors));
    const mark = made.querySelector("mark");
    mark?.parentElement?.scrollTo(0, mark.offsetTop - 4 * mark.offsetHeight);
  }

  /** No size was run. */
  showRefusal(refusal: Failure, program: string, warnings: Warning[]): void {
    this.verdict.replaceChildren(box(refusal.fault, "", partsOf(refusal, program)));
    this.showHints([], warnings);
  }

  private showHints(hints: string[], warnings: Warning[]): void {
    const warned = warnings.map((warning) =>
      say("write.warning", { line: warning.line, text: sentenceOn(warning) }),
    );
    this.hints.replaceChildren(...[...warned, ...hints].map((hint) => make("p", {}, hint)));
  }
}

function box(fault: string | null, place: string, parts: HTMLElement[]): HTMLElement {
  let tone = fault ? "rejected" : "accepted";
  if (fault === "unsupported") tone = fault;
  const heading = make("header", {}, make("h2", {}, titleOf(fault)), make("span", {}, place));
  return make("div", { class: `verdict ${tone}` }, heading, ...parts);
}

function partsOf(failure: Failure, program: string): HTMLElement[] {
  const { cause, line, message } = failure;
  const parts: HTMLElement[] = [make("p", {}, sentenceOn(failure))];
  if (line) {
    const code = make("code", {}, program.split("\n")[line - 1]?.trim().slice(0, 200) ?? "");
    parts.push(make("p", { class: "at-line" }, say("write.at-line", { line }), " ", code));
  }
  if (message) {
    const summary = make("summary", {}, say("write.message"));
    const words = make("pre", { tabindex: 0, lang: "en" }, message.slice(0, LONGEST_SHOWN));
    parts.push(make("details", cause ? {} : { open: "" }, summary, words));
  }
  return parts;
}

function stream(name: string, text: string, faultyLine = 0): HTMLElement {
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
