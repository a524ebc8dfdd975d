// The board that is played on: the usual drawing, under a grid of clear buttons.

import { svgOf } from "../../../board/draw";
import type { Scene } from "../../../board/scene";
import { ARROW_KEYS } from "../../../board/viewer";
import { colourOf, place } from "../../../lib/cells";
import { make } from "../../../lib/dom";
import { clamp, counting } from "../../../lib/numbers";
import { say } from "../../../lib/words";
import { colourName } from "../trace";
import { onDrag } from "./dragging";
import type { Frame } from "./films";
import { restingScene } from "./scenes";
import { isOver } from "./standing";
import type { View } from "./view";

/** `continues` is true for each picture of a drag after the first that it changed. */
export type Marker = (picture: number, isMarked: boolean, continues: boolean) => void;

export class Stage {
  readonly element = make("div", { class: "stage" });
  /** Counts the moves of a film. It is too quick to be read aloud. */
  readonly ticker = make("span", { class: "ticker", "aria-hidden": "true" });
  private readonly drawing = make("div", { class: "drawing", "aria-hidden": "true" });
  private readonly grid = make("div", { class: "pictures", role: "grid" });
  private buttons: HTMLButtonElement[] = [];
  private n = 0;
  private timer = 0;
  /** Does this drag mark or unmark? Its first picture decides. */
  private dragMarks: boolean | null = null;

  constructor(private readonly mark: Marker) {
    this.element.append(this.drawing, this.grid);
    onDrag(
      this.grid,
      () => this.n,
      (picture, isFirst) => this.drag(picture, isFirst),
    );
  }

  show(view: View, film: Frame[]): void {
    if (view.state.n !== this.n) this.layOut(view.state.n);
    const scene = restingScene(view);
    this.element.classList.toggle("over", isOver(view.standing));
    for (const [index, button] of this.buttons.entries()) describe(button, index + 1, view, scene);
    clearTimeout(this.timer);
    this.play([...film, { scene, ms: 0 }]);
  }

  private play([frame, ...rest]: Frame[]): void {
    this.drawing.innerHTML = svgOf(frame.scene);
    this.drawing.firstElementChild?.insertAdjacentHTML("beforeend", frame.effect ?? "");
    this.drawing.style.setProperty("--beat", `${frame.ms}ms`);
    this.element.classList.toggle("playing", rest.length > 0);
    this.ticker.textContent = frame.ticker ?? "";
    if (rest.length) this.timer = setTimeout(() => this.play(rest), frame.ms);
  }

  private layOut(n: number): void {
    this.n = n;
    this.element.style.setProperty("--n", `${n}`);
    this.grid.setAttribute("aria-label", say("design.board", { n }));
    this.buttons = counting(n * n, 1).map((picture) => this.buttonFor(picture));
    const cells = this.buttons.map((button) => make("div", { role: "gridcell" }, button));
    const rowOf = (row: number) =>
      make("div", { role: "row" }, ...cells.slice(row * n, row * n + n));
    this.grid.replaceChildren(...counting(n).map(rowOf));
  }

  private buttonFor(picture: number): HTMLButtonElement {
    const tabindex = picture === 1 ? 0 : -1;
    const button = make("button", { type: "button", tabindex, "data-picture": picture });
    button.addEventListener("click", () => this.drag(picture, true));
    button.addEventListener("keydown", (event) => this.key(event, picture));
    button.addEventListener("focus", () => {
      for (const each of this.buttons) each.tabIndex = each === button ? 0 : -1;
    });
    return button;
  }

  private drag(picture: number, isFirst: boolean): void {
    if (isFirst) this.dragMarks = null;
    const button = this.buttons[picture - 1];
    if (button.matches("[aria-disabled=true]")) return;
    const continues = this.dragMarks !== null;
    this.dragMarks ??= button.matches("[aria-pressed=false]");
    this.mark(picture, this.dragMarks, continues);
  }

  private key(event: KeyboardEvent, picture: number): void {
    const way = ARROW_KEYS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { n } = this;
    const [row, column] = place(picture, n).map((at, axis) => clamp(at + way[axis], 0, n - 1));
    this.buttons[row * n + column].focus();
  }
}

/** Say to a screen reader what the drawing shows. */
function describe(button: HTMLElement, picture: number, view: View, scene: Scene): void {
  const isGone = view.standing.playout.board.at[picture - 1] > 0;
  const island = view.islands.findIndex((pictures) => pictures.includes(picture)) + 1;
  const colour = colourName(colourOf(picture, scene.n));
  const facts = [say("design.picture", { picture }), isGone ? say("legend.gone") : colour];
  if (scene.fingers.includes(picture)) facts.push(say("legend.finger"));
  if (scene.spectator === picture) facts.push(say("design.finger-here"));
  if (island) facts.push(say("design.island", { island }));
  button.setAttribute("aria-label", facts.join(say("between-items")));
  button.setAttribute("aria-pressed", `${view.state.marked.includes(picture)}`);
  button.setAttribute("aria-disabled", `${isGone || isOver(view.standing)}`);
}
