// A picture to download: a scene over its legend, as SVG or PNG.

import { pixelsOf, svgOf } from "../../board/draw";
import { marksIn, SAMPLES } from "../../board/legend";
import type { Scene } from "../../board/scene";
import { GEOMETRY, PALETTE } from "../../board/style";
import { make } from "../../lib/dom";
import { say } from "../../lib/words";

// Pixels. An iPhone's canvas holds no more than 4096×4096.
const SIDE = { least: 720, most: 4096 };

// In shares of the picture's width. The legend has two columns.
const LEGEND = { line: 0.06, sample: 0.05, type: 0.03, margin: 0.02 };

export function toSvg(scene: Scene): string {
  const board = svgOf(scene);
  const width = pixelsOf(scene);
  const pixels = (share: number) => Math.round(share * width);
  const marks = marksIn(scene);
  const legend = marks.map((name, index) => {
    const left = LEGEND.margin + (index % 2) / 2;
    const top = 1 + Math.floor(index / 2) * LEGEND.line;
    const size = pixels(LEGEND.sample);
    const baseline = top + LEGEND.sample / 2 + GEOMETRY.BASELINE * LEGEND.type;
    const words = say(`legend.${name}`).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<image href="${SAMPLES[name]}" x="${pixels(left)}" y="${pixels(top)}" width="${size}" height="${size}"/>
      <text x="${pixels(left + LEGEND.line)}" y="${pixels(baseline)}">${words}</text>`;
  });
  const height = pixels(1 + Math.ceil(marks.length / 2) * LEGEND.line);
  const type = `font-family="${GEOMETRY.FONT}" font-size="${pixels(LEGEND.type)}" fill="${PALETTE.LEGEND}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
    ${board}<g ${type}>${legend.join("")}</g></svg>`;
}

/** As a data: address, since chat programs' browsers cannot save a long-pressed blob: image. */
export async function toPng(svg: string): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(Math.max(1, SIDE.least / image.width), SIDE.most / image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = make("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas of this size");
  context.fillStyle = PALETTE.PAPER;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const png = canvas.toDataURL();
  if (png === "data:,") throw new Error("no PNG of this size");
  return png;
}
