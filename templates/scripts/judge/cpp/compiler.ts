// From a C or C++ program to WebAssembly, in a worker that stays loaded between runs.

import { type Compiled, MEMORY_MEGABYTES, type Package, type Source } from "../model";
import { HOOKS, instrumented } from "../tracing/cpp/instrument";
import { isStackOverflow } from "../workers/serve";
import { refusalFor, warningsAmong } from "./causes";
import { checks } from "./checks";
import { loadClang, Refusal, type Tree, tool, toolWithWarnings } from "./clang";
import { AS_WRITTEN, COMPILE, DEBUG_INFO, flagsFor, LINK } from "./commands";
import { diagnosticsIn } from "./diagnostics";
import { differencesIn } from "./differences";
import { nextTry } from "./gcc";
import glibcSource from "./glibc.cpp" with { type: "text" };
import { STANDARDS } from "./names";
import { withRecursionOnHeap } from "./recursion";
import supportSource from "./support.cpp" with { type: "text" };
import { HEADERS, libraryFor, OWN, preludeOf, SOURCE, type Unit, unitOf } from "./unit";

/** What machine.ts gives a program, besides the checks. */
const IMPORTS = ["at_line", "__starts_as_zeros", "__cout_was_lost", "__cout_overtook_printf"];

let support: Uint8Array;
/** Nearly all of a compile goes on the headers, so each library is kept, precompiled. */
const precompiled = new Map<string, Uint8Array>();

async function load(clang: Package): Promise<void> {
  await loadClang(clang);
  const flags = ["-O1", "-fno-builtin", `-DHEAP_MEGABYTES=${MEMORY_MEGABYTES}`];
  const files = { "support.cpp": supportSource + glibcSource };
  support = await tool(["clang++", ...flags, "-c", "support.cpp"], files);
}

type Wasm = Uint8Array<ArrayBuffer>;

/** With the program, unless it failed; and the unit, as it was made to mean what it does to GCC. */
type Built = Compiled & { wasm?: Wasm; unit: Unit };

async function compile(source: Source, unit = unitOf(source, STANDARDS[0])): Promise<Built> {
  try {
    const { made, said } = await translateWithWarnings(unit, ["-c"]);
    const diagnostics = diagnosticsIn(said);
    const { failure, doubt } = differencesIn(unit, diagnostics);
    const wasm = failure ? undefined : await link(made);
    return { wasm, unit, failure, doubt, warnings: warningsAmong(diagnostics) };
  } catch (error) {
    const errors =
      error instanceof Refusal ? diagnosticsIn(error.message).filter((each) => each.isError) : [];
    if (errors.length) {
      const next = nextTry(unit, errors);
      return next
        ? compile(source, next)
        : { unit, failure: refusalFor(unit, errors), warnings: [] };
    }
    const isOutOfRoom = isStackOverflow(error) || error instanceof WebAssembly.RuntimeError;
    if (!isOutOfRoom && !(error instanceof Refusal)) throw error;
    return {
      unit,
      failure: { fault: "unsupported", cause: "cpp.too-hard", message: `${error}` },
      warnings: [],
    };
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
    const ir = await translate(unit, ...AS_WRITTEN);
    const files = { "main.ll": withRecursionOnHeap(new TextDecoder().decode(ir)) };
    return link(await tool([...COMPILE, "-c", "main.ll"], files));
  });
}

/** The same program, telling a `Watcher` of each step, with the variables that it tells of. */
function compileForRecording(unit: Unit) {
  return unlessRefused(async () => {
    // Nothing is inlined here, so a C function that is only `inline` needs a body of its own.
    const flags = [
      ...AS_WRITTEN,
      ...DEBUG_INFO,
      ...(unit.language === "c" ? ["-fgnu89-inline"] : []),
    ];
    const text = new TextDecoder().decode(await translate(unit, ...flags));
    const { ir, variables } = instrumented(text.replaceAll(`${OWN}"`, '"'), unit.program, SOURCE);
    const wasm = await link(await tool([...COMPILE, "-O0", "-c", "main.ll"], { "main.ll": ir }));
    return { wasm, variables };
  });
}

/** If the tools refuse our rewriting of a program, the verdict stands as it was. */
async function unlessRefused<Made>(build: () => Promise<Made>): Promise<Made | undefined> {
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
  return (await translateWithWarnings(unit, flags)).made;
}

async function translateWithWarnings(unit: Unit, flags: string[]) {
  const files: Tree = { include: HEADERS, "prelude.h": preludeOf(unit), [SOURCE]: unit.program };
  if (unit.language !== "c") files["library.pch"] = await precompiledFor(unit);
  return toolWithWarnings([...COMPILE, ...flags, ...flagsFor(unit), SOURCE], files);
}

async function precompiledFor(unit: Unit): Promise<Uint8Array> {
  const flags = [
    `-std=gnu++${unit.standard}`,
    "-fpch-instantiate-templates",
    "-xc++-header",
    libraryFor(unit),
  ];
  const bytes =
    precompiled.get(`${flags}`) ?? (await tool([...COMPILE, ...flags], { include: HEADERS }));
  precompiled.set(`${flags}`, bytes);
  return bytes;
}

function link(object: Uint8Array): Promise<Wasm> {
  const imports = [
    ...Object.keys(checks("", () => new DataView(new ArrayBuffer(0)))),
    ...IMPORTS,
    ...Object.keys(HOOKS),
  ];
  return tool(LINK, { "main.o": object, "support.o": support, "imports.txt": imports.join("\n") });
}

export const compiler = { load, compile, compileWithLines, compileForDepth, compileForRecording };
