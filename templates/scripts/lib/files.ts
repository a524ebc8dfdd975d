// From a program's file to its text.

import type * as jschardet from "jschardet";
import { handed, handedIfAny } from "./data";
import { loadScript } from "./dom";

/** Dev-C++ on a Chinese Windows, which many schools use, saves in GBK, a part of GB18030. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gb18030"];

/** Fails if the file cannot be read, or the detector's script cannot be fetched. */
export async function readProgram(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!handedIfAny("DETECT_ENCODING")) await loadScript(handed("ENCODINGS"));
  const detect = handed<typeof jschardet.detect>("DETECT_ENCODING");
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  return (await readText(file, encoding ?? undefined)).replace(/\r\n?/g, "\n");
}

/** Unlike `file.text()`, this follows a byte order mark, and so reads UTF-16. */
export function readText(file: Blob, encoding?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", reject);
    reader.readAsText(file, encoding);
  });
}
