// The board that is played on: the usual drawing, under a clear grid that takes taps and keys.

import { svgOf } from "../../../board/draw";
import type { Scene } from "../../../board/scene";
import { colourOf } from "../../../lib/cells";
import { make } from "../../../lib/dom";
import { fillGrid } from "../../../lib/input";
import { say } from "../../../lib/words";
import { colourName } from "../trace";
import { onDrag } from "./dragging";
import { restingScene, type Shot } from "./films";
import type { Magician } from "./magician";
import { isOver, type View } from "./standing";

export class Stage {
  readonly element = make("div", { class: "stage" });
  /** Counts the moves of a film. It is too quick to be read aloud. */
  readonly ticker = make("span", { class: "ticker", "aria-hidden": "true" });
  private readonly drawing = make("div", { class: "drawing", "aria-hidden": "true" });
  private readonly grid = make("div", {
    class: "pictures",
    role: "grid",
    "aria-multiselectable": "true",
  });
  private cells: HTMLElement[] = [];
  private n = 0;
  private timer = 0;
  /** Does this drag mark or unmark? Its first picture decides. */
  private dragMarks: boolean | null = null;

  constructor(private readonly magician: Magician) {
    this.element.append(this.drawing, this.grid);
    onDrag(
      this.grid,
      () => this.n,
      (picture, isFirst) => this.drag(picture, isFirst),
    );
  }

  show(view: View, film: Shot[]): void {
    if (view.state.n !== this.n) this.layOut(view.state.n);
    const scene = restingScene(view);
    this.element.classList.toggle("over", isOver(view.standing));
    for (const [index, cell] of this.cells.entries()) describe(cell, index + 1, view, scene);
    clearTimeout(this.timer);
    this.play([...film, { scene, ms: 0 }]);
  }

  private play([shot, ...rest]: Shot[]): void {
    this.drawing.innerHTML = svgOf(shot.scene);
    this.drawing.firstElementChild?.insertAdjacentHTML("beforeend", shot.effect ?? "");
    this.drawing.style.setProperty("--beat", `${shot.ms}ms`);
    this.element.classList.toggle("playing", rest.length > 0);
    this.ticker.textContent = shot.ticker ?? "";
    if (rest.length) this.timer = setTimeout(() => this.play(rest), shot.ms);
  }

  private layOut(n: number): void {
    this.n = n;
    this.element.style.setProperty("--n", `${n}`);
    this.grid.setAttribute("aria-label", say("design.board", { n }));
    this.cells = fillGrid(this.grid, n, (picture) => this.drag(picture, true));
  }

  private drag(picture: number, isFirst: boolean): void {
    if (isFirst) this.dragMarks = null;
    const cell = this.cells[picture - 1];
    if (cell.matches("[aria-disabled=true]")) return;
    const continues = this.dragMarks !== null;
    this.dragMarks ??= cell.matches("[aria-selected=false]");
    this.magician.mark(picture, this.dragMarks, continues);
  }
}

/** Say to a screen reader what the drawing shows. */
function describe(cell: HTMLElement, picture: number, view: View, scene: Scene): void {
  const isGone = view.standing.playout.board.at[picture - 1] > 0;
  const island = view.islands.findIndex((pictures) => pictures.includes(picture)) + 1;
  const colour = colourName(colourOf(picture, scene.n));
  const facts = [say("design.picture", { picture }), isGone ? say("legend.gone") : colour];
  if (scene.fingers.includes(picture)) facts.push(say("legend.finger"));
  if (scene.spectator === picture) facts.push(say("design.finger-here"));
  if (island) facts.push(say("design.island", { island }));
  cell.dataset.picture = `${picture}`;
  cell.setAttribute("aria-label", facts.join(say("between-items")));
  cell.setAttribute("aria-selected", `${view.state.marked.includes(picture)}`);
  cell.setAttribute("aria-disabled", `${isGone || isOver(view.standing)}`);
}
