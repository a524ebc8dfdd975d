// How far the reader has come in this solution's Try. It stays on the device, since the way
// from Try and back to it leads through new history entries, which have kept nothing.

import { folderAddress } from "../../lib/address";
import { PUZZLE } from "../../shell/page";

/** Such as `try/NAME/5/steps/`, in every language. */
export function progressName(): string {
  const folder = folderAddress();
  return `try${folder.slice(folder.lastIndexOf(`/${PUZZLE}/`))}`;
}
