// CPython in a worker. Starting it takes seconds, so it starts once; a copy of its memory, put
// back before each run, then gives every size a fresh interpreter in a few milliseconds.

import {
  type Failure,
  Halt,
  type Input,
  LONGEST_SHOWN,
  MEGABYTE,
  MEMORY_MEGABYTES,
  type Output,
  type Package,
} from "../model";
import { LEAD_UP_LINES, type Log, MOST_DEEDS, OPENING_LINES } from "../tracing/log";
import answer from "../tracing/python/answer.py" with { type: "text" };
import recorder from "../tracing/python/recorder.py" with { type: "text" };
import stores from "../tracing/python/stores.py" with { type: "text" };
import { download } from "../workers/download";
import { Guard, textOf } from "../workers/guard";
import { isStackOverflow } from "../workers/serve";
import harness from "./harness.py" with { type: "text" };
import type { Pyodide } from "./pyodide";

const SIGALRM = 14;
const FOLDER = "/program";
const STREAMS = ["/judge/stdin", "/judge/stdout", "/judge/stderr"];
const ENDING = "/judge/ending";
const LOG = "/judge/log";
const PUT_BACK = [FOLDER, "/tmp", "/judge"];
const SPARE_MEGABYTES = 32;
const NOTHING: Input = { stdin: "", files: {}, seconds: Infinity };

let pyodide: Pyodide;
/** The interpreter's memory, before any program has run. */
let fresh: Uint8Array;
let program = "";
let deadline = Infinity;
let log: Log | undefined;
let guard = new Guard(NOTHING);
/** The memory and the files, as the first program found them. */
let atFirst: { bytes: number; files: string };

async function load(runtime: Package): Promise<void> {
  const files = await download(runtime);
  // Pyodide would wait for ever for a module that this browser cannot compile.
  await WebAssembly.compile(files.get("pyodide.asm.wasm") as BufferSource);
  const { loadPyodide } = await import(`${runtime.folder}pyodide.js`);
  const { default: createPyodideModule } = await import(`${runtime.folder}pyodide.asm.js`);
  pyodide = await loadPyodide({ indexURL: runtime.folder, createPyodideModule, jsglobals: {} });

  const { FS } = pyodide;
  FS.mkdirTree("/judge");
  FS.mkdirTree(FOLDER);
  for (const path of STREAMS) {
    const device = path.replace("judge", "dev");
    FS.unlink(device);
    FS.symlink(path, device);
  }
  for (const [name, text] of Object.entries({ harness, recorder, stores, answer })) {
    FS.writeFile(`${pyodide._api.sitePackages}/${name}.py`, text);
  }
  pyodide.runPython("import harness; harness.set_up(); import recorder");
  limitMemory();
  guardFiles();
  limitTime();
  fresh = pyodide._module.HEAPU8.slice();
  atFirst = { bytes: fresh.length, files: filesIn("/") };
}

function compile(text: string): Failure | undefined {
  program = text;
  const { failure } = call("harness.import_ahead(); harness.compile_program()", NOTHING);
  if (!failure) fresh = pyodide._module.HEAPU8.slice(0, pyodide._module._sbrk(0));
  return failure;
}

/** `isWorn` says that the next program needs a new worker. */
function run(input: Input): Output & { isWorn: boolean } {
  const caps = { OPENING_LINES, LEAD_UP_LINES, MOST_DEEDS };
  const watch = input.watch && JSON.stringify({ ...input.watch, ...caps });
  const output = call(watch ? `recorder.run(${watch})` : "harness.run()", input);
  // WebAssembly never gives memory back, except by ending.
  const hasGrown = pyodide._module.HEAPU8.length > atFirst.bytes + SPARE_MEGABYTES * MEGABYTE;
  return { ...output, isWorn: hasGrown || filesIn("/") !== atFirst.files };
}

/** A listing of all that `layOut` does not put back. */
function filesIn(folder: string): string {
  const { FS } = pyodide;
  const listed = namesIn(folder).map((name) => {
    const path = folder + name;
    const { mode, mtime } = FS.lstat(path);
    if (PUT_BACK.includes(path) || path === "/proc") return `${path} ${mode}`;
    return `${path} ${mode} ${FS.isDir(mode) ? filesIn(`${path}/`) : Number(mtime)}`;
  });
  return listed.join("\n");
}

function namesIn(folder: string): string[] {
  return pyodide.FS.readdir(folder).filter((name) => name !== "." && name !== "..");
}

/** Goes straight to CPython, since Pyodide's own layer would not survive a Halt. */
function call(statement: string, input: Input): Output {
  const { _module: python, FS } = pyodide;
  python.HEAPU8.set(fresh);
  layOut(input);
  guard = new Guard(input);
  const start = performance.now();
  deadline = start + 1000 * (input.watch ?? input).seconds;
  log = undefined;
  const stack = python.stackSave();
  let failure: Failure | undefined;
  try {
    python._PyRun_SimpleString(python.stringToNewUTF8(statement));
  } catch (error) {
    if (error instanceof Halt) failure = error.failure;
    else if (isStackOverflow(error)) failure = { fault: "unsupported", cause: "too-deep" };
    else throw error;
  }
  python.stackRestore(stack);
  const seconds = (performance.now() - start) / 1000;
  // A traceback looks for sources, such as main.py and <string>.
  const opened = [...guard.opened].filter((name) => !/^<|\.py$/.test(name));
  guard = new Guard(NOTHING);

  const read = (path: string) => textOf(FS.readFile(path));
  const names = namesIn(FOLDER).filter(
    (name) => name.endsWith(".out") && FS.isFile(FS.stat(`${FOLDER}/${name}`).mode),
  );
  const files = Object.fromEntries(names.map((name) => [name, read(`${FOLDER}/${name}`)]));
  const [printed, errors] = STREAMS.slice(1).map(read);
  return { printed, errors: errors.slice(-LONGEST_SHOWN), files, opened, seconds, failure, log };
}

/** Files live outside the interpreter's memory, so they are put back by hand. */
function layOut({ stdin, files }: Input): void {
  const { FS } = pyodide;
  for (const stream of FS.streams) if (stream) FS.close(stream);
  for (const folder of PUT_BACK) empty(folder);
  FS.chdir(FOLDER);
  for (const [name, text] of Object.entries({ ...files, "main.py": program })) {
    FS.writeFile(name, text);
  }
  FS.writeFile(STREAMS[0], stdin);
  for (const [index, path] of STREAMS.entries()) FS.open(path, index ? "w" : "r");
}

function empty(folder: string): void {
  const { FS } = pyodide;
  for (const name of namesIn(folder)) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.lstat(path).mode)) {
      empty(path);
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}

/** A refusal to grow reaches the program as a MemoryError. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  const most = pyodide._module.HEAPU8.length + MEMORY_MEGABYTES * MEGABYTE;
  prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * 2 ** 16 > most) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

function guardFiles(): void {
  const { FS } = pyodide;
  const { open, write } = FS;
  FS.open = (path, ...rest) => {
    if (path.startsWith(`${FOLDER}/`)) guard.opening(path.slice(path.lastIndexOf("/") + 1));
    return open(path, ...rest);
  };
  FS.write = (stream, bytes, start, length, ...rest) => {
    const told = () => JSON.parse(new TextDecoder().decode(bytes.subarray(start, start + length)));
    if (stream.path === ENDING) throw new Halt(told() ?? undefined);
    if (stream.path === LOG) {
      log = told();
      return length;
    }
    guard.writing(stream.position, length, stream.path === STREAMS[2]);
    return write(stream, bytes, start, length, ...rest);
  };
}

/** Python polls this for a signal. It then ends the run itself, and can tell at which line. */
function limitTime(): void {
  let polls = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      if (++polls % 64 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGALRM;
    },
    set 0(_cleared) {},
  });
}

export const interpreter = { load, compile, run };
