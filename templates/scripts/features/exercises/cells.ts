// A grid over an exercise's picture: one control, worked by a tap or by the keys.

import { where } from "../../lib/cells";
import { make } from "../../lib/dom";
import { ignoreSecondTaps, onKeys } from "../../lib/input";
import { counting } from "../../lib/numbers";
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
    this.cells = counting(n * n, 1).map(() => make("div", { role: "gridcell" }));
    for (let first = 0; first < n * n; first += n) {
      this.element.append(make("div", { role: "row" }, ...this.cells.slice(first, first + n)));
    }
    const share = (cells: number) => `${(100 * cells) / frame.side}%`;
    const box = { left: share(-frame.left), top: share(-frame.top), width: share(n) };
    Object.assign(this.element.style, box, { height: share(n) });
    this.element.style.setProperty("--n", `${n}`);
    this.enterAt(0);
    ignoreSecondTaps(this.element, () => false);
    for (const [index, each] of this.cells.entries()) {
      const choose = () => this.isActive && tap(index + 1);
      each.addEventListener("click", choose);
      onKeys(each, (down, right) => this.goTo(index + down * n + right), choose);
    }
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

  /** Tab stops once on the board, and the arrows go on from there. */
  private enterAt(index: number): void {
    for (const [each, element] of this.cells.entries()) element.tabIndex = each === index ? 0 : -1;
  }

  private goTo(index: number): void {
    if (!this.cells[index]) return;
    this.enterAt(index);
    this.cells[index].focus();
  }
}
