// From SVG to PNG, by the browser's own means.

import { PALETTE } from "../board/palette";
import { make } from "../lib/dom";
import { clamp } from "../lib/numbers";

// Pixels. An iPhone's canvas holds no more than 4096×4096.
const SIDE = { least: 720, most: 4096 };

export async function toPng(svg: string): Promise<Blob> {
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
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("no PNG of this size");
  return png;
}

/** Chat programs' browsers can save a long-pressed data: image, but not a blob: one. */
export function dataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.readAsDataURL(blob);
  });
}
