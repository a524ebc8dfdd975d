// The judge's format, lines of whole numbers.

import { handed } from "../lib/data";
import { say } from "../lib/words";
import type { Answer, Fault } from "./puzzle";

export const NUMBER = /^[+-]?[0-9]{1,15}$/;
const SAMPLE_LENGTH = 4000; // enough to tell what kind of thing was pasted

/** Patterns, by the message that explains a match: see `_puzzles/answers.py`. */
const PASTED = handed<Record<string, string>>("PASTED");
const OBSTACLES = handed<Record<string, string>>("OBSTACLES");

export function writeAnswer(answer: Answer): string {
  return answer.map((line) => `${line.join(" ")}\n`).join("");
}

export interface Reading {
  /** Up to the first line that cannot be read. */
  answer: Answer;
  /** Where each of its lines stands in the text. */
  lines: number[];
  fault?: Fault;
}

export function readAnswer(text: string, mostLines: number): Reading {
  const answer = [];
  const lines = [];
  const written = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  for (let index = 0; index < written.length && answer.length < mostLines; index++) {
    const words = wordsOf(written[index]);
    const word = words.find((each) => !NUMBER.test(each));
    if (word) {
      const sample = written.slice(index, index + SAMPLE_LENGTH).join("\n");
      const why = [obstacle(word, sample.slice(0, SAMPLE_LENGTH))];
      return { answer, lines, fault: { name: "format", why, line: index + 1 } };
    }
    if (words.length) {
      answer.push(words.map(Number));
      lines.push(index + 1);
    }
  }
  const empty = { name: "format", why: [say("format.empty")], line: 1 };
  return { answer, lines, fault: answer.length ? undefined : empty };
}

/** Why a word cannot be read. `sample` is the text from its line on. */
function obstacle(word: string, sample: string): string {
  const kind =
    firstMatch(PASTED, sample.replace(/[ \t\f\v]+/g, " ")) ?? firstMatch(OBSTACLES, word);
  return say(`format.${kind}`, { found: shortened(word) });
}

function firstMatch(patterns: Record<string, string>, text: string): string | undefined {
  return Object.keys(patterns).find((kind) => new RegExp(patterns[kind]).test(text));
}

export function wordsOf(line: string): string[] {
  return line.match(/[^ \t\f\v]+/g) ?? [];
}

export function shortened(text: string): string {
  return text.replace(/^(.{20}).+/su, "$1…");
}
