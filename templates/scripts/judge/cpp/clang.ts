// Clang's commands, with the files that they work on.

import type { Package } from "../model";
import { download } from "../workers/download";

export interface Tree {
  [name: string]: Tree | string | Uint8Array;
}

type Command = (args: string[] | null, files: Tree, options: object) => Promise<Tree>;

/** A tool refused its input. The message is all that it said. */
export class Refusal extends Error {}

let yowasp: { runClang: Command; runLLVM: Command; Exit: ErrorConstructor };

export async function loadClang(clang: Package): Promise<void> {
  await download(clang);
  yowasp = await import(`${clang.folder}bundle.js`);
  await yowasp.runLLVM(null, {}, { fetchProgress() {} });
}

/** Runs `clang++` or `wasm-ld`, and gives the file that it makes. */
export async function tool(command: string[], files: Tree): Promise<Uint8Array<ArrayBuffer>> {
  return (await toolWithWarnings(command, files)).made;
}

export async function toolWithWarnings(command: string[], files: Tree) {
  // Through standard output, since the package copies a whole file for each 4 KB added to it.
  const made: BlobPart[] = [];
  const said: BlobPart[] = [];
  const into = (parts: BlobPart[]) => (bytes: Uint8Array | null) =>
    parts.push(bytes?.slice() ?? "");
  const run = command[0] === "wasm-ld" ? yowasp.runLLVM : yowasp.runClang;
  const options = { stdout: into(made), stderr: into(said), decodeASCII: false };
  try {
    await run([...command, "-o", "-"], files, options);
  } catch (error) {
    throw error instanceof yowasp.Exit ? new Refusal(await new Blob(said).text()) : error;
  }
  return {
    made: new Uint8Array(await new Blob(made).arrayBuffer()),
    said: await new Blob(said).text(),
  };
}
