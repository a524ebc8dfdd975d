// From SVG to PNG, by the browser's own means.

import { PALETTE } from "../../board/palette";
import { make } from "../../lib/dom";
import { clamp } from "../../lib/numbers";

// Pixels. An iPhone's canvas holds no more than 4096×4096.
const SIDE = { least: 720, most: 4096 };

/** As a data: address, since chat programs' browsers cannot save a long-pressed blob: image. */
export async function toPng(svg: string): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const side = clamp(image.width, SIDE.least, SIDE.most);
  const canvas = make("canvas", { width: side, height: side });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas of this size");
  context.fillStyle = PALETTE.PAPER;
  context.fillRect(0, 0, side, side);
  context.drawImage(image, 0, 0, side, side);
  const png = canvas.toDataURL();
  if (png === "data:,") throw new Error("no PNG of this size");
  return png;
}
