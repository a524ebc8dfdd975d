// The judge's format, lines of whole numbers.

import { say } from "../lib/words";
import type { Answer, Fault } from "./review";

export const NUMBER = /^[+-]?[0-9]{1,15}$/;
const SAMPLE_LENGTH = 4000; // enough to tell what kind of thing was pasted

/** What was pasted in place of an answer. The first match in its single-spaced text explains it. */
const PASTED = {
  binary: [/\0/],
  "error-output": [/Traceback \(most recent call|:[0-9]+: (?:fatal )?error: /],
  "source-code": [
    /# ?include ?[<"]|using namespace|\b(?:int|void|fn|func) main\b|\bcout ?<</,
    /\b(?:print|printf|println|scanf|input|range|writeln|readln|console\.log)\(/,
    /\b(?:for|while|if) ?\([^\n]{0,80}[<=>]/,
    /(?:^|\n) ?(?:\/\/|\/\*|(?:def|import|var|program|package|public) [A-Za-z_])/,
  ],
  table: [/[0-9*~)·] ?[|│]|[|│] ?[0-9]|-:? ?\||\\begin\{|<t(?:able|d)\b/],
  fence: [/^ ?(?:```|~~~)/],
};

/** What a judge would choke on, in a word that is no number. The first match explains it. */
const OBSTACLES = {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
  binary: /[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f]/,
  encoding: /\ufffd/,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it starts a terminal's colour code
  escape: /\x1b/,
  "long-number": /^[+-]?[0-9]+$/,
  "wide-digits": /[０-９]/,
  "odd-space": /[\xa0\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]/,
  brackets: /[[\](){}（）【】]/,
  commas: /[,;，；、]/,
  fraction: /^[+-]?[0-9]*\.[0-9]+$/,
};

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
  const spaced = sample.replace(/[ \t\f\v]+/g, " ");
  const pasted = Object.entries(PASTED).find(([, signs]) => signs.some((it) => it.test(spaced)));
  const [kind] = pasted ?? Object.entries(OBSTACLES).find(([, it]) => it.test(word)) ?? ["text"];
  return say(`format.${kind}`, { found: shortened(word) });
}

export function wordsOf(line: string): string[] {
  return line.match(/[^ \t\f\v]+/g) ?? [];
}

export function shortened(text: string): string {
  return text.replace(/^(.{20}).+/su, "$1…");
}
