// What stands beside the board: the buttons, and the folded options.

import { button, make, setUsable } from "../../../lib/dom";
import { ignoreSecondTaps } from "../../../lib/input";
import { counting } from "../../../lib/numbers";
import { say } from "../../../lib/words";
import { nextAfter } from "../../../shell/path";
import { GAME_SIZES } from "../index";
import type { Magician } from "./magician";
import type { View } from "./standing";

export interface Offer {
  label: string;
  act(): void;
}

export interface Offers {
  main: Offer;
  /** Beside it stands K's field, or another offer, or the way on from a game that is won. */
  beside?: Offer | "field" | "next";
  canUndo: boolean;
  canRedo: boolean;
}

/** The main button stays while its job changes, to keep the focus. */
export class Controls {
  readonly element = make("div", { class: "moves" });
  private readonly field = make("input", { id: "moves", type: "number", inputmode: "numeric" });
  private readonly stepper = make("div", { class: "stepper" });
  private readonly main = make("button", { type: "button" });
  private readonly other = make("button", { type: "button" });
  private readonly next = nextAfter("practise");
  private readonly hint = button(say("design.hint"), () => this.magician.hint());
  private readonly undo = button(say("design.undo"), () => this.magician.travel(-1));
  private readonly redo = button(say("design.redo"), () => this.magician.travel(1));

  constructor(private readonly magician: Magician) {
    const { field, stepper } = this;
    field.setAttribute("aria-label", say("design.moves"));
    field.addEventListener("input", () => magician.setMoves(this.typed()));
    field.addEventListener("keydown", (event) => this.keyInField(event));
    const label = make("label", {}, "K", field);
    stepper.append(this.stepButton("−", "fewer", -1), label, this.stepButton("+", "more", 1));
    const row = make("div", { class: "row" }, stepper, this.other, this.main, this.next);
    ignoreSecondTaps(row, (tapped) => stepper.contains(tapped));
    this.element.append(row, make("div", { class: "row tools" }, this.hint, this.undo, this.redo));
    addEventListener("keydown", (event) => this.shortcut(event));
  }

  typed(): number {
    return this.field.valueAsNumber;
  }

  show(moves: number, { main, beside, canUndo, canRedo }: Offers): void {
    const focused = document.activeElement;
    if (!Object.is(this.typed(), moves)) this.field.value = `${moves}`;
    this.stepper.hidden = beside !== "field";
    this.next.hidden = beside !== "next";
    this.other.hidden = typeof beside !== "object";
    if (typeof beside === "object") offerOn(this.other, beside);
    offerOn(this.main, main);
    this.main.classList.toggle("primary", this.next.hidden || !this.next.firstChild);
    setUsable(this.hint, beside !== "next");
    setUsable(this.undo, canUndo);
    this.redo.hidden = !canRedo;
    if (this.element.contains(focused) && focused?.closest("[hidden]")) {
      (focused === this.redo ? this.undo : this.main).focus();
    }
  }

  /** The field's arrow keys do the same, so Tab passes these by. */
  private stepButton(sign: string, name: string, way: number): HTMLButtonElement {
    const element = button(sign, () => this.magician.stepMoves(way));
    element.setAttribute("aria-label", say(`design.${name}`));
    element.tabIndex = -1;
    return element;
  }

  private keyInField(event: KeyboardEvent): void {
    if (event.key === "Enter") this.magician.name();
    else if (event.key === "ArrowUp") this.magician.stepMoves(1);
    else if (event.key === "ArrowDown") this.magician.stepMoves(-1);
    else return;
    event.preventDefault();
  }

  private shortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || event.target === this.field || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.magician.travel(key === "y" || event.shiftKey ? 1 : -1);
  }
}

function offerOn(element: HTMLElement, { label, act }: Offer): void {
  element.textContent = label;
  element.onclick = act;
}

/** What is chosen once for a game: its size, its rules, and whether the places show. */
export class Options {
  readonly element = make("details", { class: "options" });
  private readonly size = make("select", { id: "size", "aria-label": say("design.size") });
  private readonly rules = make("select", { id: "rules", "aria-label": say("check.rules") });
  private readonly places = make("input", { id: "places", type: "checkbox" });

  constructor(magician: Magician) {
    const { size, rules, places } = this;
    for (const n of counting(GAME_SIZES.most - GAME_SIZES.least + 1, GAME_SIZES.least)) {
      size.append(make("option", { value: n }, `N = ${n}`));
    }
    for (const name of ["sgu", "neerc"]) {
      rules.append(make("option", { value: name }, say(`check.${name}`)));
    }
    for (const select of [size, rules]) {
      select.addEventListener("change", () => magician.begin(Number(size.value), rules.value));
    }
    places.addEventListener("change", () => magician.showPlaces(places.checked));
    const restart = button(say("steps.restart"), () => magician.restart());
    this.element.append(
      make("summary", {}, say("design.options")),
      make("div", {}, size, restart, rules),
      make("label", {}, places, say("design.show-places")),
    );
  }

  show({ state, showsPlaces }: View): void {
    this.size.value = `${state.n}`;
    this.rules.value = state.rules;
    this.places.checked = showsPlaces;
  }
}
