// The mistakes that beginners make in C and C++, by what Clang says.

import { type Causes, DASH, explained, WIDE } from "../explain";
import type { Failure, Warning } from "../model";
import { clashIn, type Diagnostic, missingMemberIn, undeclaredIn } from "./diagnostics";
import { codeOf, headersWith, isBroughtIn, lineOf, STANDARDS } from "./names";
import type { Unit } from "./unit";

/** Tried on Clang's first error. */
const COMPILE_CAUSES: Causes = [
  ["odd-space", /error: .*(?:<U\+(?:200B|FEFF)>|Unicode character as whitespace)/],
  ["dash", new RegExp(`error: .*(?:U\\+|non-ASCII).*\\n[^"]*?${DASH.source}`)],
  ["wide", new RegExp(`error: .*(?:U\\+|non-ASCII).*\\n.*?${WIDE.source}`)],
  ["cpp.signed-main", /error: 'main' must return 'int'[\s\S]*from macro 'int'/],
  ["cpp.void-main", /error: 'main' must return 'int'/],
  ["cpp.too-large", /error: (?:array is too large|initial memory too large)/],
  ["cpp.semicolon", /error: expected ';'/],
  ["brackets", /error: (?:expected '[)}\]]'|extraneous closing brace|function definition is not)/],
  ["cpp.windows", /error: '(?<name>[Ww]indows\.h|conio\.h|stdafx\.h|pch\.h|io\.h)' file not found/],
  ["cpp.gcc-only", /error: '(?<name>(?:ext|tr1|bits|sys)\/.*?)' file not found/, "unsupported"],
  [
    "cpp.gcc-only",
    /error: .*'(?<name>_Find_\w+|__(?:gnu|builtin|detail)\w*|__float128)'/,
    "unsupported",
  ],
  [
    "cpp.gcc-may",
    /note: non-constexpr function '(?:sqrt|pow|log\d*|ceil|floor|round|strlen|abs)'/,
    "unsupported",
  ],
  ["cpp.gcc-may", /error: conflicting types[\s\S]*previous implicit declaration/, "unsupported"],
  [
    "cpp.gcc-may",
    /call to object of type 'const (?!(?:std::)?(?:less|greater))[\s\S]*not marked const/,
    "unsupported",
  ],
  [
    "cpp.too-hard",
    /error: (?:.*only meant to be used on x86|invalid .* in asm)|depth of 128/,
    "unsupported",
  ],
  [
    "cpp.long",
    /conflicting types .*'u?int64_t'.*long'|conflicting types .*long'.*'u?int64_t'/,
    "unsupported",
  ],
  ["cpp.header", /error: '(?<name>.+?)' file not found/],
  ["cpp.gets", /error: use of undeclared identifier 'gets'/],
  ["cpp.std", /error: .* '(?<name>\w+)'; did you mean 'std::\k<name>'/],
  ["cpp.undeclared", /error: (?:use of undeclared identifier|unknown type name) '(?<name>.+?)'/],
  ["cpp.taken", /error: (?:reference to|redefinition of) '(?<name>\w+)' (?:is ambiguous|as diff)/],
  ["cpp.twice", /error: redefinition of '(?<name>\w+)'/],
  ["cpp.arrows", /error: invalid operands to binary expression \('(?:std::)?(?:i|o|basic_o)stream/],
  [
    "no-system",
    /undefined symbol: (?:fork|pipe|popen|pthread_|socket|exec|\w*setjmp|longjmp|[gs]etrlimit)/,
    "unsupported",
  ],
  ["cpp.too-hard", /undefined symbol: _[_Z]/, "unsupported"],
  ["cpp.no-body", /undefined symbol: (?<name>.+)/],
];

/** A warning that matches none is not shown. */
const WARNING_CAUSES: Causes = [
  ["cpp.i64", /warning: .*\[-Wformat.*\n.*%I64/],
  ["cpp.ampersand", /warning: format specifies type '[\w ]+\*'.* argument has type '[\w ]+'/],
  [
    "cpp.format",
    /warning: format specifies type '(?<wanted>.+?)'.* has (?:underlying )?type '(?<found>.+?)'/,
  ],
  [
    "cpp.format",
    /warning: cannot pass non-.* of type '(?<found>.+?)'.* format string was '(?<wanted>.+?)'/,
  ],
  ["cpp.format-count", /warning: (?:more '%' conversions than|data argument not used)/],
  ["cpp.format-unknown", /warning: (?:invalid conversion|incomplete format) specifier/],
  ["cpp.first-row", /warning: g\+\+ leaves the first row unset/],
  ["cpp.no-return", /warning: non-void function does not return a value/],
  ["cpp.uninitialised", /warning: variable '(?<name>\w+)' is (?:used )?uninitialized/],
];

export function refusalFor(unit: Unit, all: Diagnostic[]): Failure {
  // That a hidden name is missing from a class is no fault of the program's.
  const errors = all.filter((each) => !unit.hidden.includes(missingMemberIn(each) ?? ""));
  const [first] = errors;
  const line = first.line ?? lineOfSymbol(unit, first);
  const failure: Failure = { fault: "compile-error", line, message: first.message };
  const message = errors.map((each) => each.message).join("");
  // GCC lets a C function stand inside another. After a missing brace, one more is asked for.
  const isNested = first.text.startsWith("function definition") && !/expected '\}'/.test(message);
  if (unit.language === "c" && isNested) {
    return { fault: "unsupported", cause: "cpp.gcc-may", line, message };
  }
  return { ...explained({ ...failure, ...causeInProgram(unit, first) }, COMPILE_CAUSES), message };
}

/** The linker knows no lines. */
function lineOfSymbol({ program }: Unit, { text }: Diagnostic): number | undefined {
  const [, name] = /undefined symbol: (\w+)/.exec(text) ?? [];
  return name ? lineOf(new RegExp(`\\b${name}\\b`), codeOf(program)) : undefined;
}

function causeInProgram(unit: Unit, error: Diagnostic): Partial<Failure> | undefined {
  const { program, language, standard } = unit;
  if (error.text.startsWith("variable-sized object may not")) {
    return language === "c"
      ? { cause: "cpp.vla-in-c" }
      : { fault: "unsupported", cause: "cpp.vla" };
  }
  // GCC works out these functions as it compiles.
  const hasWorkedConstant = /\bconst\b[^;{]*=[^;]*\b(?:pow|sqrt|log2?|ceil)\s*\(/.test(program);
  if (error.text.startsWith("variable length array") && language !== "c" && hasWorkedConstant) {
    return { fault: "unsupported", cause: "cpp.gcc-may" };
  }
  const name = undeclaredIn(error) ?? clashIn(error) ?? "";
  const headers = STANDARDS.flatMap((each) => headersWith(name, each));
  const header = headers.find((each) => language !== "c" || /^\w+\.h$/.test(each));
  if (!header) return undefined;
  const isThere = isBroughtIn(name, program, standard);
  if (clashIn(error)) {
    if (isThere || language === "c") return undefined;
    return { fault: "unsupported", cause: "cpp.taken-here", values: { name } };
  }
  if (!isThere) return { cause: "cpp.missing-header", values: { name, header } };
  if (language === "c" || error.text.includes(`'std::${name}'`)) return undefined;
  if (!/using\s+namespace\s+std|std\s*::\s*\w/.test(program))
    return { cause: "cpp.std", values: { name } };
  return { fault: "unsupported", cause: "cpp.gcc-only", values: { name } };
}

/** One for each line, with its likeliest cause. */
export function warningsAmong(diagnostics: Diagnostic[]): Warning[] {
  const byLine = new Map<number, Warning>();
  for (const [cause, pattern] of WARNING_CAUSES) {
    for (const { line, message } of diagnostics) {
      const match = pattern.exec(message);
      if (!match || !line || byLine.has(line)) continue;
      byLine.set(line, { line, cause, values: { ...match.groups }, message });
    }
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}
