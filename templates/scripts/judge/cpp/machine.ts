// Runs a compiled program, in a worker of its own, so that ending it leaves the compiler loaded.

import type * as Shim from "@bjorn3/browser_wasi_shim";
import {
  type Failure,
  Halt,
  type Input,
  LONGEST_SHOWN,
  OUT_OF_MEMORY,
  type Output,
  type Package,
} from "../model";
import type { Variables } from "../tracing/cpp/instrument";
import { Watcher } from "../tracing/cpp/watcher";
import { Guard, textOf } from "../workers/guard";
import { isStackOverflow } from "../workers/serve";
import { checks } from "./checks";

let shim: typeof Shim;
let compiled: WebAssembly.Module;
let program: string;
let guard: Guard;
let standardError: Shim.File;

async function load(wasi: Package, wasm: BufferSource, text: string): Promise<void> {
  shim = await import(`${wasi.folder}index.js`);
  shim.OpenFile.prototype.fd_write = writeWithinLimit;
  compiled = await WebAssembly.compile(wasm);
  program = text;
}

/** The shim's own version has no limit, and copies the whole file at each write. */
function writeWithinLimit(this: Shim.OpenFile, bytes: Uint8Array) {
  const { file } = this;
  const start = Number(this.file_pos);
  const end = start + bytes.length;
  guard.writing(start, bytes.length, file === standardError);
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
async function run(input: Input, variables: Variables = new Map()): Promise<Output> {
  const fileOf = (text: string) => new shim.File(new TextEncoder().encode(text));
  const streams = [input.stdin, "", ""].map(fileOf);
  guard = new Guard(input);
  standardError = streams[2];
  const given = Object.entries(input.files).map(([name, text]) => [name, fileOf(text)] as const);
  const folder = new shim.PreopenDirectory(".", new Map(given));
  const open = folder.path_open.bind(folder);
  folder.path_open = (flags, path, ...rest) => {
    guard.opening(path.replace(/^\.\//, ""));
    return open(flags, path, ...rest);
  };
  const descriptors = [...streams.map((file) => new shim.OpenFile(file)), folder];
  const wasi = new shim.WASI(["main"], [], descriptors, { debug: false });

  let line: number | undefined;
  let mixUp: Output["mixUp"];
  let marks = 0;
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const memory = () => new DataView(wasi.inst.exports.memory.buffer);
  const answerFile = input.watch?.answerFile;
  const answer = () => (answerFile ? folder.dir.contents.get(answerFile) : streams[1]) as Shim.File;
  const watcher = input.watch && new Watcher(input.watch, variables, memory, () => answer()?.data);
  const env = {
    ...checks(program, memory),
    ...watcher?.hooks,
    __starts_as_zeros: () => input.startsAsZeros,
    __cout_was_lost() {
      mixUp = "unsynced-closed";
    },
    __cout_overtook_printf() {
      mixUp ??= "unsynced-mixed";
    },
    at_line(reached: number) {
      line = reached || line;
      if (++marks % 1024 === 0 && elapsed() > input.seconds) throw new Halt({ fault: "timeout" });
    },
  };

  let failure: Failure | undefined;
  try {
    const imports = { env, wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(compiled, imports);
    const status = wasi.start(instance as Parameters<typeof wasi.start>[0]) & 255;
    if (status) failure = { fault: "crash", cause: "status", values: { status } };
  } catch (error) {
    failure = failureOf(error);
  }

  const read = (file: Shim.File) => textOf(file.data);
  const files: Record<string, string> = {};
  for (const [name, file] of folder.dir.contents) {
    if (file instanceof shim.File && name.endsWith(".out")) files[name] = read(file);
  }
  const [printed, errors] = streams.slice(1).map(read);
  if (failure) failure = { ...failure, line: failure.line ?? line };
  return {
    printed,
    errors: errors.slice(-LONGEST_SHOWN),
    files,
    opened: [...guard.opened],
    mixUp,
    seconds: elapsed(),
    failure,
    log: watcher?.log(),
  };
}

function failureOf(error: unknown): Failure | undefined {
  if (error instanceof Halt) return error.failure;
  if (isStackOverflow(error)) return { fault: "unsupported", cause: "too-deep" };
  if (error instanceof WebAssembly.RuntimeError) return { fault: "crash", message: error.message };
  if (error instanceof RangeError) return OUT_OF_MEMORY;
  throw error;
}

export const machine = { load, run };
