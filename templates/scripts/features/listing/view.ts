// A listing that follows the player, in the language that the reader picks.

import { sceneOf } from "../../board/scene";
import { isEmbedded } from "../../lib/address";
import { button, Choice, make } from "../../lib/dom";
import type { Position } from "../../lib/fragments";
import { copyButton, download } from "../../lib/saving";
import { say } from "../../lib/words";
import type { Trace } from "../../rules/trace";
import { PUZZLE } from "../../shell/page";
import { Lines } from "./lines";
import { LANGUAGES, type Language, type Listing } from "./listing";
import { CellPicker } from "./picker";
import type { Act } from "./run";
import { outputOf, variablesOf } from "./state";

/** The editor's address, and the languages that it runs. */
export interface Editor {
  address: string;
  runs: string[];
}

export class ListingView {
  /** The parts of the panel, in their order. */
  readonly parts: HTMLElement[];
  language: Language;

  private lines: Lines;
  private position: Position = { step: 0 };
  private readonly picker: CellPicker;
  private readonly tabs: Choice<Language>;
  private readonly edit = make("a", { class: "edit" }, say("program.edit"));
  private readonly variables = make("div");
  private readonly output = make("div", { class: "printed" });

  /** Put `parts` on the page, and then call `show`. `wanted` is a word of `?code=`. */
  constructor(
    private readonly listing: Listing,
    private readonly acts: Record<string, Act>,
    private readonly trace: Trace,
    private readonly editor: Editor,
    wanted: string | undefined,
    private readonly onChoice: (word: string) => void,
  ) {
    const languages = Object.keys(listing.programs) as Language[];
    this.language = languages.find((each) => LANGUAGES[each].word === wanted) ?? languages[0];
    this.lines = new Lines(listing.programs[this.language], this.language);
    this.picker = new CellPicker(trace.n ** 2, () => this.draw());
    const names = languages.map((each): [Language, string] => [each, LANGUAGES[each].name]);
    this.tabs = new Choice(say("program.language"), names, (each) => this.change(each), "tabs");
    if (isEmbedded()) this.edit.target = "_blank";

    const copy = copyButton(() => this.lines.text);
    const save = button(say("program.download"), () => {
      download(this.file, new Blob([this.lines.text]));
    });
    // The picker comes first, so that nothing that it changes can move it from under a thumb.
    const state = make("div", { class: "state" }, this.picker.element, this.variables);
    this.parts = [
      this.tabs.element,
      this.edit,
      state,
      this.lines.element,
      this.output,
      make("div", { class: "tools" }, copy, save),
    ];
    this.showLanguage();
  }

  private get file(): string {
    return `${this.listing.name}.${this.language}`;
  }

  show(position: Position): void {
    this.position = position;
    this.picker.show(sceneOf(this.trace, position.step).focus); // one that the lens shows
    this.draw();
  }

  /** Work the step's loops out for another cell. */
  pick(cell: number): void {
    this.picker.show(cell);
    this.draw();
  }

  private draw(): void {
    const { listing, language, picker } = this;
    const method = listing.name.slice(`${PUZZLE}-`.length);
    const act = listing.programs[language].isOurs ? this.acts[method] : undefined;
    const run = act?.(this.trace, this.position, picker.cell);
    picker.element.hidden = !run?.isForOneCell;
    if (!run) {
      this.variables.replaceChildren(make("p", { class: "hint" }, say("program.unmarked")));
      this.output.replaceChildren();
      return;
    }
    this.variables.replaceChildren(variablesOf(run));
    this.output.replaceChildren(outputOf(run));
    this.lines.mark(run);
  }

  private change(language: Language): void {
    const lines = new Lines(this.listing.programs[language], language);
    this.lines.element.replaceWith(lines.element);
    [this.language, this.lines] = [language, lines];
    this.showLanguage();
    this.draw();
    this.onChoice(LANGUAGES[language].word);
  }

  private showLanguage(): void {
    this.tabs.show(this.language);
    this.edit.hidden = !this.editor.runs.includes(LANGUAGES[this.language].word);
    this.edit.href = `${this.editor.address}#from=${this.file}`;
  }
}
