// All that a press of Run shows: progress, the score, the sizes, and one case.

import type { Job } from "../../judge/judge";
import type { Failure, Warning } from "../../judge/model";
import { type Case, type Report, sentenceOn, titleOf } from "../../judge/report";
import { nameOf } from "../../judge/setup";
import { find, setText } from "../../lib/dom";
import { say, together } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { nextAfter } from "../../shell/path";
import { CaseView } from "./case-view";
import type { LineNote } from "./line-notes";
import { SizeTiles } from "./sizes";
import "./results.css";

export class Results {
  readonly element = find("#results");
  /** Hears what belongs at the program's lines. */
  onNotes: (notes: LineNote[]) => void = () => {};
  /** The reader asks to step this case, or to see this line of a program that did not run. */
  onStep: (shown: Case) => void = () => {};
  onLine: (line: number) => void = () => {};
  private readonly status = find("#score");
  private readonly bar = find<HTMLProgressElement>("#loading");
  private readonly showMe = find("#show-me");
  private readonly offer = find("#offer");
  private readonly tiles = new SizeTiles((n) => this.pick(n));
  private readonly view: CaseView;
  private program = "";
  private report?: Report;
  private shown?: Case;

  /** `exampleSize` is the size that is shown when all are accepted. */
  constructor(
    puzzle: Puzzle,
    private readonly exampleSize: number,
  ) {
    this.view = new CaseView(puzzle);
    this.showMe.addEventListener("click", () => {
      if (this.shown) this.onStep(this.shown);
      else this.onLine(this.report?.refusal?.line ?? 1);
    });
  }

  begin({ program }: Job): void {
    this.program = program;
    this.report = undefined;
    this.clearCases();
    this.offer.replaceChildren();
    this.showMe.hidden = true;
    this.onNotes([]);
    this.tell(say("write.compiling"));
  }

  /** `share` is how far the work has come. */
  tell(text: string, share?: number): void {
    setText(this.status, text);
    this.bar.hidden = share === undefined;
    this.bar.value = share ?? 0;
  }

  /** Call this each time that the report has grown. */
  follow(report: Report, { language }: Job): void {
    const { stage, share } = report;
    this.report = report;
    if (stage === "loading") this.tell(say("write.loading", nameOf(language)), share);
    if (stage === "compiling") this.tell(say("write.compiling"));
    if (stage === "running") this.showProgress(report);
    if (stage === "done") this.finish(report);
  }

  /** The smallest failure shows at once, while the larger sizes go on. */
  private showProgress({ sizes, cases, share, firstFailing }: Report): void {
    const latest = cases.at(-1);
    this.tell(say("write.running"), share);
    if (latest) this.tiles.fill(latest.n, latest.fault);
    else this.tiles.lay(sizes);
    if (latest && latest === firstFailing) this.show(latest);
  }

  private finish(report: Report): void {
    const { refusal, warnings, cases, sizes, firstFailing } = report;
    this.tell(scoreOf(report));
    if (refusal) {
      this.clearCases(); // a runtime that breaks takes back the sizes that it had judged
      this.view.showRefusal(refusal, this.program, warnings);
      this.offerToShow("write.show-me", Boolean(refusal.line));
      this.onNotes(notesOn(refusal, warnings, true));
      return;
    }
    // One that is shown already may have got its line since.
    this.show(this.shown ?? cases.find(({ n }) => n === this.exampleSize) ?? cases[0]);
    if (!firstFailing && sizes.length > 1) this.offer.append(nextAfter("write"));
  }

  private clearCases(): void {
    this.shown = undefined;
    this.tiles.lay([]);
    this.view.clear();
  }

  private pick(n: number): void {
    const picked = this.report?.cases.find((each) => each.n === n);
    if (picked) this.show(picked);
  }

  private show(shown: Case): void {
    const { sizes = [], warnings = [], firstFailing } = this.report ?? {};
    const { n, fault, failure } = shown;
    const isJudged = fault !== "unsupported";
    const isSmallest = shown === firstFailing && isJudged && sizes.length > 1;
    const place = say(isSmallest ? "write.smallest" : "write.size", { n });
    this.shown = shown;
    this.tiles.pick(n);
    this.view.show(shown, this.program, place, warnings);
    this.offerToShow(fault ? "write.show-me" : "write.step-through", isJudged);
    this.onNotes(notesOn(failure, warnings, false));
  }

  private offerToShow(label: string, isOffered: boolean): void {
    this.showMe.textContent = say(label);
    this.showMe.hidden = !isOffered;
  }
}

function scoreOf({ sizes, cases, refusal, passed, unjudged }: Report): string {
  if (unjudged === sizes.length) return say("write.not-judged");
  if (sizes.length === 1) {
    return say("write.one-size", { n: sizes[0], verdict: titleOf((refusal ?? cases[0]).fault) });
  }
  const untried = refusal ? 0 : sizes.length - cases.length;
  return together([
    say("write.score", { passed, all: sizes.length }),
    ...(unjudged ? [say("write.unjudged", { count: unjudged })] : []),
    ...(untried ? [say("write.not-run", { count: untried })] : []),
  ]);
}

/** `isCurrent` where the program has no run to step, so that its failing line is its only one. */
function notesOn(failure: Failure | undefined, warnings: Warning[], isCurrent: boolean) {
  const notes = warnings.map(
    (warning): LineNote => ({ line: warning.line, kind: "warning", sentence: sentenceOn(warning) }),
  );
  if (failure?.line) {
    const kind = failure.fault === "unsupported" ? "warning" : "error";
    notes.unshift({ line: failure.line, kind, sentence: sentenceOn(failure), isCurrent });
  }
  return notes;
}
