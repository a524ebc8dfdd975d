// Causes of a wrong answer that lie in the program, where the checker cannot see them. Each rests
// on something that the run did.

import { say } from "../lib/words";
import type { Case } from "./report";

const PROMPT = /\binput\(\s*f?(["'])(?<text>.*?\p{L}.*?)\1/u;

export function hintsOn(failed: Case, program: string, fileNames: string[]): string[] {
  const { answer, fileName, opened, mixUp } = failed;
  const hints = [];
  const prompt = PROMPT.exec(program)?.groups?.text;
  if (prompt && answer.includes(prompt)) hints.push(say("write.hints.prompt"));
  if (mixUp) hints.push(say(`write.hints.${mixUp}`));
  const name = fileName ?? fileNames[0];
  const hasInput = fileName ? opened.includes(`${name}.in`) : !opened.length;
  // A program that failed may not have come as far as its output.
  const hasOutput = !fileName || opened.includes(`${name}.out`) || failed.failure;
  if (name && !answer.trim() && !(hasInput && hasOutput)) {
    hints.push(say("write.hints.files", { name }));
  }
  return hints;
}
