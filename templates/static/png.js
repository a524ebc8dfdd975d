// A picture as a PNG light enough for any blog. A canvas writes only full colour, which is up to
// ten times as heavy as the palette that a board needs.

const LIGHT_PNG = 500_000; // bytes
const TOLERANCES = [6, 12, 24, 40, 56]; // how far apart two colours may be, and become one

/** @param {Blob} svg */
async function toPng(svg) {
  const context = await painted(svg);
  const { width } = context.canvas;
  /** @type {Blob} */
  let png = await new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject())),
  );
  if (png.size < LIGHT_PNG || !("CompressionStream" in window)) return png;

  const pixels = new Uint32Array(context.getImageData(0, 0, width, width).data.buffer);
  const colours = byFrequency(pixels);
  for (const tolerance of TOLERANCES) {
    const { palette, indexOf } = mergeColours(colours, tolerance);
    if (palette.length > 256) continue;
    png = await palettePng(width, palette, pixels, indexOf);
    if (png.size < LIGHT_PNG) break;
  }
  return png;
}

/** @param {Blob} svg */
async function painted(svg) {
  const image = make("img", { src: URL.createObjectURL(svg) });
  await image.decode();
  // Cells of a whole number of pixels repeat exactly, and so compress well.
  const scale = image.width < 800 ? 2 : image.width < 2000 ? 1 : 0.75;
  const side = Math.min(Math.round(image.width * scale), 4096); // iOS allows no more
  const canvas = make("canvas", { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = PALETTE.PAPER;
  context.fillRect(0, 0, side, side);
  context.drawImage(image, 0, 0, side, side);
  URL.revokeObjectURL(image.src);
  return context;
}

/** @param {Uint32Array} pixels */
function byFrequency(pixels) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    while (pixels[end] === pixels[start]) end++;
    counts.set(pixels[start], (counts.get(pixels[start]) ?? 0) + end - start);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
}

/** Common colours stay exact, and rarer ones join them. @param {number[]} colours @param {number} tolerance */
function mergeColours(colours, tolerance) {
  /** @type {number[][]} */
  const palette = [];
  /** @type {Map<number, number>} */
  const indexOf = new Map();
  for (const colour of colours) {
    const [r, g, b] = [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
    const distances = palette.map(([red, green, blue]) => Math.hypot(r - red, g - green, b - blue));
    const least = Math.min(...distances);
    indexOf.set(colour, least > tolerance ? palette.push([r, g, b]) - 1 : distances.indexOf(least));
  }
  return { palette, indexOf };
}

/** @param {number} side @param {number[][]} palette @param {Uint32Array} pixels
 * @param {Map<number, number>} indexOf */
async function palettePng(side, palette, pixels, indexOf) {
  const rows = new Uint8Array(side * (side + 1)); // each opens with 0, for "no filter"
  for (let at = 0, index = 0; at < pixels.length; at++) {
    if (pixels[at] !== pixels[at - 1]) index = indexOf.get(pixels[at]) ?? 0;
    rows[at + Math.floor(at / side) + 1] = index;
  }
  const deflated = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  const parts = [
    Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10),
    chunk("IHDR", [...bigEndian(side), ...bigEndian(side), 8, 3, 0, 0, 0]),
    chunk("PLTE", palette.flat()),
    chunk("IDAT", new Uint8Array(await new Response(deflated).arrayBuffer())),
    chunk("IEND", []),
  ];
  return new Blob(parts, { type: "image/png" });
}

/** @param {string} name @param {number[] | Uint8Array} data */
function chunk(name, data) {
  const body = [...new TextEncoder().encode(name), ...data];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return new Uint8Array([...bigEndian(data.length), ...body, ...bigEndian(~crc)]);
}

/** @param {number} value */
function bigEndian(value) {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}
