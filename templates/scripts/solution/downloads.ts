// From a disk, a browser ignores `download` and lets no script read the file. So make it anew.

import { svgOf } from "../board/draw";
import { GEOMETRY } from "../board/geometry";
import { paintOverview } from "../board/overview";
import { PALETTE, SMALL } from "../board/palette";
import { type Scene, sceneOf } from "../board/scene";
import type { Trace } from "../board/trace";
import { find, make } from "../lib/dom";
import { download } from "../lib/download";

const FILES: Record<string, (scene: Scene) => Promise<Blob | null>> = {
  "answer.txt": async () =>
    new Blob([find(".answer pre").textContent ?? ""], { type: "text/plain" }),
  "board.svg": async (scene) => new Blob([svgOf(scene)], { type: "image/svg+xml" }),
  "preview.png": preview,
};

export function downloadFromDisk(trace: Trace): void {
  for (const [name, made] of Object.entries(FILES)) {
    const link = document.querySelector<HTMLAnchorElement>(`a[download][href$="${name}"]`);
    if (link?.protocol !== "file:") continue;
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const file = await made(sceneOf(trace, null));
      if (file) download(name, file);
    });
  }
}

async function preview(scene: Scene): Promise<Blob | null> {
  const { PREVIEW, PREVIEW_BOARD: side } = GEOMETRY;
  const [width, height] = PREVIEW;
  const card = make("canvas", { width, height });
  const context = card.getContext("2d");
  if (!context) return null;
  context.fillStyle = PALETTE.PREVIEW_PAPER;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = scene.n <= SMALL;
  context.drawImage(await bareBoard(scene), (width - side) / 2, (height - side) / 2, side, side);
  return new Promise((resolve) => card.toBlob(resolve));
}

async function bareBoard(scene: Scene): Promise<CanvasImageSource> {
  if (scene.n > SMALL) {
    const canvas = make("canvas");
    paintOverview(canvas, scene);
    return canvas;
  }
  const svg = svgOf({ ...scene, axes: false, sums: [] });
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}
