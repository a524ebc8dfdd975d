// Causes of a wrong answer that lie in the program, where the checker cannot see them.

import { say } from "../lib/words";
import type { Case } from "./judge";

/** What C++'s unset variables hold here, as an int and as a long long. */
const UNSET = /-14316557\d\d|-61489146912365172\d\d/;
const PROMPT = /\binput\(\s*f?(["'])(?<text>.+?)\1/;
const OPENED_FILE = /(?:open|stream \w+)\s*\(\s*["'](?<name>[^"'/]+)["']/g;
const WIDE_LONG = /\blong\s+(?:long|double)\b/g;

export function hintsOn(failed: Case, program: string, fileNames: string[]): string[] {
  const { answer, fileName, mishap } = failed;
  const code = program.replace(/^\s*(?:\/\/|# ).*/gm, "");
  const hints = [];
  const prompt = PROMPT.exec(code)?.groups?.text;
  if (prompt && answer.includes(prompt)) hints.push(say("write.hints.prompt"));
  if (UNSET.test(`${answer} ${mishap?.values?.index}`)) hints.push(say("write.causes.cpp.unset"));
  if (!mishap && /\blong\s+\w/.test(code.replace(WIDE_LONG, "")))
    hints.push(say("write.causes.cpp.long"));
  if (!answer.trim() && fileNames.length) {
    const opened = [...code.matchAll(OPENED_FILE)].map((match) => match.groups?.name);
    const name = fileName ?? fileNames[0];
    const isWhole = opened.includes(`${name}.in`) && opened.includes(`${name}.out`);
    if (opened.length && !isWhole) hints.push(say("write.hints.files", { name }));
  }
  return hints;
}
