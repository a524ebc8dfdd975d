// Contest programs are written for GCC. This makes Clang and its library take them too.

import type { Source } from "../model";
import type { Tree } from "./clang";
import extensions from "./gcc.h" with { type: "text" };
import everything from "./stdc++.h" with { type: "text" };

export const HEADERS: Tree = {
  bits: { "stdc++.h": everything },
  // The library's own place for saying what a failed check does. By default it says nothing.
  __assertion_handler: `#include <__verbose_abort>
    #define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)`,
};

/** What is compiled: a program, and the library's names that it must not see. */
export interface Unit extends Source {
  hidden: string[];
}

/** Clang's <iostream> brings these along. With GCC they are free until their header is included. */
const FREE_WITHOUT: [header: RegExp, names: string][] = [
  [/<(?:cmath|math\.h)>/, "y0 y1 yn j0 j1 jn exp log pow round floor ceil"],
  [/<algorithm>/, "count sort reverse rotate unique merge"],
  [/<(?:vector|queue)>/, "vector"],
  [/<(?:deque|queue|stack)>/, "deque"],
  [/<(?:cstring|string\.h)>/, "index"],
  ...["array", "bitset", "list", "map", "queue", "set", "stack"].map((name): [RegExp, string] => [
    new RegExp(`<${name}>`),
    name,
  ]),
];

/** Left out of our <bits/stdc++.h> unless a program seems to need them. */
const RARE_HEADERS = { regex: /regex/, any: /any_cast/, charconv: /_chars\b/, mutex: /mutex/ };

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const OPENING_INCLUDES = /^(?:\s*#\s*(?:include\s*<[\w./+]+>|pragma .*))*/;
const EVERYTHING = "<bits/stdc++.h>";

/** The includes that open a program, which can be compiled ahead of it. */
export function preambleOf({ program, hidden }: Unit): string {
  const opening = OPENING_INCLUDES.exec(program.replace(COMMENT, ""))?.[0] ?? "";
  const headers: string[] = [...(opening.match(/<[\w./+]+>/g) ?? [])];
  for (const [name, sign] of Object.entries(RARE_HEADERS)) {
    if (program.includes(EVERYTHING) && sign.test(program)) headers.push(`<${name}>`);
  }
  return [
    extensions,
    ...hidden.map((name) => `#define ${name} hidden_${name}`),
    // Left to the program itself, a missing header is reported at the program's own line.
    ...headers.map((header) => `#if __has_include(${header})\n#include ${header}\n#endif`),
    ...hidden.map((name) => `#undef ${name}`),
  ].join("\n");
}

/** If Clang's errors are at something that GCC allows, the unit without it. No line moves. */
export function asForGcc(unit: Unit, errors: string): Unit | undefined {
  const clashes = errors.matchAll(/error: (?:reference to|redefinition of) '(\w+)'/g);
  const free = [...clashes].map(([, name]) => name).filter((name) => isFree(name, unit.program));
  const hidden = [...new Set([...unit.hidden, ...free])].sort();
  if (hidden.length > unit.hidden.length) return { ...unit, hidden };
  const program = respelt(unit.program, errors);
  return program === unit.program ? undefined : { ...unit, program };
}

function isFree(name: string, program: string): boolean {
  const header = FREE_WITHOUT.find(([, names]) => names.split(" ").includes(name))?.[0];
  return header !== undefined && !header.test(program) && !program.includes(EVERYTHING);
}

function respelt(program: string, errors: string): string {
  const [, line, column, error] = /^main\.cpp:(\d+):(\d+): error: (.*)/m.exec(errors) ?? [];
  if (!error) return program;
  const lines = program.split("\n");
  const upToError = new TextEncoder().encode(lines[+line - 1]).subarray(0, +column - 1);
  const before = [...lines.slice(0, +line - 1), new TextDecoder().decode(upToError)].join("\n");
  const after = program.slice(before.length);

  // int a[n][n] = {0};
  if (error.startsWith("variable-sized object may not be initialized")) {
    const name = /(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^\]]*$/.exec(before)?.[1];
    const zeroing = `, *zeroed_${name} = (__builtin_memset(${name}, 0, sizeof ${name}), nullptr)`;
    return before + after.replace(/^([^;={]*)=? *\{[{ ]*(?:0|false)?(?: *\})+/, `$1${zeroing}`);
  }
  // main() with no type
  const lacksType = /^main\s*\(/.test(after) && !/\bint\s+$/.test(before);
  return lacksType ? `${before}int ${after}` : program;
}
