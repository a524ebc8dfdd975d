// The whole of a board whose numbers would be too small, with the outline of its lens.

import { make } from "../lib/dom";
import { say } from "../lib/words";
import type { Lens } from "./lens";
import type { Scene } from "./scene";
import { PALETTE } from "./style";

export class Overview {
  private readonly canvas = make("canvas", { role: "img", "aria-label": say("lens.overview") });
  private readonly outline = make("div", { class: "outline" });
  readonly element = make("div", { class: "overview" }, this.canvas, this.outline);

  /** No numbers and no shapes, so it is quick: a marked cell takes its mark's colour. */
  paint(scene: Scene): void {
    const { canvas } = this;
    const { n } = scene;
    // Blue on the dark colour would blur into grey. The fingers show the chessboard well enough.
    const [light, dark] = PALETTE.CHESSBOARD;
    const colours = scene.tiles.map((tile) => (tile === dark && scene.fingers[1] ? light : tile));
    const marks: [string, number[]][] = [
      [PALETTE.MAY_BE_HERE, scene.fingers],
      // A line of removed cells must stand out, but half a board of red would glare.
      [scene.crossed.length > 4 * n ? PALETTE.REMOVED[1] : PALETTE.ALERT, scene.crossed],
      [PALETTE.FINGER, scene.route ?? []],
      [PALETTE.INK, [...scene.boxed, ...scene.faulty]],
    ];
    for (const [colour, marked] of marks) for (const cell of marked) colours[cell - 1] = colour;

    const pixels = new ImageData(n, n);
    const bytes = new DataView(pixels.data.buffer);
    for (const [index, colour] of colours.entries()) {
      if (colour) bytes.setUint32(4 * index, Number.parseInt(`${colour.slice(1)}ff`, 16));
    }
    const cells = make("canvas", { width: n, height: n }); // a pixel for each
    cells.getContext("2d")?.putImageData(pixels, 0, 0);

    // Enlarged by a whole factor, or a chessboard would show false stripes.
    const side = n * Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / n));
    canvas.width = canvas.height = side;
    const context = canvas.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(cells, 0, 0, side, side);
  }

  mark({ top, left, size }: Lens, n: number): void {
    const [y, x, side] = [top, left, size].map((cells) => `${(100 * cells) / n}%`);
    Object.assign(this.outline.style, { top: y, left: x, width: side, height: side });
  }
}
