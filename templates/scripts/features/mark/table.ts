// The table of marks, and above it the mistakes that pupils share.

import { button, find, make, setText } from "../../lib/dom";
import { say } from "../../lib/words";
import { byMistake, type Row } from "./marks";
import type { Pupil } from "./pupils";

const CELLS = ["score", "firstFailing", "remark", "usesFiles"] as const;
const LABELLED = { firstFailing: "first-failing", usesFiles: "uses-files" };

export class MarksTable {
  private readonly body = find("#marks tbody");
  private readonly groups = find("#mistakes");
  private lines = new Map<Pupil, HTMLTableRowElement>();
  private rows: Row[] = [];
  private shownGroups = "";

  constructor(
    private readonly onOpen: (row: Row) => void,
    private readonly onChoice: () => void,
  ) {}

  /** A line is made once and then filled, so that it keeps the keyboard's focus. */
  lay(pupils: Pupil[]): void {
    this.lines = new Map(pupils.map((pupil) => [pupil, this.lineFor(pupil)]));
    this.body.replaceChildren(...this.lines.values());
    this.group([]);
  }

  fill(rows: Row[]): void {
    this.rows = rows;
    for (const row of rows) {
      const line = this.lines.get(row.pupil);
      if (!line) continue;
      for (const [index, name] of CELLS.entries()) setText(line.cells[index + 1], row[name]);
      const { passed, mistake, source } = row.mark ?? {};
      line.className = passed === undefined ? "unscored" : mistake ? "wrong" : "right";
      line.querySelector("button")?.toggleAttribute("disabled", !source);
    }
  }

  private open(pupil: Pupil): void {
    const row = this.rows.find((each) => each.pupil === pupil);
    if (row) this.onOpen(row);
  }

  private lineFor(pupil: Pupil): HTMLTableRowElement {
    const opener = make("button", { type: "button" }, pupil.name);
    const cells = CELLS.map((name) => {
      // A phone has no room for the headings, so it labels the cells that would be riddles.
      const column = LABELLED[name as keyof typeof LABELLED];
      return make("td", column ? { "data-label": say(`mark.columns.${column}`) } : {});
    });
    const file = make("td", {}, ...this.fileOf(pupil));
    const line = make("tr", {}, make("th", { scope: "row" }, opener), ...cells, file);
    line.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest("select")) this.open(pupil);
    });
    return line;
  }

  private fileOf(pupil: Pupil): (HTMLElement | string)[] {
    const { programs, chosen, name } = pupil;
    if (programs.length === (chosen ? 1 : 0)) return [chosen?.path ?? ""];
    const choice = make("select", { "aria-label": say("mark.file-of", { name }) });
    if (!chosen) choice.append(make("option", { value: "" }, "…"));
    choice.append(...programs.map(({ path }, value) => make("option", { value }, path)));
    if (chosen) choice.value = `${programs.indexOf(chosen)}`;
    choice.addEventListener("change", () => {
      pupil.chosen = choice.value ? programs[Number(choice.value)] : undefined;
      this.onChoice();
    });
    return [choice];
  }

  /** Call it only when marking pauses, since it moves the table down. */
  group(all: Row[]): void {
    const groups = byMistake(all).filter((rows) => rows.length > 1);
    const items = groups.map((rows) => {
      const sentences = new Set(rows.map(({ mark }) => mark?.cause));
      const [sentence] = sentences.size === 1 ? sentences : [];
      const names = rows.map(({ pupil }) => button(pupil.name, () => this.open(pupil)));
      const count = make("small", {}, say("mark.group", { count: rows.length }));
      const item = make("li", {}, make("strong", {}, rows[0].remark), " ", count);
      if (sentence) item.append(make("p", { class: "hint" }, sentence));
      item.append(make("p", {}, ...names));
      return item;
    });
    const text = items.map((item) => item.textContent).join();
    if (text !== this.shownGroups) this.groups.querySelector("ul")?.replaceChildren(...items);
    this.shownGroups = text;
    this.groups.hidden = !items.length;
  }
}
