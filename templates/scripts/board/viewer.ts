// A board on the page: whole if its numbers fit, or else an overview and a numbered lens.

import { place } from "../lib/cells";
import { iconButton, make } from "../lib/dom";
import { clamp } from "../lib/numbers";
import { say } from "../lib/words";
import { svgOf, UNIT } from "./draw";
import { isUnder, type Lens } from "./lens";
import { paintOverview } from "./overview";
import { SMALL } from "./palette";
import type { Scene } from "./scene";
import { frameOf, textSize } from "./shapes";
import "./viewer.css";

const LENS_SIZES = { least: 5, most: 9 };
const LENS_CELL = 36; // CSS pixels
const LEGIBLE_TEXT = 11;
const LENS_SHIFT = 4; // cells

export const ARROW_KEYS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
};

export interface BoardActions {
  tap(cell: number): void;
  arrow(down: number, right: number): void;
  enter(): void;
}

export class Viewer {
  readonly element: HTMLElement;
  readonly board: HTMLElement;
  /** Does the lens go where the action is? */
  readonly follows = make("input", { type: "checkbox", checked: "" });
  private readonly canvas = make("canvas", { role: "img", "aria-label": say("lens.overview") });
  private readonly outline = make("div", { class: "outline" });
  private readonly position = make("p", { class: "position" });
  private readonly disposal = new AbortController();
  private lens: Lens;
  private scene: Scene | null = null;
  private isFitted = false;

  constructor(readonly n: number) {
    this.lens = { top: 0, left: 0, size: n <= SMALL ? n : LENS_SIZES.most };
    const label = say("player.board", { n });
    this.board = make("div", { class: "board", role: "img", "aria-label": label });
    this.element = make("div", { class: "viewer" }, this.navigator(), this.board);
    this.follows.addEventListener("change", () => this.draw());
    addEventListener("resize", () => this.refit(), { signal: this.disposal.signal });
    requestAnimationFrame(() => {
      if (!this.isFitted) this.refit(); // it was not yet on the page
    });
  }

  dispose(): void {
    this.disposal.abort();
    this.element.remove();
  }

  show(scene: Scene): void {
    this.scene = scene;
    if (!this.isFitted) this.fit(scene);
    this.draw();
    if (this.lens.size < this.n) paintOverview(this.canvas, scene);
  }

  /** Call this when the room for the board has changed. */
  refit(): void {
    this.isFitted = false;
    if (this.scene && this.n > SMALL) this.show(this.scene);
  }

  /** Let the reader act on the board, by tap or by keys. */
  listen(label: string, { tap, arrow, enter }: BoardActions): void {
    const attributes = { role: "application", tabindex: "0", "aria-label": label };
    for (const [name, value] of Object.entries(attributes)) this.board.setAttribute(name, value);
    this.board.addEventListener("click", (event) => {
      const cell = this.cellAt(event);
      if (cell === null) return;
      this.follows.checked = true;
      tap(cell);
    });
    this.board.addEventListener("keydown", (event) => {
      const direction = ARROW_KEYS[event.key];
      const known = direction || event.key === "Enter" || event.key === " ";
      if (!known || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.follows.checked = true;
      if (direction) arrow(...direction);
      else enter();
    });
  }

  cellAt({ clientX, clientY }: MouseEvent): number | null {
    const toBoard = this.board.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    const [row, column] = [Math.floor(y / UNIT), Math.floor(x / UNIT)];
    return isUnder(this.lens, row, column) ? row * this.n + column + 1 : null;
  }

  /** Lay out for the whole board if its digits would be legible, and otherwise for a lens. */
  private fit(scene: Scene): void {
    const { n, board } = this;
    const margins = frameOf(scene, { top: 0, left: 0, size: 0 }).side;
    board.style.setProperty("--cells", `${n + margins}`);
    if (n <= SMALL) return;
    const side = () => Math.min(board.clientWidth, board.clientHeight);
    this.element.classList.remove("has-lens");
    const wholeSide = side();
    this.isFitted = wholeSide > 0;
    if ((wholeSide / (n + margins)) * textSize(n * n) >= LEGIBLE_TEXT) {
      this.lens.size = n;
      return;
    }
    this.element.classList.add("has-lens");
    const cells = Math.floor(side() / LENS_CELL - margins);
    this.lens.size = clamp(cells, LENS_SIZES.least, LENS_SIZES.most);
  }

  private draw(): void {
    const { n, scene } = this;
    if (!scene) return;
    const { size } = this.lens;
    let { top, left } = this.lens;
    if (this.follows.checked) {
      // Stay put while the action is well inside, so that the picture is calm.
      const [row, column] = place(scene.focus, n);
      const inside = (offset: number) => offset >= 1 && offset < size - 1;
      if (!inside(row - top)) top = row - (size >> 1);
      if (!inside(column - left)) left = column - (size >> 1);
    }
    [top, left] = [clamp(top, 0, n - size), clamp(left, 0, n - size)];
    this.lens = { top, left, size };
    this.board.innerHTML = svgOf(scene, this.lens);
    const [y, x, side] = [top, left, size].map((cells) => `${(100 * cells) / n}%`);
    Object.assign(this.outline.style, { top: y, left: x, width: side, height: side });
    const edges = { top: top + 1, bottom: top + size, left: left + 1, right: left + size };
    this.position.textContent = say("lens.position", edges);
  }

  private moveLens(top: number, left: number): void {
    this.follows.checked = false;
    this.lens = { ...this.lens, top: Math.round(top), left: Math.round(left) };
    this.draw();
  }

  private navigator(): HTMLElement {
    const overview = make("div", { class: "overview" }, this.canvas, this.outline);
    const drag = (event: PointerEvent) => {
      if (!event.buttons) return;
      overview.setPointerCapture(event.pointerId);
      const { top, left, width } = this.canvas.getBoundingClientRect();
      const corner = (at: number) => (at / width) * this.n - this.lens.size / 2;
      this.moveLens(corner(event.clientY - top), corner(event.clientX - left));
    };
    overview.addEventListener("pointerdown", drag);
    overview.addEventListener("pointermove", drag);

    const shift = (down: number, right: number) =>
      this.moveLens(this.lens.top + LENS_SHIFT * down, this.lens.left + LENS_SHIFT * right);
    const pad = Object.entries(ARROW_KEYS).map(([key, way]) =>
      iconButton(say(`lens.${key}`), triangle(...way), () => shift(...way)),
    );
    const tools = make(
      "div",
      { class: "lens-tools" },
      this.position,
      make("div", { class: "pad" }, ...pad),
      make("label", {}, this.follows, say("lens.follow")),
    );
    tools.addEventListener("keydown", (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.target === this.follows || event.altKey || event.metaKey) return;
      event.preventDefault();
      shift(...way);
    });
    return make("div", { class: "navigator" }, overview, tools);
  }
}

function triangle(down: number, right: number): string {
  const tip = `M${12 + 5 * right} ${12 + 5 * down}`;
  return `${tip}l${6 * down - 9 * right} ${6 * right - 9 * down}l${-12 * down} ${-12 * right}z`;
}
