// Beside a lens: the whole board with the lens's outline on it, and the means to move the lens.

import { iconButton, make } from "../lib/dom";
import { ARROW_KEYS, onKeys } from "../lib/input";
import { say } from "../lib/words";
import type { Lens } from "./lens";
import { paintOverview } from "./overview";
import type { Scene } from "./scene";

export class Navigator {
  readonly element = make("div", { class: "navigator" });
  /** Does the lens go back to the action at each step? */
  readonly follows = make("input", { type: "checkbox", checked: "" });
  private readonly canvas = make("canvas");
  private readonly outline = make("div", { class: "outline" });
  private readonly position = make("p", { class: "position" });
  private lens: Lens = { top: 0, left: 0, size: 0 };

  constructor(
    private readonly n: number,
    private readonly moveLens: (top: number, left: number) => void,
  ) {
    this.element.append(this.overview(), this.tools());
  }

  paint(scene: Scene): void {
    paintOverview(this.canvas, scene);
  }

  mark(lens: Lens): void {
    this.lens = lens;
    const { top, left, size } = lens;
    const [y, x, side] = [top, left, size].map((cells) => `${(100 * cells) / this.n}%`);
    Object.assign(this.outline.style, { top: y, left: x, width: side, height: side });
    const edges = { top: top + 1, bottom: top + size, left: left + 1, right: left + size };
    this.position.textContent = say("lens.position", edges);
  }

  /** The pad stays out of the way until the reader takes hold of the lens. */
  showPad(): void {
    this.element.classList.add("steered");
  }

  private overview(): HTMLElement {
    const named = { role: "img", tabindex: 0, "aria-label": say("lens.overview") };
    const overview = make("div", { class: "overview", ...named }, this.canvas, this.outline);
    const drag = (event: PointerEvent) => {
      if (!event.buttons) return;
      overview.setPointerCapture(event.pointerId);
      const { top, left, width } = this.canvas.getBoundingClientRect();
      const corner = (at: number) => Math.round((at / width) * this.n - this.lens.size / 2);
      this.moveLens(corner(event.clientY - top), corner(event.clientX - left));
    };
    overview.addEventListener("pointerdown", drag);
    overview.addEventListener("pointermove", drag);
    overview.addEventListener("focus", () => this.showPad());
    return overview;
  }

  private tools(): HTMLElement {
    const shift = (down: number, right: number) => {
      const { top, left, size } = this.lens;
      const cells = Math.floor(size / 2);
      this.moveLens(top + cells * down, left + cells * right);
    };
    const arrows = Object.entries(ARROW_KEYS).map(([key, way]) =>
      iconButton(say(`lens.${key}`), triangle(...way), () => shift(...way)),
    );
    const pad = make("div", { class: "pad" }, ...arrows);
    onKeys(pad, shift);
    const follows = make("label", {}, this.follows, say("lens.follow"));
    return make("div", { class: "lens-tools" }, this.position, pad, follows);
  }
}

function triangle(down: number, right: number): string {
  const corner = (ahead: number, aside: number) =>
    `${12 + ahead * right + aside * down} ${12 + ahead * down + aside * right}`;
  return `M${corner(5, 0)}L${corner(-4, 6)}L${corner(-4, -6)}z`;
}
