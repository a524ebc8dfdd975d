// The marking page: ties the class, the buttons and the table together.

import { csvOf } from "../features/mark/csv";
import { dropped, type HandedIn, MOST_FILES, picked } from "../features/mark/handed-in";
import { Marker } from "../features/mark/marker";
import type { Mark, Row } from "../features/mark/marks";
import { PupilView } from "../features/mark/pupil-view";
import { isProgram, MOST_PROGRAMS, type Pupil, pupilsIn } from "../features/mark/pupils";
import { printSheets } from "../features/mark/sheets";
import { MarksTable } from "../features/mark/table";
import { Judge } from "../judge/judge";
import { obstacle, type Setup } from "../judge/setup";
import { handed } from "../lib/data";
import { find, setText } from "../lib/dom";
import { download } from "../lib/saving";
import { say, together } from "../lib/words";
import { EXAMINERS } from "../puzzles/examiners";
import { PUZZLES, puzzleNamed } from "../puzzles/index";
import { PUZZLE, startPage } from "../shell/page";
import "../features/mark/mark.css";

class MarkPage {
  private readonly setup = handed<Setup>("WRITE");
  private readonly puzzle = puzzleNamed(PUZZLE);
  private readonly judge = new Judge(this.puzzle, this.setup);
  private readonly marker = new Marker(this.puzzle, EXAMINERS[PUZZLE], this.judge, this.setup);
  private readonly view = new PupilView(this.puzzle, this.marker);
  private readonly table = new MarksTable(
    (row) => this.view.open(row),
    () => this.mark(),
  );
  private readonly needsFiles = find<HTMLInputElement>("#needs-files");
  private readonly refusal = find("#refusal");
  private readonly stopButton = find("#stop");
  private readonly downloaded = new WeakSet<Mark>();
  private pupils: Pupil[] = [];

  constructor() {
    this.listenForAClass();
    this.marker.onChange = () => this.update();
    this.needsFiles.addEventListener("change", () => this.mark());
    this.stopButton.addEventListener("click", () => {
      if (this.marker.activity) this.marker.stop();
      else this.mark();
    });
    find("#download").addEventListener("click", () => this.download());
    find("#print").addEventListener("click", () => print());
    printSheets(this.puzzle, () => this.marker.rows);
    addEventListener("beforeunload", (event) => {
      if (!this.hasUnsavedMarks()) return;
      event.preventDefault();
      event.returnValue = "unsaved"; // what asks in Chrome before 119
    });
    this.refusal.textContent = obstacle() ?? "";
  }

  private listenForAClass(): void {
    for (const input of document.querySelectorAll<HTMLInputElement>("#hand-in [type=file]")) {
      input.addEventListener("change", () => {
        const files = picked(input.files ?? []);
        input.value = ""; // so that the same folder can be picked again
        this.take(files);
      });
    }
    // The whole window takes a drop. A browser would leave the page to show a file that missed.
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (!event.dataTransfer?.types.includes("Files")) return;
      dropped(event.dataTransfer).then(
        (files) => this.take(files),
        () => setText(this.refusal, say("mark.unreadable-drop")),
      );
    });
  }

  private take(handedIn: HandedIn[]): void {
    const refusal = obstacle() ?? reasonToRefuse(handedIn);
    setText(this.refusal, refusal ?? "");
    if (refusal || (this.hasUnsavedMarks() && !confirm(say("mark.replace")))) return;
    const others = PUZZLES.map(({ name }) => name);
    this.pupils = pupilsIn(handedIn, { ours: [...this.setup.fileNames, PUZZLE], others });
    this.table.lay(this.pupils);
    find("#marks").hidden = false;
    find("[for=folder]").classList.remove("primary");
    this.mark();
  }

  private mark(): void {
    this.marker.start(this.pupils, this.needsFiles.checked);
  }

  private update(): void {
    const { rows, activity, isUnfinished } = this.marker;
    this.table.fill(rows);
    if (!activity) this.table.group(rows);
    setText(find("#standing"), activity ?? summaryOf(rows));
    const handedIn = rows.filter(({ pupil }) => pupil.chosen);
    const value = handedIn.filter(({ mark }) => mark).length;
    Object.assign(find("#marks progress"), { value, max: handedIn.length || 1, hidden: !activity });
    // Until the coach stops it, marking would go on after the file was saved or the sheets printed.
    find<HTMLButtonElement>("#download").disabled = !!activity && value < handedIn.length;
    find<HTMLButtonElement>("#print").disabled = !!activity;

    const hadFocus = document.activeElement === this.stopButton;
    setText(this.stopButton, say(activity ? "mark.stop" : "mark.continue"));
    this.stopButton.hidden = !activity && !isUnfinished;
    if (hadFocus && this.stopButton.hidden) find("#download").focus();
  }

  private download(): void {
    const { rows } = this.marker;
    download(say("mark.file-name", { puzzle: PUZZLE }), csvOf(rows, this.setup.sizes.length));
    for (const { mark } of rows) if (mark) this.downloaded.add(mark);
  }

  private hasUnsavedMarks(): boolean {
    return this.marker.rows.some(({ mark }) => mark && !this.downloaded.has(mark));
  }
}

function reasonToRefuse(handedIn: HandedIn[]): string | undefined {
  const count = handedIn.filter(isProgram).length;
  if (handedIn.length > MOST_FILES) return say("mark.too-many-files", { limit: MOST_FILES });
  if (count > MOST_PROGRAMS) return say("mark.too-many", { count, limit: MOST_PROGRAMS });
  return count ? undefined : say("mark.none");
}

function summaryOf(rows: Row[]): string {
  const scored = rows.filter(({ mark }) => mark?.passed !== undefined);
  const right = scored.filter(({ mark }) => !mark?.mistake).length;
  const count = rows.length - scored.length;
  const summary = say("mark.summary", { count: rows.length, right });
  return together([summary, ...(count ? [say("mark.unscored", { count })] : [])]);
}

startPage(() => new MarkPage());
