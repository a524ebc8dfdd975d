// A board on the page: whole if its numbers fit, or else an overview with a numbered lens.

import { place } from "../lib/cells";
import { make } from "../lib/dom";
import { onKeys } from "../lib/input";
import { clamp } from "../lib/numbers";
import { say } from "../lib/words";
import { drawInto } from "./draw";
import { cellAt, type Frame, wholeOf } from "./lens";
import { Overview } from "./overview";
import { type Readable, Reader } from "./reader";
import { numberShown, type Scene } from "./scene";
import { frameOf, textSize } from "./shapes";
import { SMALL } from "./style";
import "./viewer.css";

const LENS_SIZES = { least: 3, most: 9 };
// Legible digits have at least this many pixels, and this much of the type size around them.
const LEGIBLE = { pixels: 11, em: 0.64 };
const LENS_CELL_EM = 2.1;

export interface BoardActions {
  tap(cell: number): void;
  arrow(down: number, right: number): void;
  enter(): void;
}

type Watcher = Pick<Readable, "onChoice" | "onPick">;

export class Viewer {
  /** What has the numbers: the whole board, or the lens. */
  readonly board = make("div", { class: "board", role: "img" });
  private readonly overview = new Overview();
  readonly element = make("div", { class: "viewer" }, this.overview.element, this.board);
  private readonly overviewReader: Reader;
  private boardReader?: Reader;
  private lens = wholeOf(0);
  private scene: Scene | null = null;
  private isFitted = false;
  private watcher?: Watcher;

  /** `signal` tells when the viewer leaves the page. */
  constructor(signal?: AbortSignal) {
    const whole = () => ({ x: 0, y: 0, side: this.n });
    this.overviewReader = this.readerOf(this.overview.element, whole, (cell) => {
      this.boardReader?.show(this.overviewReader.chosen, cell);
      this.draw();
    });
    addEventListener("resize", () => this.refit(), { signal });
    requestAnimationFrame(() => {
      if (!this.isFitted) this.refit(); // it was not yet on the page
    });
  }

  get n(): number {
    return this.scene?.n ?? 0;
  }

  /** A new scene, of any size, brings the lens back to the action. */
  show(scene: Scene): void {
    const { n } = scene;
    if (n !== this.n) {
      this.lens = wholeOf(n);
      this.isFitted = false;
      this.element.classList.remove("has-lens", "dodged");
      if (this.watcher) this.board.setAttribute("aria-label", say("player.board", { n }));
    }
    this.scene = scene;
    this.overviewReader.show(0);
    this.boardReader?.show(0);
    this.paint();
  }

  /** Mark a cell and bring it under the lens, until the next scene. */
  choose(cell: number): void {
    this.overviewReader.show(cell);
    this.boardReader?.show(cell);
    this.draw();
  }

  /** Call this when the room for the board has changed. */
  refit(): void {
    this.isFitted = false;
    if (this.n > SMALL) this.paint();
  }

  /** For a board that is only watched. */
  letRead(watcher: Watcher): void {
    this.watcher = watcher;
    this.boardReader = this.readerOf(this.board, () => this.frame());
    this.boardReader.takeKeys("", () => this.scene?.focus ?? 1);
  }

  /** For a board on which the reader acts, by tap or by keys. */
  listen(label: string, { tap, arrow, enter }: BoardActions): void {
    const attributes = { role: "application", tabindex: "0", "aria-label": label };
    for (const [name, value] of Object.entries(attributes)) this.board.setAttribute(name, value);
    this.element.classList.add("played");
    this.board.addEventListener("click", (event) => {
      const cell = this.cellAt(event);
      if (cell) tap(cell);
    });
    onKeys(this.board, arrow, enter);
  }

  /** 0 where there is none. */
  cellAt(pointer: MouseEvent): number {
    return cellAt(pointer, this.board, this.frame(), this.n);
  }

  private frame(lens = this.lens): Frame {
    return frameOf({ n: this.n, axes: this.scene?.axes ?? false }, lens);
  }

  private readerOf(surface: HTMLElement, frame: () => Frame, onPoint?: Readable["onPoint"]) {
    const numberIn = (cell: number) => (this.scene ? numberShown(this.scene, cell) : undefined);
    const onChoice = (cell: number) => {
      this.choose(cell);
      this.watcher?.onChoice?.(cell);
    };
    const onPick = (cell: number) => this.watcher?.onPick?.(cell);
    return new Reader(surface, { n: () => this.n, frame, numberIn, onPoint, onChoice, onPick });
  }

  private paint(): void {
    if (!this.scene) return;
    if (!this.isFitted && this.n > SMALL) this.fit();
    this.draw();
    if (this.lens.size < this.n) this.overview.paint(this.scene);
  }

  /** Lay out for the whole board if its digits would be legible, and otherwise for a lens. */
  private fit(): void {
    const { n, board, element } = this;
    const margins = (size: number) => this.frame(wholeOf(size)).side - size;
    element.classList.remove("has-lens");
    this.isFitted = board.clientWidth > 0;
    const em = Number.parseFloat(getComputedStyle(board).fontSize) || 0;
    const legibleCell = Math.max(LEGIBLE.pixels, LEGIBLE.em * em) / textSize(n * n);
    this.lens.size = n;
    if (board.clientWidth >= legibleCell * (n + margins(n))) return;

    element.classList.add("has-lens");
    const cell = Math.max(legibleCell, LENS_CELL_EM * em);
    const cells = Math.floor(board.clientWidth / cell - margins(LENS_SIZES.least));
    this.lens.size = clamp(cells, LENS_SIZES.least, LENS_SIZES.most);
  }

  private draw(): void {
    const { n, scene } = this;
    if (!scene) return;
    const [row, column] = place(this.overviewReader.cell || scene.focus, n);
    const { top, left, size } = this.lens;
    // It stays put while the cell is well inside, so that the picture is calm.
    const moved = (start: number, index: number) => {
      const isInside = index > start && index < start + size - 1;
      return clamp(isInside ? start : index - Math.floor(size / 2), 0, n - size);
    };
    this.lens = { top: moved(top, row), left: moved(left, column), size };
    drawInto(this.board, scene, this.lens);
    this.overview.mark(this.lens, n);
    this.boardReader?.draw();
    this.dodge((row + 0.5) / n, (column + 0.5) / n);
  }

  /** A lens that is set into a corner of the overview must not cover what it shows. */
  private dodge(down: number, across: number): void {
    if (Math.min(down, across) > 0.51) this.element.classList.add("dodged");
    if (Math.max(down, across) < 0.49) this.element.classList.remove("dodged");
  }
}
