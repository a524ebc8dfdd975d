// The page's language: from message keys and values to sentences.

import { handed, handedIfAny } from "./data";

export type Values = Record<string, string | number | number[] | undefined>;

/** What a host's own language adds: see `entries/own-language.ts`. */
export interface OwnLanguage {
  keyFor(key: string, values: Values): string;
  finish(sentence: string, values: Values): string;
}

const OWN = handedIfAny<OwnLanguage>("OWN_LANGUAGE");
const WORDS = handed<Record<string, string>>("WORDS");
Object.assign(WORDS, handedIfAny("MORE_WORDS")); // those that only this page's script says

export function hasMessage(key: string): boolean {
  return key in WORDS;
}

/** A message with its values filled in. Where `count` is 1, `key-one` takes the place of `key`. */
export function say(key: string, values: Values = {}): string {
  const isOne = values.count === 1 && hasMessage(`${key}-one`);
  const form = isOne ? `${key}-one` : (OWN?.keyFor(key, values) ?? key);
  const sentence = WORDS[form].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return Array.isArray(value) ? value.join(WORDS["between-items"]) : String(value);
  });
  return OWN?.finish(sentence, values) ?? sentence;
}

export function together(sentences: string[]): string {
  return sentences.join(WORDS["between-sentences"]);
}
