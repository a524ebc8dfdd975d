// A listing that follows the player, in the language that the reader picks.

import { sceneOf } from "../../board/scene";
import { isEmbedded } from "../../lib/address";
import { button, Choice, find, make } from "../../lib/dom";
import { clamp } from "../../lib/numbers";
import { copyButton, download } from "../../lib/saving";
import { say } from "../../lib/words";
import type { Player } from "../../player/player";
import { PUZZLE } from "../../shell/page";
import { CodeLines } from "./lines";
import { type Act, LANGUAGES, type Language, type Listing, type Run } from "./program";

export class ListingView {
  /** The parts of the panel, in their order. */
  readonly parts: HTMLElement[];
  language: Language;

  private lines: CodeLines;
  /** The cell for which a step's loops are worked out. */
  private cell = 1;
  private readonly field = make("input", { type: "number", id: "_picture", min: 1 });
  private readonly picker = make("div", { class: "picker" });
  private readonly tabs: Choice<Language>;
  private readonly edit = make("a", { class: "edit" }, say("program.edit"));
  private readonly variables = make("div");
  private readonly output = make("div", { class: "printed" });

  /** Put `parts` on the page, and then call `follow`. `wanted` is a word of `?code=`. */
  constructor(
    private readonly listing: Listing,
    private readonly acts: Record<string, Act>,
    private readonly player: Player,
    wanted: string | undefined,
    private readonly onChoice: (word: string) => void,
  ) {
    const languages = Object.keys(listing.programs) as Language[];
    this.language = languages.find((each) => LANGUAGES[each].word === wanted) ?? languages[0];
    this.lines = new CodeLines(listing.programs[this.language], this.language);
    this.fillPicker();
    const names = languages.map((each): [Language, string] => [each, LANGUAGES[each].name]);
    this.tabs = new Choice(say("program.language"), names, (each) => this.change(each), "tabs");
    if (isEmbedded()) this.edit.target = "_blank";

    const copy = copyButton(() => this.lines.text);
    const save = button(say("program.download"), () => {
      download(this.file, new Blob([this.lines.text]));
    });
    // The picker comes first, so that nothing that it changes can move it from under a thumb.
    const state = make("div", { class: "state" }, this.picker, this.variables);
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

  /** `marked` is the cell that is marked on the board, if any is. */
  follow(marked?: number): void {
    const { story, position } = this.player;
    this.pick(marked || sceneOf(story.trace, position.step).focus); // one that the lens shows
  }

  /** Work the step's loops out for another cell. */
  pick(cell: number): void {
    this.cell = clamp(cell, 1, this.player.story.trace.n ** 2);
    this.field.value = `${this.cell}`;
    this.draw();
  }

  private fillPicker(): void {
    const { field } = this;
    field.max = `${this.player.story.trace.n ** 2}`;
    const take = (typed: number) => {
      this.pick(typed);
      this.player.mark(this.cell);
    };
    field.addEventListener("input", () => {
      if (field.value && field.validity.valid) take(field.valueAsNumber);
    });
    field.addEventListener("change", () => {
      take(field.value ? Math.round(field.valueAsNumber) : this.cell);
    });
    this.picker.append(make("label", { for: field.id }, say("program.picture")), field);
  }

  private draw(): void {
    const { listing, language, picker } = this;
    const method = listing.name.slice(`${PUZZLE}-`.length);
    const act = listing.programs[language].isOurs ? this.acts[method] : undefined;
    const run = act?.(this.player.story.trace, this.player.position, this.cell);
    picker.hidden = !run?.isForOneCell;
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
    const lines = new CodeLines(this.listing.programs[language], language);
    this.lines.element.replaceWith(lines.element);
    [this.language, this.lines] = [language, lines];
    this.showLanguage();
    this.draw();
    this.onChoice(LANGUAGES[language].word);
  }

  private showLanguage(): void {
    this.tabs.show(this.language);
    const { editor = "", runs = "" } = find("#player").dataset;
    this.edit.hidden = !runs.split(" ").includes(LANGUAGES[this.language].word);
    this.edit.href = `${editor}#from=${this.file}`;
  }
}

/** An array's elements are left out, since the board shows them. */
function variablesOf({ before, values, visits }: Run): HTMLElement {
  const list = make("ul", { class: "variables", "aria-label": say("program.variables") });
  for (const [name, value] of Object.entries(values)) {
    if (name.includes("[")) continue;
    const item = make("li", {}, make("var", {}, name), " = ");
    if (name in before && before[name] !== value) {
      item.append(make("span", { class: "earlier" }, `${before[name]} → `));
    }
    item.append(make("b", {}, `${value}`));
    if (visits.some((visit) => visit.name === name)) item.classList.add("set");
    list.append(item);
  }
  return list;
}

function outputOf({ output }: Run): HTMLElement {
  const element = make("div", { class: "output" }, make("span", {}, say("program.output")));
  element.append(make("pre", { tabindex: 0 }, output));
  element.hidden = !output;
  return element;
}
