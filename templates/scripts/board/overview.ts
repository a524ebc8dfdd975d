// The whole of a large board, small enough to stand beside its lens.

import { place } from "../lib/cells";
import { counting } from "../lib/numbers";
import { PALETTE } from "./palette";
import type { Scene } from "./scene";

/** No numbers and no shapes, so it is quick: removed cells are solid, and fingers are dots. */
export function paintOverview(canvas: HTMLCanvasElement, scene: Scene) {
  const { n, tiles } = scene;
  const size = Math.max(4, Math.floor(400 / n));
  canvas.width = canvas.height = n * size;
  const context = canvas.getContext("2d");
  if (!context) return;
  const paint = (colour: string, cells: number[], inset = 0) => {
    const side = size - 2 * inset;
    context.fillStyle = colour;
    for (const cell of cells) {
      const [row, column] = place(cell, n);
      context.fillRect(column * size + inset, row * size + inset, side, side);
    }
  };
  // At this size a chessboard would only flicker, so its two colours are drawn as one.
  const [light, dark] = PALETTE.CHESSBOARD;
  const colours = tiles.map((tile) => (tile === light ? dark : tile || "transparent"));
  // One rectangle for each run of a colour: one for each cell makes a step much slower.
  for (const row of counting(n)) {
    for (let start = 0, end = 0; start < n; start = end) {
      const colour = colours[row * n + start];
      while (end < n && colours[row * n + end] === colour) end++;
      context.fillStyle = colour;
      context.fillRect(start * size, row * size, (end - start) * size, size);
    }
  }
  if (canvas.clientWidth * devicePixelRatio >= 2.5 * n) {
    paint(PALETTE.FINGER, scene.fingers, Math.round(size / 4));
  } else {
    // Dots finer than the screen would blur into false patterns, so tint their whole region.
    context.globalCompositeOperation = "source-atop";
    paint(PALETTE.RAMP[50], scene.fingers, -size / 2);
    context.globalCompositeOperation = "source-over";
  }
  paint(PALETTE.ALERT, scene.crossed);
  paint(PALETTE.INK, [...scene.boxed, ...scene.faulty]);
  if (scene.spectator) paint(PALETTE.INK, [scene.spectator]);
}
