// A listing that follows the player, in the language that the reader picks.

import { sceneOf } from "../board/scene";
import type { Trace } from "../board/trace";
import { copyButton } from "../lib/clipboard";
import { recall, remember } from "../lib/device";
import { button, make } from "../lib/dom";
import { download } from "../lib/download";
import type { Position } from "../lib/fragments";
import { PUZZLE } from "../lib/page";
import { say } from "../lib/words";
import { puzzleNamed } from "../puzzles/index";
import { Lines } from "./lines";
import { LANGUAGES, type Language, type Listing } from "./listing";
import { CellPicker } from "./picker";
import { outputOf, variablesOf } from "./state";

export class ListingView {
  readonly tools = make("div", { class: "tools" });
  readonly element = make("div", { class: "run" });

  private language: Language;
  private lines: Lines;
  private position: Position = { step: 0 };
  private readonly picker: CellPicker;
  private readonly variables = make("div");
  private readonly output = make("div");

  /** Put `tools` and `element` on the page, and then call `show`. */
  constructor(
    private readonly listing: Listing,
    private readonly trace: Trace,
  ) {
    const languages = Object.keys(listing.programs) as Language[];
    this.language = languages.find((each) => each === recall("code-language")) ?? languages[0];
    this.lines = new Lines(listing.programs[this.language], this.language);
    this.picker = new CellPicker(trace.n ** 2, () => this.draw());
    // The picker comes first, so that nothing that it changes can move it from under a thumb.
    const state = make("div", { class: "state" }, this.picker.element, this.variables);
    this.element.append(state, this.lines.element, this.output);
    this.tools.append(
      this.languageButtons(languages),
      copyButton(() => this.lines.text),
      button(say("program.download"), () => {
        download(`${listing.name}.${this.language}`, new Blob([this.lines.text]));
      }),
    );
    new ResizeObserver(() => this.lines.bringMarksIntoView()).observe(this.element);
  }

  show(position: Position): void {
    this.position = position;
    this.picker.show(sceneOf(this.trace, position.step).focus); // one that the lens shows
    this.draw();
  }

  private draw(): void {
    const { listing, language, picker } = this;
    const method = listing.name.slice(`${PUZZLE}-`.length);
    const act = listing.programs[language].isOurs ? puzzleNamed(PUZZLE).acts[method] : undefined;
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

  private languageButtons(languages: Language[]): HTMLElement {
    const buttons = languages.map((language) =>
      button(LANGUAGES[language], () => {
        this.change(language);
        pressChosen();
      }),
    );
    const pressChosen = () => {
      for (const [index, each] of buttons.entries()) {
        each.setAttribute("aria-pressed", `${languages[index] === this.language}`);
      }
    };
    pressChosen();
    const label = say("program.language");
    return make("div", { class: "chips", role: "group", "aria-label": label }, ...buttons);
  }

  private change(language: Language): void {
    const lines = new Lines(this.listing.programs[language], language);
    this.lines.element.replaceWith(lines.element);
    [this.language, this.lines] = [language, lines];
    remember("code-language", language);
    this.draw();
  }
}
