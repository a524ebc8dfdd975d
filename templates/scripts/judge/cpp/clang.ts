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

export function toolWithWarnings(command: string[], files: Tree) {
  // Now and then WebKit traps on an input that it takes at other times. Each run starts afresh.
  return runTool(command, files).catch((error) => {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    return runTool(command, files);
  });
}

async function runTool(command: string[], files: Tree) {
  // Through standard output, since the package copies a whole file for each 4 KB added to it.
  const [made, said] = [new Gathered(), new Gathered()];
  const run = command[0] === "wasm-ld" ? yowasp.runLLVM : yowasp.runClang;
  const options = { stdout: made.add, stderr: said.add, decodeASCII: false };
  try {
    await run([...command, "-o", "-"], files, options);
  } catch (error) {
    throw error instanceof yowasp.Exit ? new Refusal(said.text) : error;
  }
  return { made: made.bytes, said: said.text };
}

/** Clang writes text a word at a time, and a Blob of that many parts takes seconds to read. */
class Gathered {
  private room = new Uint8Array(0);
  private length = 0;

  readonly add = (bytes: Uint8Array | null): void => {
    if (!bytes) return;
    const end = this.length + bytes.length;
    if (end > this.room.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.room);
      this.room = larger;
    }
    this.room.set(bytes, this.length);
    this.length = end;
  };

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.room.slice(0, this.length);
  }

  get text(): string {
    return new TextDecoder().decode(this.bytes);
  }
}
