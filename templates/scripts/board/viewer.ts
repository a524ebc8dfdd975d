// A board on the page: whole if its numbers fit, or else an overview and a numbered lens.

import { place } from "../lib/cells";
import { make } from "../lib/dom";
import { onKeys } from "../lib/input";
import { clamp } from "../lib/numbers";
import { say } from "../lib/words";
import { svgOf, UNIT } from "./draw";
import { isUnder, type Lens } from "./lens";
import { Navigator } from "./navigator";
import { SMALL } from "./palette";
import type { Scene } from "./scene";
import { frameOf, textSize } from "./shapes";
import "./viewer.css";

const LENS_SIZES = { least: 3, withAxes: 5, most: 9 };
// Legible digits have at least this many pixels, and this much of the type size around them.
const LEGIBLE = { pixels: 11, em: 0.64 };
const LENS_CELL_EM = 2.1;

/** Where the reader has put the lens. */
export interface Aim {
  top: number;
  left: number;
  follows: boolean;
}

export interface BoardActions {
  tap(cell: number): void;
  arrow(down: number, right: number): void;
  enter(): void;
}

export class Viewer {
  readonly element: HTMLElement;
  readonly board: HTMLElement;
  readonly follows: HTMLInputElement;
  private readonly navigator: Navigator;
  private readonly disposal = new AbortController();
  private lens: Lens;
  private scene: Scene | null = null;
  private isFitted = false;
  /** A small lens has no room for the numbers of its rows and columns. */
  private isBare = false;
  /** Is the lens where the reader put it? */
  private isAimed = false;

  /** `onAim` hears where the reader puts the lens, and when it has gone back to the action. */
  constructor(
    readonly n: number,
    private readonly onAim: (aim?: Aim) => void = () => {},
  ) {
    this.lens = { top: 0, left: 0, size: n <= SMALL ? n : LENS_SIZES.most };
    this.navigator = new Navigator(n, (top, left) =>
      this.aim({ top, left, follows: this.follows.checked }),
    );
    this.follows = this.navigator.follows;
    this.follows.addEventListener("change", () => {
      if (!this.follows.checked) this.aim({ ...this.lens, follows: false });
      else if (this.scene) this.show(this.scene);
    });
    const label = say("player.board", { n });
    this.board = make("div", { class: "board", role: "img", "aria-label": label });
    this.element = make("div", { class: "viewer" }, this.navigator.element, this.board);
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
    if (this.isAimed && this.follows.checked) {
      this.isAimed = false;
      this.onAim();
    }
    this.scene = scene;
    this.paint();
  }

  /** Call this when the room for the board has changed. */
  refit(): void {
    this.isFitted = false;
    if (this.n > SMALL) this.paint();
  }

  /** Put the lens aside: until the next scene if it `follows`, and otherwise for good. */
  aim(aim: Aim): void {
    this.isAimed = true;
    this.follows.checked = aim.follows;
    this.lens = { ...this.lens, top: aim.top, left: aim.left };
    this.navigator.showPad();
    this.draw();
    this.onAim(aim);
  }

  /** Let the reader act on the board, by tap or by keys. */
  listen(label: string, { tap, arrow, enter }: BoardActions): void {
    const attributes = { role: "application", tabindex: "0", "aria-label": label };
    for (const [name, value] of Object.entries(attributes)) this.board.setAttribute(name, value);
    const follow = (act: () => void) => {
      this.follows.checked = true;
      act();
    };
    this.board.addEventListener("click", (event) => {
      const cell = this.cellAt(event);
      if (cell) follow(() => tap(cell));
    });
    const onArrow = (down: number, right: number) => follow(() => arrow(down, right));
    onKeys(this.board, onArrow, () => follow(enter));
  }

  cellAt({ clientX, clientY }: MouseEvent): number | null {
    const toBoard = this.board.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    const [row, column] = [Math.floor(y / UNIT), Math.floor(x / UNIT)];
    return isUnder(this.lens, row, column) ? row * this.n + column + 1 : null;
  }

  private paint(): void {
    if (!this.scene) return;
    if (!this.isFitted) this.fit(this.scene);
    this.draw();
    if (this.lens.size < this.n) this.navigator.paint(this.scene);
  }

  /** Lay out for the whole board if its digits would be legible, and otherwise for a lens. */
  private fit(scene: Scene): void {
    const { n, board } = this;
    const margins = (axes: boolean) => frameOf({ axes }, { top: 0, left: 0, size: 0 }).side;
    board.style.setProperty("--cells", `${n + margins(scene.axes)}`);
    if (n <= SMALL) return;
    const cellsAcross = (cell: number, axes: boolean) =>
      Math.floor(board.clientWidth / cell - margins(axes));

    this.element.classList.remove("has-lens");
    this.isFitted = board.clientWidth > 0;
    const em = Number.parseFloat(getComputedStyle(board).fontSize) || 0;
    const legibleCell = Math.max(LEGIBLE.pixels, LEGIBLE.em * em) / textSize(n * n);
    if (cellsAcross(legibleCell, scene.axes) >= n) {
      this.lens.size = n;
      this.isBare = false;
      return;
    }
    this.element.classList.add("has-lens");
    const cell = Math.max(legibleCell, LENS_CELL_EM * em);
    this.isBare = cellsAcross(cell, scene.axes) < LENS_SIZES.withAxes;
    const cells = cellsAcross(cell, scene.axes && !this.isBare);
    this.lens.size = clamp(cells, LENS_SIZES.least, LENS_SIZES.most);
  }

  private draw(): void {
    const { n, scene } = this;
    if (!scene) return;
    const { size } = this.lens;
    let { top, left } = this.lens;
    if (!this.isAimed) {
      // Stay put while the action is well inside, so that the picture is calm.
      const [row, column] = place(scene.focus, n);
      const isInside = (offset: number) => offset >= 1 && offset < size - 1;
      if (!isInside(row - top)) top = row - Math.floor(size / 2);
      if (!isInside(column - left)) left = column - Math.floor(size / 2);
    }
    this.lens = { top: clamp(top, 0, n - size), left: clamp(left, 0, n - size), size };
    const shown = this.isBare ? { ...scene, axes: false, sums: [] } : scene;
    this.board.innerHTML = svgOf(shown, this.lens);
    this.navigator.mark(this.lens);
  }
}
