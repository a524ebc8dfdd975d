// What Clang and the linker said, in pieces.

import { OWN, SOURCE } from "./unit";

/** One error or warning, with its notes. */
export interface Diagnostic {
  isError: boolean;
  /** The program's own line. An error inside a header has the line that led there. */
  line?: number;
  /** In bytes, from 1. */
  column: number;
  /** Its first line, from after "error: ". */
  text: string;
  /** All of it, as a compiler prints it. */
  message: string;
}

const START = /^(?=\S+ (?:fatal error|error|warning): )/m;
const PLACE = new RegExp(`^${SOURCE}:(\\d+):(\\d+):`, "m");
/** The program's author never saw the prelude. */
const OF_THE_PRELUDE =
  /^\S*prelude\.h:.* note: .*\n(?: .*\n)*|^\d+ \w+ .*generated\.\n|^In file included from .*\n/gm;

export function diagnosticsIn(said: string): Diagnostic[] {
  const pieces = said.replace(OF_THE_PRELUDE, "").replaceAll(OWN, "").split(START);
  return pieces.flatMap((message) => {
    const [, kind, text] = /^\S+ (?:fatal )?(error|warning): (.*)/.exec(message) ?? [];
    const [, line, column] = PLACE.exec(message) ?? [];
    const place = { line: Number(line) || undefined, column: Number(column) };
    return kind ? [{ isError: kind === "error", ...place, text, message }] : [];
  });
}

/** The program up to a diagnostic's place. */
export function textBefore(program: string, { line = 1, column }: Diagnostic): string {
  const lines = program.split("\n");
  const start = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
  return [...lines.slice(0, line - 1), new TextDecoder().decode(start)].join("\n");
}

/** The name that an error says is unknown. */
export function undeclaredIn({ text }: Diagnostic): string | undefined {
  const alone = /^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'/;
  const qualified =
    /^no (?:member|type) named '(\w+)' in (?:namespace 'std(?:::ranges)?'|the global namespace)/;
  return (alone.exec(text) ?? qualified.exec(text))?.[1];
}

/** The name that an error says a class does not have. */
export function missingMemberIn(error: Diagnostic): string | undefined {
  if (undeclaredIn(error)) return undefined;
  return /^no (?:member|type|template) named '(\w+)'/.exec(error.text)?.[1];
}

/** The name that an error says has two meanings. */
export function clashIn({ text }: Diagnostic): string | undefined {
  return /^(?:reference to|redefinition of) '(\w+)' (?:is ambiguous|as different)/.exec(text)?.[1];
}
