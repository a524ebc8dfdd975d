// A check page: ties the form to the address, the verdict and the share panel.

import { areSame, CheckForm, type Filled } from "../features/check/form";
import { VerdictView } from "../features/check/verdict";
import { SharePanel } from "../features/share/panel";
import { attemptSubject, type Subject } from "../features/share/subjects";
import * as address from "../lib/address";
import { button, find, make } from "../lib/dom";
import { readText } from "../lib/files";
import {
  type Attempt,
  attemptFragment,
  DEFAULT_RULES,
  LONGEST_FRAGMENT,
  type Position,
  readAttempt,
} from "../lib/fragments";
import { say } from "../lib/words";
import { puzzleNamed } from "../puzzles/index";
import { readAnswer, writeAnswer } from "../rules/answers";
import { checkText, otherSize } from "../rules/checking";
import { PUZZLE, scrollToTopOf, startPage } from "../shell/page";
import { nextAfter } from "../shell/path";
import "../features/check/check.css";

/** What an address cannot hold: spacing, unreadable text, and edits since the last check. */
interface Draft {
  typed: Filled;
  checked?: Filled;
  /** The reader's own answer, while an example stands in its place. */
  own?: Filled;
}

/** Null if the text is not lines of numbers, or is too long for an address. */
function attemptOf({ n, rules, text }: Filled): Attempt | null {
  if (text.length > 4 * LONGEST_FRAGMENT) return null;
  const { answer, fault } = readAnswer(text, Infinity);
  const attempt = { n: Number(n), answer, rules };
  const longest = attemptFragment({ ...attempt, position: { step: 99_999, beforeRemoval: true } });
  return fault || longest.length > LONGEST_FRAGMENT ? null : attempt;
}

class CheckPage {
  private readonly puzzle = puzzleNamed(PUZZLE);
  private readonly form = new CheckForm();
  private readonly verdict = new VerdictView(this.puzzle, (position, byReader) =>
    this.stepped(position, byReader),
  );
  private readonly share = SharePanel.titled(say("share.answer"));
  private readonly outdated = make(
    "p",
    { class: "outdated-note", hidden: "" },
    say("check.outdated"),
  );
  private readonly putBack = button(say("check.put-back"), () => this.restoreOwn());
  private draft: Draft = { typed: this.form.blank };
  private attempt: Attempt | null = null;
  private subject: Subject | null = null;

  constructor() {
    const { element, file } = this.form;
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check(this.form.read(), this.draft.own);
    });
    element.addEventListener("input", () => {
      this.draft = { ...this.draft, typed: this.form.read() };
      address.keep("draft", this.draft);
      this.markOutdated();
    });
    file.addEventListener("change", () => this.openFile());
    for (const example of element.querySelectorAll<HTMLElement>("button[data-answer]")) {
      example.addEventListener("click", () => this.tryExample(example.dataset.answer ?? ""));
    }
    element.querySelector(".chips")?.append(this.putBack);
    this.verdict.element.before(this.outdated);
    find("#player").after(this.share.element);
    element.hidden = false;
  }

  /** Show what the address says. */
  arrive(): void {
    const asked = readAttempt(address.fragment());
    const attempt = typeof asked === "string" ? null : asked;
    let { blank: typed } = this.form;
    if (attempt) {
      const rules = this.form.offersRules ? attempt.rules : DEFAULT_RULES;
      typed = { n: `${attempt.n}`, rules, text: writeAnswer(attempt.answer) };
    }
    const linked = { typed, checked: typed.text ? typed : undefined };
    this.show(address.kept<Draft>("draft") ?? linked, attempt?.position);
    if (typeof asked === "string") this.refuse(say(`address.${asked}`));
    else if (!this.draft.checked && address.isEmbedded()) this.refuse(say("address.no-answer"));
  }

  scrollToVerdict(): void {
    if (this.verdict.element.firstChild) scrollToTopOf(this.verdict.element);
  }

  /** Each new answer is a history entry, so Back returns to the one before. */
  private check(filled: Filled, own?: Filled): void {
    const isNew = !this.draft.checked || !areSame(filled, this.draft.checked);
    const draft = { typed: filled, checked: filled, own };
    const attempt = this.form.obstacle(filled) ? null : attemptOf(filled);
    const fragment = attempt ? attemptFragment(attempt) : "";
    if (isNew) {
      // Edits that led to this answer belong to it, and not to the entry before.
      const { typed, checked } = this.draft;
      if (checked && areSame(typed, filled))
        address.keep("draft", { ...this.draft, typed: checked });
      address.push(fragment, { draft });
    } else {
      address.write(fragment);
      address.keep("draft", draft);
    }
    this.show(draft);
    this.scrollToVerdict();
  }

  private tryExample(text: string): void {
    const typed = this.form.read();
    const examples = [...this.form.element.querySelectorAll<HTMLElement>("[data-answer]")];
    const isOwn =
      typed.text.trim() && examples.every(({ dataset }) => dataset.answer !== typed.text);
    this.check({ ...this.form.blank, text }, isOwn ? typed : this.draft.own);
  }

  private restoreOwn(): void {
    if (this.draft.own) this.check(this.draft.own);
  }

  private async openFile(): Promise<void> {
    const { file } = this.form;
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    const refusal = this.form.overLimit(chosen.size);
    const text = refusal ? null : await readText(chosen).catch(() => null);
    file.value = ""; // so that the same file can be opened again once it is mended
    if (text === null) this.refuse(refusal ?? say("check.unreadable"));
    else this.check({ ...this.form.read(), text: text.replace(/\r\n?/g, "\n") });
  }

  private show(draft: Draft, position?: Position): void {
    const { form, verdict } = this;
    const { checked } = draft;
    this.draft = draft;
    this.attempt = this.subject = null;
    form.fill(draft.typed);
    form.lines.mark(null);
    this.putBack.hidden = !draft.own;
    this.share.hide();
    this.markOutdated();
    const obstacle = checked && form.obstacle(checked);
    if (!checked) verdict.clear();
    else if (obstacle) this.refuse(obstacle);
    else this.showVerdict(checked, position);
    this.pointToDesign();
  }

  private pointToDesign(): void {
    const link = document.querySelector<HTMLAnchorElement>("#to-design");
    if (!link) return;
    const largest = this.puzzle.largestGame ?? 0;
    const plan = this.attempt && this.attempt.n <= largest ? this.attempt : null;
    link.hash = plan ? attemptFragment(plan) : "";
    link.textContent = say(plan ? "check.design-this" : "check.design");
  }

  private showVerdict(filled: Filled, position?: Position): void {
    const verdict = checkText(this.puzzle, Number(filled.n), filled.text, filled.rules);
    const { fault, line } = verdict;
    this.attempt = attemptOf(filled);
    this.verdict.show(
      verdict,
      position,
      ...(fault ? this.remedies(filled, line) : [nextAfter("check")]),
    );
    this.form.lines.mark(line);
  }

  private remedies(filled: Filled, line: number | null): HTMLElement[] {
    const remedies = [];
    const size = otherSize(this.puzzle, Number(filled.n), filled.text, filled.rules)?.size;
    const resized = { ...filled, n: `${size}` };
    if (size && !this.form.obstacle(resized)) {
      remedies.push(button(say("check.as-n", { n: size }), () => this.check(resized), "primary"));
    }
    if (line) remedies.push(button(say("check.go-to", { line }), () => this.form.lines.goTo(line)));
    return remedies;
  }

  private stepped(position: Position, byReader: boolean): void {
    const { attempt } = this;
    const story = this.verdict.player?.story;
    if (!attempt || !story) return;
    this.subject ??= attemptSubject(this.puzzle, story, attempt, address.folderAddress());
    this.share.show(this.subject, position);
    if (byReader) address.write(attemptFragment({ ...attempt, position }));
  }

  private refuse(text: string): void {
    this.verdict.refuse(text);
    this.share.hide();
  }

  /** A verdict stays in sight while its answer is mended, but must not pass for the new one's. */
  private markOutdated(): void {
    const { typed, checked } = this.draft;
    const isOutdated = checked !== undefined && !areSame(typed, checked);
    this.outdated.hidden = !isOutdated;
    this.verdict.element.classList.toggle("outdated", isOutdated);
    this.form.submit?.classList.toggle("primary", isOutdated || !checked);
  }
}

startPage(() => {
  const stage = find("#player");
  const back = { class: "back", href: "index.html", target: "_blank", rel: "noopener" };
  stage.append(make("a", back, `${document.title} ↗`));
  const page = new CheckPage();
  address.onArrival(() => page.arrive());
  page.scrollToVerdict();
});
