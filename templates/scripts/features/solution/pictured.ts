// A board that came with the page: one SVG, or a strip of them. All count from the same corner.

import { UNIT } from "../../board/draw";
import { isUnder } from "../../board/lens";
import { PALETTE } from "../../board/palette";
import { place } from "../../lib/cells";
import { counting } from "../../lib/numbers";
import "./pictured.css";

export class Pictured {
  private readonly pictures: SVGSVGElement[];

  constructor(
    private readonly element: HTMLElement,
    private readonly n: number,
  ) {
    this.pictures = [...element.querySelectorAll<SVGSVGElement>("svg[viewBox]")];
  }

  onTap(tap: (cell: number) => void): void {
    const { element, pictures, n } = this;
    for (const picture of pictures) picture.classList.add("tappable");
    element.addEventListener("click", ({ clientX, clientY }) => {
      const toBoard = pictures[0].getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
      const [row, column] = [Math.floor(y / UNIT), Math.floor(x / UNIT)];
      if (isUnder({ top: 0, left: 0, size: n }, row, column)) tap(row * n + column + 1);
    });
  }

  /** Outline one cell, or none for 0. Each strip shows as much of the outline as falls in it. */
  mark(cell: number): void {
    for (const old of this.element.querySelectorAll(".picked")) old.remove();
    if (!cell) return;
    this.cover(cell, `class="picked" stroke="${PALETTE.FINGER}"`);
  }

  veilAllBut(cells: number[]): void {
    for (const old of this.element.querySelectorAll(".veil")) old.remove();
    for (const cell of counting(this.n ** 2, 1)) {
      if (!cells.includes(cell)) this.cover(cell, 'class="veil"');
    }
  }

  private cover(cell: number, attributes: string): void {
    const [row, column] = place(cell, this.n);
    const square = `x="${column * UNIT}" y="${row * UNIT}" width="${UNIT}" height="${UNIT}"`;
    for (const picture of this.pictures) {
      picture.insertAdjacentHTML("beforeend", `<rect ${attributes} ${square}/>`);
    }
  }

  /** Move the board within its own frame, and leave the page where it is. */
  scrollTo(cell: number): void {
    const { element, n } = this;
    const [row, column] = place(cell, n);
    element.scrollTo(
      ((column + 0.5) / n) * element.scrollWidth - element.clientWidth / 2,
      ((row + 0.5) / n) * element.scrollHeight - element.clientHeight / 2,
    );
  }
}
