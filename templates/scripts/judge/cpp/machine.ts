// Runs a compiled program, in a worker of its own, so that ending it leaves the compiler loaded.

import type * as Shim from "@bjorn3/browser_wasi_shim";
import {
  ERRORS_MEGABYTES,
  type Failure,
  Halt,
  type Input,
  LONGEST_SHOWN,
  MEGABYTE,
  OUT_OF_MEMORY,
  OUTPUT_MEGABYTES,
  type Output,
  type Package,
} from "../model";
import { isStackOverflow } from "../workers/serve";
import { checks } from "./checks";

let shim: typeof Shim;
let compiled: WebAssembly.Module;
let program: string;

async function load(wasi: Package, wasm: BufferSource, text: string): Promise<void> {
  shim = await import(`${wasi.folder}index.js`);
  shim.OpenFile.prototype.fd_write = writeWithinLimit;
  compiled = await WebAssembly.compile(wasm);
  program = text;
}

const limits = new WeakMap<Shim.File, number>();

/** The shim's own version has no limit, and copies the whole file at each write. */
function writeWithinLimit(this: Shim.OpenFile, bytes: Uint8Array) {
  const { file } = this;
  const limit = limits.get(file) ?? OUTPUT_MEGABYTES;
  const start = Number(this.file_pos);
  const end = start + bytes.length;
  if (end > limit * MEGABYTE) {
    throw new Halt({ fault: "output-limit", cause: "output-limit", values: { limit } });
  }
  let room = new Uint8Array(file.data.buffer);
  if (end > room.length) {
    room = new Uint8Array(2 * end);
    room.set(file.data);
  }
  room.set(bytes, start);
  file.data = room.subarray(0, Math.max(end, file.data.length));
  this.file_pos = BigInt(end);
  return { ret: 0, nwritten: bytes.length };
}

/** Each run has a new instance, and so fresh memory. */
async function run(input: Input): Promise<Output> {
  const fileOf = (text: string) => new shim.File(new TextEncoder().encode(text));
  const streams = [input.stdin, "", ""].map(fileOf);
  limits.set(streams[2], ERRORS_MEGABYTES);
  const given = Object.entries(input.files).map(([name, text]) => [name, fileOf(text)] as const);
  const folder = new shim.PreopenDirectory(".", new Map(given));
  const descriptors = [...streams.map((file) => new shim.OpenFile(file)), folder];
  const wasi = new shim.WASI(["main"], [], descriptors, { debug: false });

  let line: number | undefined;
  let marks = 0;
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const env = {
    ...checks(program, () => new DataView(wasi.inst.exports.memory.buffer)),
    at_line(reached: number) {
      line = reached || line;
      if (++marks % 1024 === 0 && elapsed() > input.seconds) throw new Halt({ fault: "timeout" });
    },
  };

  let failure: Failure | undefined;
  try {
    const imports = { env, wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(compiled, imports);
    const status = wasi.start(instance as Parameters<typeof wasi.start>[0]);
    if (status) failure = { fault: "crash", cause: "status", values: { status } };
  } catch (error) {
    failure = failureOf(error);
  }

  const read = (file: Shim.File) => new TextDecoder().decode(file.data);
  const files: Record<string, string> = {};
  for (const [name, file] of folder.dir.contents) {
    if (file instanceof shim.File) files[name] = read(file);
  }
  const [printed, errors] = streams.slice(1).map(read);
  if (failure) failure = { ...failure, line: failure.line ?? line };
  return { printed, errors: errors.slice(-LONGEST_SHOWN), files, seconds: elapsed(), failure };
}

function failureOf(error: unknown): Failure | undefined {
  if (error instanceof Halt) return error.failure;
  if (isStackOverflow(error)) return { fault: "unsupported", cause: "too-deep" };
  if (error instanceof WebAssembly.RuntimeError) return { fault: "crash", message: error.message };
  if (error instanceof RangeError) return OUT_OF_MEMORY;
  throw error;
}

export const machine = { load, run };
