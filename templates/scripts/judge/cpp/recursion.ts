// A worker's own stack holds only some thousands of WebAssembly calls. For a program that needs
// more, this rewrites its LLVM IR so that each recursive function is a coroutine: a call's
// variables then lie on the heap, and `finish_call` in support.cpp runs the innermost call.

const FUNCTION = /^(define [^@]*(@[^(]+)\(.*\{)\n([\s\S]*?)^\}/gm;
const CALL = /^ {2}(?:(%\S+) = )?(call [^@%]*?(\S+) (@[^(]+)\(.*)/;

const DECLARATIONS = `
declare ptr @enter_call(i32)
declare void @leave_call()
declare void @finish_call()
@is_inner_call = external global i8
@call_result = external global [16 x i8], align 16
`;

export function withRecursionOnHeap(ir: string): string {
  const callees = new Map<string, string[]>();
  for (const [, , name, body] of ir.matchAll(FUNCTION)) {
    // A coroutine cannot hold an array of variable length.
    if (!body.includes("@llvm.stacksave")) callees.set(name, body.match(/@[^(\s]+(?=\()/g) ?? []);
  }
  const recursive = new Set([...callees.keys()].filter((name) => reaches(name, callees)));
  const rewritten = ir.replace(FUNCTION, (whole, head: string, name, body) => {
    if (!recursive.has(name)) return whole;
    return `${head.replace(/ #\d+ /, " presplitcoroutine$&")}\n${asCoroutine(body, recursive)}}`;
  });
  return rewritten + DECLARATIONS;
}

/** Do this function's calls lead back to it? */
function reaches(name: string, callees: Map<string, string[]>): boolean {
  const reached = new Set(callees.get(name));
  for (const each of reached) for (const next of callees.get(each) ?? []) reached.add(next);
  return reached.has(name);
}

function asCoroutine(body: string, recursive: Set<string>): string {
  const lines: string[] = [];
  /** A pause splits a block, and a `phi` must name the last part. */
  const lastParts = new Map<string, string>();
  let block = "entry";
  let resultType = "void";

  function pause(): void {
    const part = `co.part${lines.length}`;
    lines.push(`%${part}.state = call i8 @llvm.coro.suspend(token none, i1 false)`);
    lines.push(`switch i8 %${part}.state, label %co.out [i8 0, label %${part}]`, `${part}:`);
    lastParts.set(block, part);
  }

  const [, variables, code] = /^(entry:\n(?:.* = alloca .*\n)*)([\s\S]*)/.exec(body) ?? [];
  lines.push(
    variables,
    "%co.id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)",
    "%co.size = call i32 @llvm.coro.size.i32()",
    "%co.memory = call ptr @enter_call(i32 %co.size)",
    "%co.frame = call ptr @llvm.coro.begin(token %co.id, ptr %co.memory)",
  );
  pause();

  for (const line of code.split("\n")) {
    block = /^(\S+):/.exec(line)?.[1] ?? block;
    const [, result, call, type, callee] = CALL.exec(line) ?? [];
    const [isReturn, returned, value] = /^ {2}ret (\S+) ?(.*)/.exec(line) ?? [];
    if (recursive.has(callee)) {
      lines.push("store i8 1, ptr @is_inner_call");
      lines.push(result ? `%co.unready${lines.length} = ${call}` : call);
      pause();
      if (result) lines.push(`${result} = load ${type}, ptr @call_result`);
    } else if (isReturn) {
      resultType = returned;
      if (value) lines.push(`store ${returned} ${value}, ptr @call_result`);
      lines.push("call void @leave_call()", "br label %co.out");
    } else {
      lines.push(line);
    }
  }

  // Only the first entry goes on past coro.end. A call that was resumed returns there.
  lines.push("co.out:", "call void @llvm.coro.end(ptr null, i1 false, token none)");
  lines.push("call void @finish_call()");
  if (resultType === "void") lines.push("ret void\n");
  else
    lines.push(
      `%co.result = load ${resultType}, ptr @call_result`,
      `ret ${resultType} %co.result\n`,
    );
  return lines
    .join("\n")
    .replace(/, %(\S+) \]/g, (_, from) => `, %${lastParts.get(from) ?? from} ]`);
}
