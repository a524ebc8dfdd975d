// How far the reader has come in this solution's Try. It stays on the device, since the way
// from Try and back to it leads through new history entries, which have kept nothing.

import { folderAddress, keep, kept } from "../lib/address";
import { recall, remember } from "../lib/device";
import { PUZZLE } from "../lib/page";

/** Such as `try/NAME/5/steps/`, in every language. */
function key(): string {
  const folder = folderAddress();
  return `try${folder.slice(folder.lastIndexOf(`/${PUZZLE}/`))}`;
}

export function saveProgress(progress: unknown): void {
  if (!remember(key(), progress)) keep("try", progress);
}

export function savedProgress<Progress>(): Progress | undefined {
  return kept<Progress>("try") ?? recall<Progress>(key());
}
