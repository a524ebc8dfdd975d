// From a C++ program to WebAssembly, in a worker that stays loaded between runs.

import { type Failure, MEGABYTE, MEMORY_MEGABYTES, type Package } from "../model";
import { isStackOverflow } from "../workers/serve";
import { checks, SOURCE, UNDEFINED_BEHAVIOUR } from "./checks";
import { loadClang, Refusal, type Tree, tool } from "./clang";
import { asForGcc, HEADERS, preambleOf, type Unit } from "./gcc";
import { withRecursionOnHeap } from "./recursion";
import supportSource from "./support.cpp" with { type: "text" };

const STACK_MEGABYTES = 128;

const COMPILE = [
  ["clang++", "-O1", "-std=gnu++17", "-DONLINE_JUDGE", "-Iinclude", "-fno-finite-loops"],
  // Of Clang's warnings, only what GCC refuses.
  ["-Wno-everything", "-Werror=unicode-whitespace", "-Werror=return-mismatch"],
  ["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
  ["-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION", "-D_WASI_EMULATED_SIGNAL"],
  // Clang tries out calls with constant arguments, and has only a worker's stack to do it on.
  ["-fconstexpr-depth=128"],
  // `try` compiles, and runs as long as nothing is thrown.
  ["-fignore-exceptions"],
  // The checks.
  [`-fsanitize=address,${UNDEFINED_BEHAVIOUR}`, "-ftrivial-auto-var-init=pattern"],
  ["-fno-sanitize-recover=all", "-fsanitize-recover=array-bounds", "-fno-sanitize-merge"],
  ["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
  // As much of AddressSanitizer as support.cpp holds.
  ["-mllvm", "-asan-force-dynamic-shadow", "-fno-sanitize-address-globals-dead-stripping"],
  ["-fsanitize-address-use-after-return=never", "-fno-sanitize-address-use-after-scope"],
].flat();

const LINK = [
  ["wasm-ld", "--strip-all", "--allow-undefined-file=imports.txt", "-L/usr/lib/wasm32-wasip1"],
  ["/usr/lib/wasm32-wasip1/crt1-command.o", "support.o", "main.o", "-lc++", "-lc++abi"],
  ["-lc-printscan-long-double", "-lc", "-lwasi-emulated-process-clocks", "-lwasi-emulated-signal"],
  ["/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],
  ["--wrap=malloc", "--wrap=calloc", "--wrap=realloc", "--wrap=free", "--wrap=puts"],
  // A stack that overflows then leaves the memory, and does not run into the program's data.
  ["--stack-first", "-z", `stack-size=${STACK_MEGABYTES * MEGABYTE}`],
].flat();

let support: Uint8Array;
/** Nearly all of a compile goes on the headers, so the latest are kept, precompiled, by preamble. */
const precompiled = new Map<string, Uint8Array>();
const MOST_PRECOMPILED = 3;

async function load(clang: Package): Promise<void> {
  await loadClang(clang);
  const flags = ["-O1", "-fno-builtin", `-DHEAP_MEGABYTES=${MEMORY_MEGABYTES}`];
  const files = { "support.cpp": supportSource };
  support = await tool(["clang++", ...flags, "-c", "support.cpp"], files);
}

type Wasm = Uint8Array<ArrayBuffer>;
type Compiled = { wasm: Wasm; unit: Unit } | { failure: Failure };

/** Gives the unit too, as it was changed to mean to Clang what it means to GCC. */
async function compile(unit: Unit): Promise<Compiled> {
  try {
    return { wasm: await link(await translate(unit, "-c")), unit };
  } catch (error) {
    const isOutOfRoom = isStackOverflow(error) || error instanceof WebAssembly.RuntimeError;
    if (isOutOfRoom)
      return { failure: { fault: "unsupported", cause: "cpp.too-hard", message: `${error}` } };
    if (!(error instanceof Refusal)) throw error;
    const changed = asForGcc(unit, error.message);
    if (changed) return compile(changed);
    const line = Number(/^main\.cpp:(\d+):/m.exec(error.message)?.[1]) || undefined;
    return { failure: { fault: "compile-error", line, message: error.message } };
  }
}

/**
 * The same program, calling `at_line` as it goes. WebKit's stack traces do not tell where
 * WebAssembly failed, so a failed run is repeated with this.
 */
function compileWithLines(unit: Unit): Promise<Wasm | undefined> {
  return unlessRefused(async () => {
    const assembly = new TextDecoder().decode(await translate(unit, "-S", "-gline-tables-only"));
    const files = { "main.s": callingAtLine(assembly) };
    return link(await tool(["clang++", "-c", "-Wa,--no-type-check", "main.s"], files));
  });
}

/** The same program, slower, but able to recurse as deep as its memory allows. */
function compileForDepth(unit: Unit): Promise<Wasm | undefined> {
  return unlessRefused(async () => {
    const asWritten = ["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"];
    const ir = await translate(unit, ...asWritten, "-fno-discard-value-names");
    const files = { "main.ll": withRecursionOnHeap(new TextDecoder().decode(ir)) };
    return link(await tool([...COMPILE, "-c", "main.ll"], files));
  });
}

/** If the tools refuse our rewriting of a program, the verdict stands as it was. */
async function unlessRefused(build: () => Promise<Wasm>): Promise<Wasm | undefined> {
  try {
    return await build();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.warn(error.message);
    return undefined;
  }
}

/** Each `.loc` directive that names a line of the program becomes a call. */
function callingAtLine(assembly: string): string {
  const sections = assembly.split(/^(?=\t\.section\t)/m);
  const code = sections
    .filter((section) => !section.startsWith("\t.section\t.debug_"))
    .join("")
    .replace(/^\t\.loc\t.*\n(?=\t\.functype)/gm, "") // nothing may come before a function's type
    .replace(/^\t\.loc\t.*?main\.cpp:([1-9]\d*).*/gm, "i32.const $1\ncall at_line")
    .replace(/^\tloop\b.*/gm, "$&\ni32.const 0\ncall at_line") // an empty loop names no line
    .replace(/^\t\.(?:loc|file)\t.*/gm, "");
  return `.functype at_line (i32) -> ()\n${code}`;
}

async function translate(unit: Unit, ...flags: string[]): Promise<Uint8Array> {
  if (unit.language === "c") {
    const asC = COMPILE.map((flag) => flag.replace("gnu++17", "gnu17"));
    return tool([...asC, ...flags, "-xc", SOURCE], { [SOURCE]: unit.program });
  }
  const preamble = preambleOf(unit);
  const headers: Tree = { include: HEADERS, "preamble.h": preamble };
  const precompile = [...COMPILE, "-fpch-instantiate-templates", "-xc++-header", "preamble.h"];
  const bytes = precompiled.get(preamble) ?? (await tool(precompile, headers));
  precompiled.delete(preamble);
  precompiled.set(preamble, bytes);
  if (precompiled.size > MOST_PRECOMPILED) precompiled.delete([...precompiled.keys()][0]);
  const files = { ...headers, "preamble.pch": bytes, [SOURCE]: unit.program };
  return tool([...COMPILE, ...flags, "-include-pch", "preamble.pch", SOURCE], files);
}

function link(object: Uint8Array): Promise<Wasm> {
  const imports = [...Object.keys(checks("", () => new DataView(new ArrayBuffer(0)))), "at_line"];
  return tool(LINK, { "main.o": object, "support.o": support, "imports.txt": imports.join("\n") });
}

export const compiler = { load, compile, compileWithLines, compileForDepth };
