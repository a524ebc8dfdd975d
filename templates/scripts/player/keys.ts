// Which keys step a player: the arrows, and a clicker's PageUp and PageDown.

/** 1 for forward, -1 for back, and 0 if the key is not the player's. */
export function wayOfKey(event: KeyboardEvent, board: HTMLElement): number {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const { top, height } = board.getBoundingClientRect();
  if (isModified || event.defaultPrevented || !height) return 0;
  const isIn = (selector: string) =>
    event.target instanceof Element && event.target.matches(selector);
  // In full screen the speaker is away from the mouse, and cannot take the focus back.
  if (isIn("textarea, pre:not(.projected *)")) return 0;

  if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    if (isIn("input:not([type=checkbox]), select")) return 0;
    return event.key === "ArrowRight" ? 1 : -1;
  }
  if (event.key === "PageUp" || event.key === "PageDown") {
    // Once the board is out of sight, these keys are wanted for scrolling.
    const middle = top + height / 2;
    if (middle < 0 || middle > innerHeight) return 0;
    return event.key === "PageDown" ? 1 : -1;
  }
  return 0;
}
