// Programs that Clang compiles for WebAssembly, but that GCC on Linux refuses or may run otherwise.

import type { Compiled, Failure } from "../model";
import { type Diagnostic, textBefore } from "./diagnostics";
import { codeOf, isBroughtIn } from "./names";
import type { Unit } from "./unit";

const FORMAT = /^format specifies type (.+) but the argument has (?:underlying )?type (.+) \[/;

/** `long` by itself, or a number of that type. */
export const LONG =
  /(?<!\blong\s+)\blong\b(?!\s+(?:long|double|(?:unsigned|int)\s+long))|\b\d+u?lu?\b/i;

export function differencesIn(unit: Unit, warnings: Diagnostic[]): Omit<Compiled, "warnings"> {
  const code = codeOf(unit.program);
  function at(pattern: RegExp, failure: Failure): Failure | undefined {
    const found = pattern.exec(code);
    return found ? { ...failure, line: code.slice(0, found.index).split("\n").length } : undefined;
  }
  function warned(test: (warning: Diagnostic) => boolean, failure: Failure): Failure | undefined {
    const found = warnings.find(test);
    return found && { ...failure, line: found.line, message: found.message };
  }
  const saying = (pattern: RegExp) => (warning: Diagnostic) => pattern.test(warning.text);
  const refused = (cause?: string, values = {}): Failure => ({
    fault: "compile-error",
    cause,
    values,
  });
  const unknown = (cause: string): Failure => ({ fault: "unsupported", cause });

  function refusedByGxx(): Failure | undefined {
    const lacksAlgorithm = !isBroughtIn("sort", unit.program, unit.standard);
    const needsAlgorithm = refused("cpp.missing-header", { name: "max({…})", header: "algorithm" });
    return (
      at(
        /#[ \t]*define\s+int\s+long\b(?=[\s\S]*#\s*include\s*<(?:[a-z_]+|bits.*)>)/,
        refused("cpp.early-define"),
      ) ??
      (lacksAlgorithm ? at(/\b(?:max|min)\s*\(\s*\{/, needsAlgorithm) : undefined) ??
      warned((each) => isArrayParameter(each, code), refused("cpp.array-parameter")) ??
      warned(saying(/^constant expression evaluates to .* cannot be narrowed/), refused())
    );
  }

  const failure =
    // The linker lets this pass.
    (/\bmain\b/.test(code) ? undefined : refused("cpp.no-main")) ??
    (unit.language === "c"
      ? at(/\bvoid\s+main\b/, unknown("cpp.void-main-in-c"))
      : refusedByGxx()) ??
    warned(saying(/\[-Wunsequenced/), unknown("cpp.order")) ??
    warned((each) => mismatchOf(each) === "on Linux", unknown("cpp.format-width")) ??
    at(/\*\s*\*[^;]*alloc\s*\([^;]*sizeof\s*\(\s*int\s*\)/, unknown("cpp.pointer-size")) ??
    (/int64_t/.test(code) ? at(/\b(?:max|min)\s*\([^;]*\dll\b/i, unknown("cpp.long")) : undefined);
  const doubt =
    warned((each) => mismatchOf(each) === "here", unknown("cpp.format-width")) ??
    warned(saying(/conversion .* to .*'(?:unsigned )?long'/), unknown("cpp.long")) ??
    (LONG.test(code)
      ? warned(saying(/^shift count >=|^overflow in .* 'long'/), unknown("cpp.long"))
      : undefined) ??
    at(
      /\bU?LONG_M(?:AX|IN)\b|(?:sizeof\s*\(|numeric_limits\s*<)\s*long\s*[)>]/,
      unknown("cpp.long"),
    );
  return { failure, doubt };
}

/** `void fill(int n, int a[n][n])` is C, which Clang takes in C++ too. */
function isArrayParameter(warning: Diagnostic, code: string): boolean {
  if (!warning.text.includes("[-Wvla-cxx-extension")) return false;
  const before = textBefore(code, warning);
  const count = (bracket: string) => before.split(bracket).length;
  return count("{") === count("}") && count("(") > count(")");
}

/**
 * Where a format's integer and its argument differ in size, if that matters in one place alone.
 * Linux passes each argument in 8 bytes, so there it never matters to printf.
 */
function mismatchOf({ text }: Diagnostic): "here" | "on Linux" | undefined {
  const types = FORMAT.exec(text)?.slice(1) ?? [];
  if (!types.every((type) => /\b(?:int|long|short|char|bool|size_t)\b/.test(type)))
    return undefined;
  const differIn = (isWide: RegExp) => new Set(types.map((type) => isWide.test(type))).size > 1;
  const isScanned = differIn(/\*/) ? undefined : types[0]?.includes("*");
  if (isScanned === undefined) return undefined;
  const [here, onLinux] = [differIn(/long long/), isScanned && differIn(/long|size_t/)];
  if (here === onLinux) return undefined;
  return here ? "here" : "on Linux";
}
