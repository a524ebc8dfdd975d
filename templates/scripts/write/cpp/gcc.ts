// Contest programs are written for GCC. This makes Clang and its library take them too.

import type { Tree } from "./clang";
import extensions from "./gcc.h" with { type: "text" };
import everything from "./stdc++.h" with { type: "text" };

export const HEADERS: Tree = {
  bits: { "stdc++.h": everything },
  // The library's own place for saying what a failed check does. By default it says nothing.
  __assertion_handler: `#include <__verbose_abort>
    #define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)`,
};

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const OPENING_INCLUDES = /^(?:\s*#\s*(?:include\s*<[\w./+]+>|pragma .*))*/;

/** The includes that open a program, which can be compiled ahead of it. */
export function preambleOf(program: string): string {
  const opening = OPENING_INCLUDES.exec(program.replace(COMMENT, ""))?.[0] ?? "";
  // Left to the program itself, a missing header is reported at the program's own line.
  const includes = [...opening.matchAll(/<[\w./+]+>/g)].map(
    ([header]) => `#if __has_include(${header})\n#include ${header}\n#endif\n`,
  );
  return extensions + includes.join("");
}

/** If Clang's first error is at something that GCC allows, the program without it. No line moves. */
export function asForGcc(program: string, errors: string): string {
  const [, line, column, error] = /^main\.cpp:(\d+):(\d+): error: (.*)/m.exec(errors) ?? [];
  if (!error) return program;
  const lines = program.split("\n");
  const upToError = new TextEncoder().encode(lines[+line - 1]).subarray(0, +column - 1);
  const before = [...lines.slice(0, +line - 1), new TextDecoder().decode(upToError)].join("\n");
  const after = program.slice(before.length);

  if (error.startsWith("variable-sized object may not be initialized")) {
    return before + after.replace(/^([^;]*?)\{[{ ]*(?:0|false)[ }]*\}/, "$1{}");
  }
  if (error.startsWith("a type specifier is required") && /^main\b/.test(after)) {
    return `${before}int ${after}`;
  }
  return program;
}
