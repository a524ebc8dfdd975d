// From a C++ program to WebAssembly, in a worker that stays loaded between runs.

import { MEGABYTE, MEMORY_MEGABYTES, type Mishap, type Package } from "../model";
import { isStackOverflow } from "../workers/serve";
import { checks, SOURCE, UNDEFINED_BEHAVIOUR } from "./checks";
import { loadClang, Refusal, type Tree, tool } from "./clang";
import { asForGcc, HEADERS, preambleOf } from "./gcc";
import supportSource from "./support.cpp" with { type: "text" };

const STACK_MEGABYTES = 128;

const COMPILE = [
  ["clang++", "-O1", "-std=gnu++17", "-DONLINE_JUDGE", "-Iinclude", "-w", "-ferror-limit=3"],
  // GCC only warns of these, and keeps a loop that never ends.
  ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"],
  ["-fno-finite-loops"],
  ["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
  ["-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION", "-D_WASI_EMULATED_SIGNAL"],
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
  ["--wrap=malloc", "--wrap=calloc", "--wrap=realloc", "--wrap=free"],
  // A stack that overflows then leaves the memory, and does not run into the program's data.
  ["--stack-first", "-z", `stack-size=${STACK_MEGABYTES * MEGABYTE}`],
].flat();

let support: Uint8Array;
/** Nearly all of a compile goes on the headers, so the last program's are kept, precompiled. */
let precompiled = { preamble: "", bytes: new Uint8Array() };

async function load(clang: Package): Promise<void> {
  await loadClang(clang);
  const flags = ["-O1", "-fno-builtin", `-DHEAP_MEGABYTES=${MEMORY_MEGABYTES}`];
  const files = { "support.cpp": supportSource };
  support = await tool(["clang++", ...flags, "-c", "support.cpp"], files);
}

export type Compiled = { wasm: Uint8Array<ArrayBuffer>; program: string } | { mishap: Mishap };

/** Gives the program too, as it was changed to mean to Clang what it means to GCC. */
async function compile(program: string): Promise<Compiled> {
  try {
    return { wasm: await link(await translate(program, "-c")), program };
  } catch (error) {
    if (isStackOverflow(error)) return { mishap: { fault: "unsupported", cause: "cpp.too-hard" } };
    if (!(error instanceof Refusal)) throw error;
    const changed = asForGcc(program, error.message);
    if (changed !== program) return compile(changed);
    const line = Number(/^main\.cpp:(\d+):/m.exec(error.message)?.[1]) || undefined;
    return { mishap: { fault: "compile-error", line, message: error.message } };
  }
}

/**
 * The same program, calling `at_line` as it goes. WebKit's stack traces do not tell where
 * WebAssembly failed, so a failed run is repeated with this.
 */
async function compileWithLines(program: string): Promise<Uint8Array<ArrayBuffer>> {
  const assembly = new TextDecoder().decode(await translate(program, "-S", "-gline-tables-only"));
  const marked = assembly.replace(/^\t\.(?:loc|file|cfi)\b.*$/gm, (directive) => {
    const line = /main\.cpp:([1-9]\d*)/.exec(directive)?.[1];
    return line ? `i32.const ${line}\ncall at_line` : "";
  });
  const files = { "main.s": `.functype at_line (i32) -> ()\n${withoutDebugSections(marked)}` };
  return link(await tool(["clang++", "-c", "-Wa,--no-type-check", "main.s"], files));
}

function withoutDebugSections(assembly: string): string {
  const sections = assembly.split(/^(?=\t\.section\t)/m);
  return sections.filter((section) => !section.startsWith("\t.section\t.debug_")).join("");
}

async function translate(program: string, ...flags: string[]): Promise<Uint8Array> {
  const preamble = preambleOf(program);
  const files: Tree = { include: HEADERS, "preamble.h": preamble };
  if (preamble !== precompiled.preamble) {
    const header = ["-fpch-instantiate-templates", "-xc++-header", "preamble.h"];
    precompiled = { preamble, bytes: await tool([...COMPILE, ...header], files) };
  }
  Object.assign(files, { "preamble.pch": precompiled.bytes, [SOURCE]: program });
  return tool([...COMPILE, ...flags, "-include-pch", "preamble.pch", SOURCE], files);
}

function link(object: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const imports = [...Object.keys(checks("", () => new DataView(new ArrayBuffer(0)))), "at_line"];
  return tool(LINK, { "main.o": object, "support.o": support, "imports.txt": imports.join("\n") });
}

export const compiler = { load, compile, compileWithLines };
