// The judge's format, lines of whole numbers.

import { say } from "../lib/words";
import type { Answer, Fault } from "./review";

/** What a judge would choke on, in a word that is no number. The first match explains it. */
const OBSTACLES = {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
  binary: /[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f\ufffd]/,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it starts a terminal's colour code
  escape: /\x1b/,
  "long-number": /^[+-]?[0-9]+$/,
  "wide-digits": /[０-９]/,
  "odd-space": /[\xa0\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]/,
  brackets: /[[\](){}（）【】]/,
  commas: /[,;，；、]/,
  fraction: /^[+-]?[0-9]*\.[0-9]+$/,
  text: /^/,
};

export function writeAnswer(answer: Answer): string {
  return answer.map((line) => `${line.join(" ")}\n`).join("");
}

export function readAnswer(
  text: string,
  mostLines: number,
): { answer: number[][]; lines: number[]; fault?: Fault } {
  const answer = [];
  const lines = [];
  for (const [index, line] of text
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .entries()) {
    if (answer.length === mostLines) break;
    const words = line.match(/[^ \t\f\v]+/g) ?? [];
    const word = words.find((each) => !/^[+-]?[0-9]{1,15}$/.test(each));
    if (word) {
      const [kind] = Object.entries(OBSTACLES).filter(([, pattern]) => pattern.test(word))[0];
      const found = word.replace(/^(.{20}).+/su, "$1…");
      return {
        answer,
        lines,
        fault: { name: "format", why: [say(`format.${kind}`, { found })], line: index + 1 },
      };
    }
    if (words.length) {
      answer.push(words.map(Number));
      lines.push(index + 1);
    }
  }
  const empty = { name: "format", why: [say("format.empty")], line: 1 };
  return { answer, lines, fault: answer.length ? undefined : empty };
}
