// Keys and taps on a board.

import { cellTowards } from "./cells";
import { make } from "./dom";
import { counting } from "./numbers";

const ARROW_KEYS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
};

/** The arrows, and Enter or Space. A browser's shortcut, or a key already used, is left alone. */
export function onKeys(
  element: HTMLElement,
  arrow: (down: number, right: number) => void,
  enter?: () => void,
): void {
  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (event.key in ARROW_KEYS) arrow(...ARROW_KEYS[event.key]);
    else if (enter && (event.key === "Enter" || event.key === " ")) enter();
    else return;
    event.preventDefault();
  });
}

/** Gives `grid` its rows, and returns their cells. Tab stops once, and the arrows go on from there. */
export function fillGrid(grid: HTMLElement, n: number, tap: (cell: number) => void): HTMLElement[] {
  const cells = counting(n * n, 1).map((cell) => {
    const element = make("div", { role: "gridcell", tabindex: cell === 1 ? 0 : -1 });
    const choose = () => tap(cell);
    element.addEventListener("click", choose);
    onKeys(element, (down, right) => cells[cellTowards(cell, down, right, n) - 1].focus(), choose);
    element.addEventListener("focus", () => {
      for (const each of cells) each.tabIndex = each === element ? 0 : -1;
    });
    return element;
  });
  const rows = counting(n).map((row) => cells.slice(row * n, row * n + n));
  grid.replaceChildren(...rows.map((row) => make("div", { role: "row" }, ...row)));
  return cells;
}

const DOUBLE_TAP = { ms: 400, pixels: 24 };
const TOUCH = matchMedia("(pointer: coarse)");

/**
 * A double tap is one choice, though its first half may put something else under the thumb.
 * `mayRepeat` tells of a control whether each quick tap on it is meant, as on a "+" button.
 */
export function ignoreSecondTaps(area: HTMLElement, mayRepeat: (tapped: Element) => boolean): void {
  let first: MouseEvent | null = null;
  function onClick(event: MouseEvent) {
    if (first && isSecond(first, event) && !mayRepeat(first.target as Element)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      first = event;
    }
  }
  area.addEventListener("click", onClick, { capture: true });
}

/** A mouse counts its clicks in `detail`, and a key gives 0. Some phones give 1 for every tap. */
function isSecond(first: MouseEvent, next: MouseEvent): boolean {
  if (next.detail !== 1 || !TOUCH.matches) return next.detail > 1;
  const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
  return next.timeStamp - first.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}
