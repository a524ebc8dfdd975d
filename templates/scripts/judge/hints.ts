// Causes of a wrong answer that lie in the program, where the checker cannot see them.

import { say } from "../lib/words";
import type { Case } from "./report";

const LOCAL_ARRAY = /^[ \t]+(?:int|bool|long long) [^;=(){}]*?(?<name>\w+)(?:\[[^\]]+\])+ *[,;]/m;
const PROMPT = /\binput\(\s*f?(["'])(?<text>.+?)\1/;
const OPENED_FILE = /(?:open|stream \w+)\s*\(\s*["'](?<name>[^"'/]+)["']/g;
const WIDE_LONG = /\blong\s+(?:long|double)\b/g;

export function hintsOn(failed: Case, program: string, fileNames: string[]): string[] {
  const { answer, fileName, failure } = failed;
  const code = program.replace(/^\s*(?:\/\/|# ).*/gm, "");
  const hints = [];
  const prompt = PROMPT.exec(code)?.groups?.text;
  if (prompt && answer.includes(prompt)) hints.push(say("write.hints.prompt"));
  const name = LOCAL_ARRAY.exec(code)?.groups?.name;
  const zeroing = new RegExp(`(?:memset|fill)\\(&?${name}\\b|\\b${name}\\[.*\\] *= *(?:0|false)`);
  if (name && !zeroing.test(code)) hints.push(say("write.hints.unset", { name }));
  if (!failure && /\blong\s+\w/.test(code.replace(WIDE_LONG, "")))
    hints.push(say("write.causes.cpp.long"));
  if (!answer.trim() && fileNames.length) {
    const opened = [...code.matchAll(OPENED_FILE)].map((match) => match.groups?.name);
    const stem = fileName ?? fileNames[0];
    const isWhole = opened.includes(`${stem}.in`) && opened.includes(`${stem}.out`);
    if (opened.length && !isWhole) hints.push(say("write.hints.files", { name: stem }));
  }
  return hints;
}
