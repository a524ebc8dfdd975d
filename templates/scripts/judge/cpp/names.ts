// Which of the library's names a program has with g++. That depends on what GCC's headers happen
// to include, so gcc-names.json is made by asking g++: see tests/browser/judge/gcc_names.py.

import table from "./gcc-names.json";

export const STANDARDS = [14, 17, 20];

/** For each name, the headers that bring it in. `functional:17,20` does so in those standards. */
const HEADERS = new Map(
  Object.entries(table).flatMap(([headers, names]) => {
    const split = headers.split(" ").map((header) => header.split(":"));
    return names.split(" ").map((name) => [name, split] as const);
  }),
);

/** With its comments and the insides of its quotes blanked. Nothing moves. */
export function codeOf(program: string): string {
  const notCode = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
  return program.replace(notCode, (text) => text.replace(/[^\n"]/g, " "));
}

/** The first line that matches. */
export function lineOf(pattern: RegExp, code: string): number | undefined {
  const found = pattern.exec(code);
  return found ? code.slice(0, found.index).split("\n").length : undefined;
}

export function includesOf(program: string): string[] {
  const lines = program.replace(/\/\*[\s\S]*?\*\//g, "");
  return [...lines.matchAll(/^\s*#\s*include\s*[<"]([\w./+]+)[>"]/gm)].map(([, header]) => header);
}

/** The first is the one to suggest. */
export function headersWith(name: string, standard: number): string[] {
  const having = (HEADERS.get(name) ?? []).filter(
    ([, only]) => only?.includes(`${standard}`) ?? true,
  );
  return having.map(([header]) => header);
}

export function isBroughtIn(name: string, program: string, standard: number): boolean {
  const headers = headersWith(name, standard);
  return includesOf(program).some((header) => headers.includes(header));
}

/** The library's names that stand in a program, and that its headers do not bring in. */
export function namesNotBroughtIn(program: string, standard: number): string[] {
  const code = codeOf(program).replace(/^\s*#\s*include.*|(?:\.|->)\s*\w+/gm, "");
  const includes = includesOf(program);
  return [...new Set(code.match(/\w+/g))].filter((name) => {
    const headers = headersWith(name, standard);
    return headers.length && !includes.some((header) => headers.includes(header));
  });
}
