// All that a press of Run shows: progress, the score, the sizes, and one case.

import type { Failure } from "../../judge/model";
import type { Case, Report } from "../../judge/report";
import { type Language, nameOf, type Setup } from "../../judge/setup";
import { find, setText } from "../../lib/dom";
import { say, together } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { nextAfter } from "../../shell/path";
import type { LineNumbers } from "../check/line-numbers";
import { CaseView } from "./case-view";
import { SizeTiles, titleOf } from "./sizes";
import "./results.css";

export class Results {
  readonly element = find("#results");
  private readonly status = find("#score");
  private readonly bar = find<HTMLProgressElement>("#loading");
  private readonly offer = find("#offer");
  private readonly tiles = new SizeTiles((n) => this.pick(n));
  private readonly view: CaseView;
  private program = "";
  private sizes: number[] = [];
  private cases: Case[] = [];
  private shown?: Case;
  private isReadersPick = false;

  constructor(
    puzzle: Puzzle,
    private readonly setup: Setup,
    private readonly lines: LineNumbers,
  ) {
    this.view = new CaseView(puzzle, (line) => lines.goTo(line));
  }

  begin(program: string, sizes: number[]): void {
    this.program = program;
    this.sizes = sizes;
    this.cases = [];
    this.shown = undefined;
    this.isReadersPick = false;
    this.tiles.lay([]);
    this.view.clear();
    this.offer.replaceChildren();
    this.lines.mark(null);
  }

  /** `share` is how far the work has come. */
  tell(text: string, share?: number): void {
    setText(this.status, text);
    this.bar.hidden = share === undefined;
    this.bar.value = share ?? 0;
  }

  follow(report: Report, language: Language): void {
    const { stage, share, refusal, cases } = report;
    if (stage === "loading") this.tell(say("write.loading", nameOf(language)), share);
    if (stage === "compiling") this.tell(say("write.compiling"));
    if (stage === "running" && !cases.length) this.startRunning();
    for (const finished of cases.slice(this.cases.length)) this.add(finished);
    if (stage !== "done") return;
    if (refusal) this.refuse(refusal);
    else this.finish();
  }

  refuse(failure: Failure): void {
    this.view.showFailure(failure, this.program);
    this.lines.mark(failure.line ?? null);
    this.tell(failure.fault === "unsupported" ? say("write.not-judged") : this.score());
  }

  startRunning(): void {
    this.tell(say("write.running"), 0);
    this.tiles.lay(this.sizes);
  }

  /** The smallest failure shows at once, while the larger sizes go on. */
  add(finished: Case): void {
    this.cases.push(finished);
    this.tiles.fill(finished.n, finished.fault);
    this.bar.value = this.cases.length / this.sizes.length;
    if (finished === this.failure && !this.isReadersPick) this.show(finished);
  }

  /** The smallest size that the program fails; or else the smallest that this page could not run. */
  get failure(): Case | undefined {
    const failed = this.cases.filter((each) => each.fault);
    return failed.find((each) => each.fault !== "unsupported") ?? failed[0];
  }

  finish(): void {
    const { cases, sizes } = this;
    const count = sizes.length - cases.length;
    this.tell(together([this.score(), ...(count ? [say("write.not-run", { count })] : [])]));
    if (this.shown?.failure) this.show(this.shown); // it may have got its line since
    if (!this.shown) this.show(cases.find(({ n }) => n === this.setup.exampleSize) ?? cases[0]);
    if (!this.failure && sizes.length > 1) this.offer.append(nextAfter("write"));
  }

  private score(): string {
    const { cases, sizes } = this;
    if (sizes.length === 1) {
      const title = titleOf(cases.length ? cases[0].fault : "compile-error");
      return say("write.one-size", { n: sizes[0], verdict: title });
    }
    const having = (fault: string | null) => cases.filter((each) => each.fault === fault).length;
    const score = say("write.score", { passed: having(null), all: sizes.length });
    const count = having("unsupported");
    return count ? together([score, say("write.unjudged", { count })]) : score;
  }

  private pick(n: number): void {
    const picked = this.cases.find((each) => each.n === n);
    this.isReadersPick = true;
    if (picked) this.show(picked);
  }

  private show(shown: Case): void {
    const { n, fault, failure } = shown;
    const isSmallest = shown === this.failure && fault !== "unsupported";
    const heading =
      this.sizes.length > 1 ? say(isSmallest ? "write.smallest" : "write.size", { n }) : "";
    this.shown = shown;
    this.tiles.pick(n);
    this.view.show(shown, this.program, heading, shown.hints);
    this.lines.mark(failure?.line ?? null);
  }
}
