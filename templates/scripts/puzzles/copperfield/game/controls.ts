// The buttons beside the board. Each stays in its place while its job changes, to keep the focus.

import { button, make } from "../../../lib/dom";
import { say } from "../../../lib/words";
import { freeMoves, type State } from "./state";

export interface Offer {
  label: string;
  act(): void;
}

export interface Offers {
  main: Offer;
  /** Takes the place of K's field. */
  other?: Offer;
}

export interface Actions {
  /** What was typed need not be a legal K, or a number. */
  setMoves(moves: number): void;
  name(): void;
  travel(way: number): void;
  restart(): void;
  hint(): void;
}

export class Controls {
  readonly element = make("div", { class: "moves" });
  private readonly field = make("input", { id: "moves", type: "number", inputmode: "numeric" });
  private readonly stepper = make("div", { class: "stepper" });
  private readonly main = button("", () => this.offers?.main.act(), "primary");
  private readonly other = button("", () => this.offers?.other?.act());
  private readonly tools: Record<"undo" | "redo" | "restart" | "hint", HTMLButtonElement>;
  private offers: Offers | null = null;
  private state: State | null = null;

  constructor(private readonly actions: Actions) {
    const { field } = this;
    this.tools = {
      undo: button(say("design.undo"), () => actions.travel(-1)),
      redo: button(say("design.redo"), () => actions.travel(1)),
      restart: button(say("steps.restart"), actions.restart),
      hint: button(say("design.hint"), actions.hint),
    };
    field.setAttribute("aria-label", say("design.moves"));
    field.addEventListener("input", () => actions.setMoves(this.typed()));
    field.addEventListener("keydown", (event) => this.keyInField(event));
    const label = make("label", {}, "K", field);
    this.stepper.append(this.stepButton("−", "fewer", -1), label, this.stepButton("+", "more", 1));
    this.element.addEventListener("click", (event) => this.ignoreSecondTap(event), true);
    this.element.append(
      make("div", { class: "row" }, this.stepper, this.other, this.main),
      make("div", { class: "row tools" }, ...Object.values(this.tools)),
    );
    addEventListener("keydown", (event) => this.shortcut(event));
  }

  typed(): number {
    return this.field.valueAsNumber;
  }

  show(state: State, offers: Offers, usable: Record<keyof Controls["tools"], boolean>): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.state = state;
    this.offers = offers;
    if (this.typed() !== state.moves) this.field.value = `${state.moves}`;
    this.main.textContent = offers.main.label;
    this.other.textContent = offers.other?.label ?? "";
    this.other.hidden = !offers.other;
    this.stepper.hidden = Boolean(offers.other);
    for (const [name, tool] of Object.entries(this.tools)) {
      tool.setAttribute("aria-disabled", `${!usable[name as keyof typeof usable]}`);
    }
    if (hadFocus && !(document.activeElement as HTMLElement).offsetParent) this.main.focus();
  }

  /** The second half of a double tap on "End the turn" would skip the win or the loss. */
  private ignoreSecondTap(event: MouseEvent): void {
    const isOnMain = event.target === this.main;
    if (isOnMain && event.detail > 1 && this.offers?.other) event.stopPropagation();
  }

  /** The field's arrow keys do the same, so Tab passes these by. */
  private stepButton(sign: string, name: string, way: number): HTMLButtonElement {
    const element = button(sign, () => this.step(way));
    element.setAttribute("aria-label", say(`design.${name}`));
    element.tabIndex = -1;
    return element;
  }

  /** To the nearest K that is free. */
  private step(way: number): void {
    if (!this.state) return;
    const { moves } = this.state;
    const beyond = freeMoves(this.state).filter((free) => Math.sign(free - moves) === way);
    // With none left, the checker says why not.
    this.actions.setMoves(beyond.at(way > 0 ? 0 : -1) ?? moves + way);
  }

  private keyInField(event: KeyboardEvent): void {
    if (event.key === "Enter") this.actions.name();
    else if (event.key === "ArrowUp") this.step(1);
    else if (event.key === "ArrowDown") this.step(-1);
    else return;
    event.preventDefault();
  }

  private shortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || event.target === this.field || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.actions.travel(key === "y" || event.shiftKey ? 1 : -1);
  }
}
