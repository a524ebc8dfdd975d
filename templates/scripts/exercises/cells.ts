// A button over each cell of an exercise's picture.

import { where } from "../lib/cells";
import { button, make } from "../lib/dom";
import { onKeys } from "../lib/keys";
import { counting } from "../lib/numbers";
import { say } from "../lib/words";
import type { Task } from "./task";

interface Marks {
  isActive: boolean;
  /** By cell, the numbers that the reader has placed, in that order. */
  written: Map<number, number>;
  chosen: number[];
  wrong?: number;
}

export class Cells {
  readonly element = make("div", { class: "cells on-screen", role: "group" });
  private readonly buttons: HTMLButtonElement[];

  constructor(
    private readonly task: Task,
    tap: (cell: number) => void,
  ) {
    const { n, frame } = task;
    this.buttons = counting(n * n, 1).map((cell) => button("", () => tap(cell)));
    this.element.append(...this.buttons);
    const share = (cells: number) => `${(100 * cells) / frame.side}%`;
    const box = { left: share(-frame.left), top: share(-frame.top), width: share(n) };
    Object.assign(this.element.style, box, { height: share(n) });
    this.element.style.setProperty("--n", `${n}`);
    this.enterAt(0);
    for (const [index, each] of this.buttons.entries()) {
      onKeys(each, (down, right) => this.goTo(index + down * n + right));
    }
  }

  show({ isActive, written, chosen, wrong }: Marks): void {
    const { n, numbers } = this.task;
    const latest = [...written.keys()].pop();
    for (const [index, element] of this.buttons.entries()) {
      const cell = index + 1;
      const number = written.get(cell) ?? numbers[index] ?? undefined;
      const place = { ...where(cell, n), number };
      const label = say(number ? "answering.filled-cell" : "answering.cell", place);
      element.setAttribute("aria-label", label);
      element.setAttribute("aria-pressed", `${chosen.includes(cell)}`);
      element.textContent = `${written.get(cell) ?? ""}`;
      element.disabled = !isActive;
      element.classList.toggle("latest", cell === latest);
      element.classList.toggle("wrong", cell === wrong);
    }
  }

  /** Tab stops once on the board, and the arrows go on from there. */
  private enterAt(index: number): void {
    for (const [each, element] of this.buttons.entries())
      element.tabIndex = each === index ? 0 : -1;
  }

  private goTo(index: number): void {
    if (!this.buttons[index]) return;
    this.enterAt(index);
    this.buttons[index].focus();
  }
}
