// What Clang is given, so that a program means to it what it means to GCC.

import type { Source } from "../model";
import cLibrary from "./c-library.h" with { type: "text" };
import type { Tree } from "./clang";
import comparisons from "./comparisons.h" with { type: "text" };
import library from "./library.h" with { type: "text" };
import { codeOf, includesOf, namesNotBroughtIn } from "./names";

/** A C program has this name too. */
export const SOURCE = "main.cpp";
/** A macro adds this to a hidden name, which can then only mean the program's own. */
export const OWN = "__own";

export interface Unit extends Source {
  /** Of C++. */
  standard: number;
  /** The library's names that the program must not see. */
  hidden: string[];
  /** Does it write `main()` with no type? */
  lacksMainsType?: boolean;
}

export const HEADERS: Tree = {
  "c-library.h": cLibrary,
  "library.h": library,
  __algorithm: { "comp.h": comparisons },
  bits: { "stdc++.h": "#include <cassert>" }, // the one header that can change: see NDEBUG
  // The library's own place for saying what a failed check does. By default it says nothing.
  __assertion_handler: `#include <__verbose_abort>
    #define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)`,
};

/** Parts of <bits/stdc++.h> that are slow to compile, and left out unless a program names them. */
const RARE_HEADERS = {
  complex: /\b(?:complex|real|imag|arg|norm|conj|polar|proj)\b/,
  valarray: /valarray|\bslice\b/,
  forward_list: /forward_list/,
  regex: /regex/,
  any: /\bstd::any\b|any_cast/,
  charconv: /_chars\b/,
  mutex: /mutex/,
  thread: /thread\b/,
  atomic: /atomic/,
};
const OF_C = /^(?:c(?!hrono|omplex|harconv)\w+|\w+\.h)$/;

export function unitOf(source: Source, standard: number): Unit {
  const hidden = source.language === "c" ? [] : namesNotBroughtIn(source.program, standard);
  return { ...source, standard, hidden };
}

/** The header that is precompiled. C's half of the library takes a fraction of the time. */
export function libraryFor({ program, standard }: Unit): string {
  const needsOnlyC = standard === 14 && includesOf(program).every((header) => OF_C.test(header));
  return `include/${needsOnlyC ? "c-library.h" : "library.h"}`;
}

/** What comes between the library and the program. */
export function preludeOf(unit: Unit): string {
  const { program, language, needsFiles, hidden, lacksMainsType } = unit;
  const lines = needsFiles ? [] : ["#define ONLINE_JUDGE 1"];
  const includes = includesOf(program);
  if (language === "c") {
    // glibc's <stdlib.h> brings in uint and its like.
    if (includes.includes("stdlib.h")) lines.push("#include <sys/types.h>");
    return lines.join("\n");
  }
  const code = includes.includes("bits/stdc++.h") ? codeOf(program) : "";
  const rare = Object.entries(RARE_HEADERS).filter(([, sign]) => sign.test(code));
  // Ahead of the macros below, which a header must not see.
  const early = [...includes, ...rare.map(([header]) => header)];
  for (const header of early)
    lines.push(`#if __has_include(<${header}>)\n#include <${header}>\n#endif`);
  // C++14 dropped gets.
  for (const name of [...hidden, "gets"]) {
    lines.push(`#undef ${name}`);
    if (/[a-z]/.test(name)) lines.push(`#define ${name} ${name}${OWN}`);
  }
  // Outside std, GCC has only C's abs, which cuts its argument to an int.
  const hasAllOfAbs = /namespace\s+std|std\s*::\s*abs|\b(?:math|stdlib)\.h/.test(program);
  if (!hasAllOfAbs && !hidden.includes("abs")) {
    lines.push(`template <class = void> int abs${OWN}(int x) { return abs(x); }`);
    lines.push(`#define abs abs${OWN}`);
  }
  if (lacksMainsType) lines.push("#define main(...) int main(__VA_ARGS__)");
  return lines.join("\n");
}
