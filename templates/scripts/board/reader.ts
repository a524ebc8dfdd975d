// Reading a cell of any picture, by pointer, thumb or keys. A tip tells its number and its place.

import { cellTowards, place, where } from "../lib/cells";
import { make } from "../lib/dom";
import { onKeys } from "../lib/input";
import { say } from "../lib/words";
import { cellAt, type Frame } from "./lens";
import "./reader.css";

export interface Readable {
  n(): number;
  frame(): Frame;
  /** Undefined where the cell is empty. */
  numberIn(cell: number): number | undefined;
  /** Hears which cell is under the pointer, or 0. */
  onPoint?(cell: number): void;
  /** Hears which cell is chosen, or 0. */
  onChoice?(cell: number): void;
  /** Hears a tap or Enter. */
  onPick?(cell: number): void;
}

export class Reader {
  /** By a tap or the keys, or else 0. It stays when the pointer has left. */
  chosen = 0;
  private pointedAt = 0;
  private readonly outline = make("span", { class: "picked" });
  private readonly tip = make("span", { class: "tip", "aria-live": "polite" });

  constructor(
    private readonly surface: HTMLElement,
    private readonly picture: Readable,
  ) {
    const under = (event: MouseEvent) => cellAt(event, surface, picture.frame(), picture.n());
    surface.classList.add("readable");
    surface.append(this.tip);
    surface.addEventListener("pointermove", (event) => this.pointAt(under(event)));
    surface.addEventListener("pointerleave", () => this.pointAt(0));
    surface.addEventListener("pointerup", (event) => {
      const cell = under(event);
      if (event.button) return;
      this.choose(cell === this.chosen ? 0 : cell);
      if (cell) picture.onPick?.(cell);
    });
    // A click leaves the focus where it is, so that the arrow keys go on stepping a player.
    surface.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get cell(): number {
    return this.pointedAt || this.chosen;
  }

  /** Make it a stop for Tab. The first key reads the cell that `start` gives. */
  takeKeys(name: string, start = () => 1): void {
    const { surface, picture } = this;
    const arrow = (down: number, right: number) =>
      this.choose(this.chosen ? cellTowards(this.chosen, down, right, picture.n()) : start());
    onKeys(surface, arrow, picture.onPick && (() => picture.onPick?.(this.chosen || start())));
    surface.addEventListener("keydown", ({ key }) => key === "Escape" && this.choose(0));
    surface.tabIndex = 0;
    surface.setAttribute("role", "application");
    surface.setAttribute("aria-label", name);
    surface.setAttribute("aria-description", say("reader.keys"));
  }

  /** Read a cell that was chosen or pointed at elsewhere, or none for 0. */
  show(chosen: number, pointedAt = 0): void {
    [this.chosen, this.pointedAt] = [chosen, pointedAt];
    this.draw();
  }

  /** Call this when the picture has changed. */
  draw(): void {
    const { cell, outline, tip, picture, surface } = this;
    if (!cell) {
      outline.remove();
      tip.replaceChildren();
      return;
    }
    const { x, y, side } = picture.frame();
    const [row, column] = place(cell, picture.n());
    const shares = { left: (column - x) / side, top: (row - y) / side, cell: 1 / side };
    for (const [name, share] of Object.entries(shares)) {
      for (const { style } of [outline, tip]) style.setProperty(`--${name}`, `${100 * share}%`);
    }
    const number = make("b", {}, `${picture.numberIn(cell) ?? say("reader.empty")}`);
    tip.replaceChildren(number, " ", say("reader.place", where(cell, picture.n())));
    tip.classList.toggle("below", shares.top * surface.clientHeight < 2 * tip.offsetHeight);
    surface.append(outline);
  }

  private choose(cell: number): void {
    this.show(cell);
    this.picture.onChoice?.(cell);
  }

  private pointAt(cell: number): void {
    if (cell === this.pointedAt) return;
    this.pointedAt = cell;
    this.draw();
    this.picture.onPoint?.(cell);
  }
}
