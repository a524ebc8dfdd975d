// Programs that Clang compiles for WebAssembly, but that GCC on Linux refuses or may run otherwise.

import type { Compiled, Failure } from "../model";
import { type Diagnostic, textBefore } from "./diagnostics";
import { codeOf, includesOf, isBroughtIn, lineOf } from "./names";
import type { Unit } from "./unit";

const FORMAT = /^format specifies type (.+) but the argument has (?:underlying )?type (.+) \[/;
const EARLY_DEFINE = /#[ \t]*define\s+int\s+long\b(?=[\s\S]*#\s*include\s*<(?:[a-z_]+|bits.*)>)/;

/** `long` by itself, or a number of that type. */
export const LONG =
  /(?<!\blong\s+)\blong\b(?!\s+(?:long|double|(?:unsigned|int)\s+long))|\b\d+u?lu?\b/i;

type Place = Pick<Failure, "line" | "message">;
/** A cause, and the place where the program has it, if it does. */
type Sign = [cause: string, place: Place | false | undefined, values?: Failure["values"]];

export function differencesIn(unit: Unit, warnings: Diagnostic[]): Omit<Compiled, "warnings"> {
  const program = new Program(unit, warnings);
  const refusal = first(
    "compile-error",
    unit.language === "c" ? refusedInC(program) : refusedInCpp(program),
  );
  return {
    failure: refusal ?? first("unsupported", mayPassOnlyHere(program)),
    doubt: first("unsupported", mayFailOnlyHere(program)),
  };
}

function refusedInC(program: Program): Sign[] {
  const hasVariableLength = (line?: number) =>
    program.warned(/\[-Wvla\]/, (each) => each.line === line);
  return [
    ["cpp.no-main", !program.has(/\bmain\b/) && {}],
    ["cpp.const-in-c", program.warned(/^variable length array folded/)],
    ["cpp.vla-in-c", program.warned(/empty initializer/, ({ line }) => !!hasVariableLength(line))],
  ];
}

function refusedInCpp(program: Program): Sign[] {
  const { unit, code } = program;
  const lacksAlgorithm = !isBroughtIn("sort", unit.program, unit.standard);
  const hasOnlyStdio = includesOf(unit.program).every((each) => /^(?:stdio|string)\.h$/.test(each));
  return [
    ["cpp.no-main", !program.has(/\bmain\b/) && {}], // the linker lets that pass
    ["cpp.early-define", program.has(EARLY_DEFINE)],
    [
      "cpp.missing-header",
      lacksAlgorithm && program.has(/\bm(?:ax|in)\s*\(\s*\{/),
      { name: "max({…})", header: "algorithm" },
    ],
    [
      "cpp.missing-header",
      hasOnlyStdio && program.has(/\bstd::\w*(?:print|scan)f/),
      { name: "std::printf", header: "cstdio" },
    ],
    ["cpp.array-parameter", program.warned(/\[-Wvla-cxx/, (each) => isAmongParameters(each, code))],
    ["cpp.captured-array", program.warned(/\[-Wvla-cxx/, (each) => isInLambda(each, code))],
    ["compile-error", program.warned(/^constant expression evaluates to .* cannot be narrowed/)],
  ];
}

function mayPassOnlyHere(program: Program): Sign[] {
  return [
    ["cpp.void-main-in-c", program.has(/\bvoid\s+main\b/)],
    ["cpp.order", program.warned(/\[-Wunsequenced/)],
    // As in `f(next(), next())`, which GCC works out from the right.
    ["cpp.order", program.has(/\w\s*\((?:[^;()]*,)?\s*(\w+)\(\)\s*,(?:[^;()]*,)?\s*\1\(\)/)],
    ["cpp.unordered", program.goesThrough("unordered_map")],
    ["cpp.format-width", program.warned(FORMAT, (each) => mismatchOf(each) === "on Linux")],
    [
      "cpp.pointer-size",
      program.has(/\b(?:int|char)\s*\*\s*\*[^;]*alloc\s*\([^;]*sizeof\s*\(\s*int\s*\)/),
    ],
    // On Linux, int64_t is long and not long long.
    ["cpp.long", program.has(/int64_t/) && program.has(/\bm(?:ax|in)\s*\([^;]*\dll\b/i)],
  ];
}

function mayFailOnlyHere(program: Program): Sign[] {
  return [
    ["cpp.format-width", program.warned(FORMAT, (each) => mismatchOf(each) === "here")],
    // A set is nearly always a turn's pictures, which pass in any order.
    ["cpp.unordered", program.goesThrough("unordered_set")],
    ["cpp.long", program.warned(/conversion .* to .*'(?:unsigned )?long'|^overflow in .* 'long'/)],
    ["cpp.long", program.has(LONG) && program.warned(/^shift count >=/)],
    [
      "cpp.long",
      program.has(/\bU?LONG_M(?:AX|IN)\b|(?:sizeof\s*\(|numeric_limits\s*<)\s*long\s*[)>]/),
    ],
  ];
}

function first(fault: Failure["fault"], signs: Sign[]): Failure | undefined {
  const [cause, place, values] = signs.find(([, found]) => found) ?? [];
  return place ? { fault, cause, values, ...place } : undefined;
}

class Program {
  readonly code: string;

  constructor(
    readonly unit: Unit,
    private readonly warnings: Diagnostic[],
  ) {
    this.code = codeOf(unit.program);
  }

  has(pattern: RegExp): Place | undefined {
    const line = lineOf(pattern, this.code);
    return line ? { line } : undefined;
  }

  /** A loop over a variable of this type, or a use of its first item. */
  goesThrough(type: string): Place | undefined {
    const declared = this.code.matchAll(new RegExp(`${type}\\s*<[^;(){}]*>[\\s&]*(\\w+)`, "g"));
    const variable = `\\b(?:${[...declared].map(([, name]) => name).join("|") || "(?!)"})\\b`;
    return this.has(new RegExp(`for\\s*\\([^;]*:\\s*${variable}\\s*\\)|${variable}\\.begin\\b`));
  }

  warned(pattern: RegExp, isMeant = (_: Diagnostic) => true): Place | undefined {
    const found = this.warnings.find((each) => pattern.test(each.text) && isMeant(each));
    return found && { line: found.line, message: found.message };
  }
}

function isAmongParameters(warning: Diagnostic, code: string): boolean {
  const before = textBefore(code, warning);
  const count = (bracket: string) => before.split(bracket).length;
  return count("{") === count("}") && count("(") > count(")");
}

/** Is this the second size of an array that a lambda then uses? */
function isInLambda(warning: Diagnostic, code: string): boolean {
  const before = textBefore(code, warning);
  const name = /(\w+)\s*\[[^\]]*\]\s*\[[^\]]*$/.exec(before)?.[1];
  const use = new RegExp(`\\[&\\][^{;]*\\{(?:(?!\\}\\s*[;)])[^])*\\b${name}\\s*\\[`);
  return Boolean(name) && use.test(code.slice(before.length));
}

/**
 * Where a format's integer and its argument differ in size, if that is in one place alone.
 * Linux passes each argument in 8 bytes, so there it never matters to printf.
 */
function mismatchOf({ text }: Diagnostic): "here" | "on Linux" | undefined {
  const types = FORMAT.exec(text)?.slice(1) ?? [];
  const differIn = (trait: RegExp) => trait.test(types[0]) !== trait.test(types[1]);
  const areIntegers = types.every((type) => /\b(?:int|long|short|char|bool|size_t)\b/.test(type));
  if (!areIntegers || differIn(/\*/)) return undefined;
  const here = differIn(/long long/);
  const onLinux = types[0].includes("*") && differIn(/long|size_t/);
  if (here === onLinux) return undefined;
  return here ? "here" : "on Linux";
}
