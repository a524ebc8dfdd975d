// One exercise, answered on the screen part by part.

import { onChangeElsewhere, recall, remember } from "../../lib/device";
import { button, make, setText } from "../../lib/dom";
import { say, together } from "../../lib/words";
import { Cells } from "./cells";
import { type CheckAnswer, objection, type Part, type Task } from "./task";
import { readNumbers } from "./typed";
import "./answering.css";

/** Only what the reader gave is stored, so it reads in any language. */
interface Work {
  /** The right reply to each part so far. */
  replies: string[];
  draft: string;
  isChecked: boolean;
}

const UNTOUCHED: Work = { replies: [], draft: "", isChecked: false };

export class Answering {
  private work = UNTOUCHED;
  private readonly cells: Cells;
  private readonly given = make("ul", { class: "given" });
  private readonly prompt = make("span", { class: "prompt" });
  private readonly field: HTMLInputElement | HTMLTextAreaElement;
  private readonly check = make("button", {}, say("answering.check"));
  private readonly feedback = make("p", { class: "feedback", role: "status" });
  private readonly again = button(say("answering.again"), () => this.moveOn([]), "again");

  constructor(
    private readonly section: HTMLElement,
    private readonly task: Task,
    private readonly storedAs: string,
    private readonly checkAnswer: CheckAnswer,
  ) {
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    const isLong = task.parts.some(({ kind }) => kind === "answer");
    this.field = isLong ? make("textarea", { ...plain, rows: 5 }) : make("input", plain);
    this.field.addEventListener("input", () => this.draft(this.field.value));
    this.cells = new Cells(task, (cell) => this.tap(cell));

    const label = make("label", {}, this.prompt, this.field);
    const form = make("form", { class: "answering on-screen" }, this.given, label, this.check);
    form.append(this.feedback, this.again);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.reply(this.field.value);
    });
    const figure = section.querySelector("figure");
    figure?.append(this.cells.element);
    figure?.after(form);

    this.resume();
    onChangeElsewhere(storedAs, () => this.resume());
  }

  private get part(): Part | undefined {
    return this.task.parts[this.work.replies.length];
  }

  /** A later release may ask other things, so each stored reply is checked again. */
  private resume(): void {
    const stored = recall<Work>(this.storedAs);
    const holds = stored?.replies?.every((reply, index) => {
      const part = this.task.parts[index];
      return part && objection(part, reply, this.checkAnswer) === null;
    });
    this.work = stored && holds ? stored : UNTOUCHED;
    this.show();
  }

  private update(change: Partial<Work>): void {
    this.work = { ...this.work, ...change };
    remember(this.storedAs, this.work);
    this.show();
  }

  /** The control that was just used may go, so the keyboard is led to the next one. */
  private moveOn(replies: string[]): void {
    const isByKeyboard = this.section.querySelector(":focus-visible") !== null;
    this.update({ ...UNTOUCHED, replies });
    if (!isByKeyboard) return;
    if (!this.part) this.section.querySelector("summary")?.focus();
    else if (this.part.kind === "cell") this.cells.focus();
    else this.field.focus();
  }

  private draft(draft: string): void {
    this.update({ draft, isChecked: false });
  }

  private reply(reply: string): void {
    if (!this.part) return;
    const isRight = objection(this.part, reply, this.checkAnswer) === null;
    if (isRight) {
      this.moveOn([...this.work.replies, reply]);
    } else {
      this.update({ draft: reply, isChecked: true });
      this.feedback.scrollIntoView({ block: "nearest" });
    }
  }

  private tap(cell: number): void {
    const number = this.numberIn(cell);
    if (this.part?.kind === "cell") this.reply(`${cell}`);
    else if (number && this.part?.kind === "number") this.reply(`${number}`);
    else if (number) this.toggle(number);
  }

  private toggle(number: number): void {
    const chosen = new Set(readNumbers(this.work.draft));
    if (!chosen.delete(number)) chosen.add(number);
    this.draft([...chosen].sort((a, b) => a - b).join(" "));
  }

  private written(): Map<number, number> {
    const done = this.task.parts.slice(0, this.work.replies.length);
    return new Map(done.flatMap(({ right, writes }) => (writes ? [[right[0], writes]] : [])));
  }

  private numberIn(cell: number): number | null {
    return this.written().get(cell) ?? this.task.numbers[cell - 1];
  }

  /** The cells that a reply points at. */
  private cellsOf(part: Part, reply: string): number[] {
    const given = readNumbers(reply) ?? [];
    if (part.kind === "cell") return given;
    const cells = part.canTap ? this.task.numbers.map((_, index) => index + 1) : [];
    return cells.filter((cell) => given.some((number) => number === this.numberIn(cell)));
  }

  private show(): void {
    const { part } = this;
    const { replies, draft, isChecked } = this.work;
    const reason = part && isChecked ? objection(part, draft, this.checkAnswer) : null;
    const isTyped = part !== undefined && part.kind !== "cell";

    this.section.classList.toggle("solved", !part);
    setText(this.prompt, part?.asks ?? "");
    this.field.hidden = this.check.hidden = !isTyped;
    this.field.inputMode = part?.kind === "number" ? "numeric" : "text";
    if (this.field.value !== draft) this.field.value = draft;
    this.check.classList.toggle("primary", draft !== "" && !isChecked);
    this.again.hidden = replies.length === 0;

    this.given.replaceChildren(...replies.flatMap((reply, index) => this.itemFor(reply, index)));
    const hasJustAdvanced = replies.length > 0 && draft === "";
    setText(this.feedback, reason ?? (hasJustAdvanced ? this.praise() : ""));
    this.feedback.classList.toggle("mistake", reason !== null);
    this.showCells(reason !== null);
  }

  /** A tapped cell needs none, since it shows on the board. */
  private itemFor(reply: string, index: number): HTMLElement[] {
    const { kind, asks } = this.task.parts[index];
    return kind === "cell" ? [] : [make("li", { class: kind }, asks, " ", make("b", {}, reply))];
  }

  private praise(): string {
    if (this.part) return say("answering.right");
    const isAnswer = this.task.parts.at(-1)?.kind === "answer";
    const last = this.work.replies.at(-1) ?? "";
    const ofChecker = isAnswer ? [this.checkAnswer(last).message] : [];
    return together([...ofChecker, say("answering.done")]);
  }

  private showCells(isWrong: boolean): void {
    const { part, work, task } = this;
    // A finished exercise keeps its last reply on the board.
    const shown = part ?? task.parts[task.parts.length - 1];
    const pointed = this.cellsOf(shown, part ? work.draft : (work.replies.at(-1) ?? ""));
    const isOneWrongCell = isWrong && shown.kind !== "numbers";
    this.cells.element.setAttribute("aria-label", shown.asks);
    this.cells.show({
      isActive: part?.kind === "cell" || part?.canTap === true,
      written: this.written(),
      chosen: isOneWrongCell ? [] : pointed,
      wrong: isOneWrongCell ? pointed[0] : undefined,
    });
  }
}
