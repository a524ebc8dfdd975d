// Dragging over a board. A plain tap is left to be a click, as a screen reader's is.

type Point = [x: number, y: number];

/** CSS pixels that a tap may wander. */
const SLOP = 8;
/** Only the middle of a picture counts, so that a slanting drag spares the pictures beside it. */
const CORE = 0.42;
const SAMPLES_PER_PICTURE = 4;

/** `visit` hears of each picture once in a drag. */
export function onDrag(
  board: HTMLElement,
  size: () => number,
  visit: (picture: number, isFirst: boolean) => void,
): void {
  let pressed: PointerEvent | null = null;
  let last: Point = [0, 0];
  const visited = new Set<number>();

  /** In pictures from the top left corner. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = board.getBoundingClientRect();
    return [((clientX - left) / width) * size(), ((clientY - top) / width) * size()];
  }

  function touch([x, y]: Point, reach: number) {
    const [row, column, n] = [Math.floor(y), Math.floor(x), size()];
    const isOnBoard = row >= 0 && row < n && column >= 0 && column < n;
    const picture = row * n + column + 1;
    if (!isOnBoard || visited.has(picture)) return;
    if (Math.hypot(x - column - 0.5, y - row - 0.5) > reach) return;
    visited.add(picture);
    visit(picture, visited.size === 1);
  }

  /** A quick thumb crosses several pictures between two events. */
  function sweepTo(point: Point) {
    const [dx, dy] = [point[0] - last[0], point[1] - last[1]];
    const samples = Math.ceil(Math.hypot(dx, dy) * SAMPLES_PER_PICTURE);
    for (let sample = 1; sample <= samples; sample++) {
      touch([last[0] + (dx * sample) / samples, last[1] + (dy * sample) / samples], CORE);
    }
    last = point;
  }

  function release() {
    pressed = null;
    setTimeout(() => visited.clear()); // after the click that may end a drag
  }

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    pressed = event;
    last = pointOf(event);
    visited.clear();
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== pressed?.pointerId) return;
    if (!visited.size) {
      const distance = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
      if (distance < SLOP) return;
      touch(last, Infinity);
    }
    sweepTo(pointOf(event));
  });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  board.addEventListener(
    "click",
    (event) => {
      if (visited.size) event.stopPropagation();
    },
    { capture: true },
  );
}
