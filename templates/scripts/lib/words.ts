// The page's language: from message keys and values to sentences.

import { handed } from "./data";

export type Values = Record<string, string | number | number[] | undefined>;

const WORDS = handed<Record<string, string>>("WORDS");

export function hasMessage(key: string): boolean {
  return key in WORDS;
}

/** A message with its values filled in. Where `count` is 1, `key-one` takes the place of `key`. */
export function say(key: string, values: Values = {}): string {
  const isOne = values.count === 1 && hasMessage(`${key}-one`);
  return WORDS[isOne ? `${key}-one` : key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return Array.isArray(value) ? value.join(WORDS["between-items"]) : String(value);
  });
}

export function together(sentences: string[]): string {
  return sentences.join(WORDS["between-sentences"]);
}
