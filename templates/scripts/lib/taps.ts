// A double tap is one choice, though its first half may put something else under the thumb.

const DOUBLE_TAP = { ms: 400, pixels: 24 };
const TOUCH = matchMedia("(pointer: coarse)");

/** `mayRepeat` tells of a control whether each quick tap on it is meant, as on a "+" button. */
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
