// A grid over an exercise's picture: one control, worked by a tap or by the keys.

import { where } from "../../lib/cells";
import { make } from "../../lib/dom";
import { fillGrid, ignoreSecondTaps } from "../../lib/input";
import { say } from "../../lib/words";
import type { Task } from "./task";

interface Marks {
  isActive: boolean;
  /** By cell, the numbers that the reader has placed, in that order. */
  written: Map<number, number>;
  chosen: number[];
  wrong?: number;
}

export class Cells {
  readonly element = make("div", { class: "cells on-screen", role: "grid" });
  private readonly cells: HTMLElement[];
  private isActive = false;

  constructor(
    private readonly task: Task,
    tap: (cell: number) => void,
  ) {
    const { n, frame } = task;
    this.cells = fillGrid(this.element, n, (cell) => this.isActive && tap(cell));
    const share = (cells: number) => `${(100 * cells) / frame.side}%`;
    const box = { left: share(-frame.left), top: share(-frame.top), width: share(n) };
    Object.assign(this.element.style, box, { height: share(n) });
    this.element.style.setProperty("--n", `${n}`);
    ignoreSecondTaps(this.element, () => false);
  }

  show({ isActive, written, chosen, wrong }: Marks): void {
    const { n, numbers } = this.task;
    const latest = [...written.keys()].pop();
    this.isActive = isActive;
    this.element.setAttribute("aria-disabled", `${!isActive}`);
    for (const [index, element] of this.cells.entries()) {
      const cell = index + 1;
      const number = written.get(cell) ?? numbers[index] ?? undefined;
      const place = { ...where(cell, n), number };
      const label = say(number ? "answering.filled-cell" : "answering.cell", place);
      element.setAttribute("aria-label", label);
      element.setAttribute("aria-selected", `${chosen.includes(cell)}`);
      element.textContent = `${written.get(cell) ?? ""}`;
      element.classList.toggle("latest", cell === latest);
      element.classList.toggle("wrong", cell === wrong);
    }
  }

  focus(): void {
    this.cells.find(({ tabIndex }) => tabIndex === 0)?.focus();
  }
}
