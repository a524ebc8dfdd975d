// A pass over a program's unoptimised LLVM IR. It adds calls to `watcher.ts` at each line, store
// and piece of output, so the source is never rewritten, and C needs nothing that C++ does not.

import { DebugInfo, type Declared } from "./debug-info";

/** The watcher's functions, with their parameters. */
export const HOOKS = {
  watch_enter: "",
  watch_leave: "",
  watch_line: "i32",
  watch_variable: "i32, ptr",
  watch_set: "ptr",
  watch_end: "ptr",
  watch_store: "ptr, i32",
  watch_block: "ptr, i32, i32",
  watch_item: "ptr, ptr",
  watch_push: "ptr, i32, i32",
  watch_output: "",
};

/** By the id that `watch_variable` is given. */
export type Variables = Map<number, Declared>;

const FUNCTION = /^(define [^@]*@("[^"]*"|[^(]+)\(.*\{)\n([\s\S]*?)^\}/gm;
const GLOBAL = /^(@\S+) = [^"\n]*?\b(?:global|constant) (i\d+ )?.*!dbg !(\d+)/gm;
const DECLARE = /^\s*#dbg_declare\(ptr (%[^,]+), !(\d+), !DIExpression\((DW_OP_deref)?\)/;
const STORE = /^\s*store (?:volatile )?(\S+) ([^,]+), ptr (.+), align /;
const CALL = /^\s*(?:(%\S+) = )?(?:tail )?call [^@]*@([\w.$]+)\((.*)\)/;
const ALLOCATES = /^(?:malloc|calloc|_Zn[aw]m)$/;
const DESTROYS = /^\s*(?:\S+ = )?call [^@]*@_ZN\w+D[12](?:B\w+)?Ev\(ptr [^,]* (%[\w.]+)\)/;
const FINDS_ITEM = /^_ZNSt3__\d(?:3map|13unordered_map)I\w+ixE/;
/** Of a number, or of a row of numbers. The letter is the number's type. */
const PUSHES = /^_ZNSt3__\d6vectorI(NS0_I)?([stijlmxy])\w+(?:9push|12emplace)_back/;
const SIZES: Record<string, number> = { s: 2, t: 2, x: 8, y: 8 };
/** The container, among the arguments of one of its methods. */
const OWNER = /^ptr [^,]*dereferenceable\(\d+\) ([%@][\w.]+|getelementptr [^)]*\)),/;
const WRITES_TO_FILE = /^(?:v?f?printf|f?puts|f?putc|putchar|f?write|fflush|fclose)(?:_unlocked)?$/;
const WRITES_TO_STREAM =
  /^_ZN(St3__\d)(?:13basic_ostreamIc\w+?EE(?:ls|3put|5write)|ls\w*basic_ostream)/;
/** The blocks of a sanitizer's check lie within one line. */
const NEW_BLOCK = /^(?!cont\d*:|handler\.)[^\s;]+:/;
const NOT_A_STEP =
  /^\s*(?:\S+ = (?:phi|alloca) |call void @llvm\.(?:lifetime|stackrestore))|!annotation/;
const ONLY_BRACES = /^[\s{};]*(?:\/\/.*)?$/;
const JUMP = /^\s*(?:break|continue|goto|return)\b/;

export function instrumented(ir: string, program: string, fileName: string) {
  const pass = new Pass(ir, program.split("\n"), fileName);
  const watched = ir.replace(FUNCTION, (_, head: string, name: string, body: string) =>
    [head, ...pass.through(head, name, body), "}"].join("\n"),
  );
  const needed = [...pass.needed].filter(([name]) => !ir.includes(`@${name}(`));
  const declarations = [
    ...Object.entries(HOOKS).map(([name, given]) => `declare void @${name}(${given})`),
    ...needed.map(([name, result]) => `declare ${result} @${name}(ptr)`),
  ];
  return { ir: [withoutNotes(watched), ...declarations].join("\n"), variables: pass.variables };
}

class Pass {
  readonly variables: Variables = new Map();
  /** The library's functions that the pass calls, with their results' types. */
  readonly needed = new Map<string, string>();
  private readonly info: DebugInfo;
  private readonly globals: string[] = [];
  private readonly globalNumbers = new Set<string>();
  private results = 0;

  constructor(
    ir: string,
    private readonly source: string[],
    fileName: string,
  ) {
    this.info = new DebugInfo(ir, fileName);
    for (const [, address, isNumber, note] of ir.matchAll(GLOBAL)) {
      const id = this.info.number(Number(note), "var");
      if (isNumber) this.globalNumbers.add(address);
      if (id !== undefined && this.info.isOwn(id)) this.globals.push(...this.declare(id, address));
    }
  }

  /** The library's functions have no lines of their own, but they may store and print. */
  *through(head: string, name: string, body: string): Generator<string> {
    const isOwn = this.info.isOwn(locationOf(head));
    const mayPrint = isOwn || name.includes("ostream_iterator");
    const locals = new Set(body.match(/%\S+(?= = alloca [^,]+, align)/g));
    const [, opening, code] = /^((?:entry:\n)?(?:.* = alloca .*\n)*)([\s\S]*)/.exec(body) ?? [];
    yield opening;
    if (isOwn) yield "call void @watch_enter()";
    if (/^(?:main|__main_argc_argv)$/.test(name)) yield* this.globals;

    let current = 0;
    for (const instruction of code.split("\n")) {
      if (instruction.trimStart().startsWith("#dbg_")) {
        const [, address, id, isIndirect] = DECLARE.exec(instruction) ?? [];
        if (isOwn && address) yield* this.declare(Number(id), address, Boolean(isIndirect));
        continue;
      }
      if (NEW_BLOCK.test(instruction)) current = 0;
      const line = isOwn ? this.lineOf(instruction) : 0;
      if (line && line !== current) yield `call void @watch_line(i32 ${line})`;
      current = line || current;
      if (isOwn && /^\s*ret /.test(instruction)) yield "call void @watch_leave()";
      const destroyed = isOwn && DESTROYS.exec(instruction)?.[1];
      if (destroyed) yield `call void @watch_end(ptr ${destroyed})`;
      yield instruction;
      yield* this.afterStore(instruction, locals, isOwn);
      if (mayPrint) yield* this.afterCall(instruction);
    }
  }

  private declare(id: number, address: string, isIndirect = false): string[] {
    const declared = this.info.declared(id);
    if (isIndirect) declared.shape = { kind: "reference", size: 4, of: declared.shape };
    this.variables.set(id, declared);
    return declared.name ? [`call void @watch_variable(i32 ${id}, ptr ${address})`] : [];
  }

  /** 0 for what a learner would not call a step. */
  private lineOf(instruction: string): number {
    // Nothing may come between a switch and the bracket that ends its cases.
    if (NOT_A_STEP.test(instruction) || /^\s*\]/.test(instruction)) return 0;
    const line = this.info.number(locationOf(instruction), "line") ?? 0;
    const text = this.source[line - 1] ?? "";
    if (!/^\s*br label /.test(instruction)) return ONLY_BRACES.test(text) ? 0 : line;
    // A plain jump may carry the line of code that did not run. But `for (;;);` has nothing else.
    const loop = /!llvm\.loop !(\d+)/.exec(instruction)?.[1];
    if (loop) return this.info.firstLineOf(Number(loop));
    return JUMP.test(text) ? line : 0;
  }

  private *afterStore(instruction: string, locals: Set<string>, isOwn: boolean) {
    const [, type, value, address] = STORE.exec(instruction) ?? [];
    if (!address || instruction.includes("!annotation") || this.globalNumbers.has(address)) return;
    if (locals.has(address)) {
      if (isOwn) yield `call void @watch_set(ptr ${address})`;
    } else if (/^i\d+$/.test(type)) {
      // The library's stores count as literal, as in `fill(a, a + n, 0)`.
      const isLiteral = !isOwn || !value.startsWith("%");
      yield `call void @watch_store(ptr ${address}, i32 ${Number(isLiteral)})`;
    }
  }

  /** Output is flushed at once, so that it arrives while its line still runs. */
  private *afterCall(instruction: string) {
    const [, result, callee = "", given] = CALL.exec(instruction) ?? [];
    const library = WRITES_TO_STREAM.exec(callee)?.[1];
    const owner = OWNER.exec(given)?.[1];
    const [, isRow, pushed] = PUSHES.exec(callee) ?? [];
    if (owner && FINDS_ITEM.test(callee)) {
      yield `call void @watch_item(ptr ${result}, ptr ${owner})`;
    } else if (owner && pushed) {
      yield `call void @watch_push(ptr ${owner}, i32 ${SIZES[pushed] ?? 4}, i32 ${isRow ? 1 : 0})`;
    } else if (ALLOCATES.test(callee)) {
      const [size, count = "1"] = given.split(",").map((each) => each.split(" ").at(-1));
      yield `call void @watch_block(ptr ${result}, i32 ${size}, i32 ${count})`;
    } else if (library && result) {
      const flush = `_ZN${library}13basic_ostreamIcNS_11char_traitsIcEEE5flushEv`;
      this.needed.set(flush, "ptr");
      yield* [`${this.unused()} = call ptr @${flush}(ptr ${result})`, "call void @watch_output()"];
    } else if (WRITES_TO_FILE.test(callee)) {
      this.needed.set("fflush", "i32");
      yield* [`${this.unused()} = call i32 @fflush(ptr null)`, "call void @watch_output()"];
    }
  }

  /** A result with no name would take a number that the function already uses. */
  private unused(): string {
    return `%watch.${this.results++}`;
  }
}

function locationOf(text: string): number | undefined {
  const found = /!dbg !(\d+)/.exec(text);
  return found ? Number(found[1]) : undefined;
}

/** They are most of the text, and the second compile has no use for them. */
function withoutNotes(ir: string): string {
  return ir
    .replace(/^!.*\n/gm, "")
    .replace(/^declare !dbg !\d+/gm, "declare")
    .replace(/(?:,? ![\w.]+ !\d+)+( \{)?$/gm, "$1");
}
