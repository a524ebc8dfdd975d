// The keys that work a board.

export const ARROW_KEYS: Record<string, [down: number, right: number]> = {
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
