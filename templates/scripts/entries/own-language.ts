// Follows the words of a host's own language, and no other, to choose its plurals.
// `_wording/own_language.py` does the same for the pages' own text.

import { hand, handed } from "../lib/data";
import type { OwnLanguage, Values } from "../lib/words";
import "../shell/right-to-left.css";

const WORDS = handed<Record<string, string>>("WORDS");
const IN_ENGLISH = new Set(handed<string[]>("IN_ENGLISH"));
const FORMS = handed<string[]>("PLURAL_FORMS");
const TAG = WORDS["language-tag"];
const CHOICE = /\{(\w+)\|([^{}]*)\}/g; // {moves|ход|хода|ходов}
const rules = new Intl.PluralRules([TAG, "en"]);

function formOf(number: unknown): string {
  const form = rules.select(Number(number) || 0);
  return FORMS.includes(form) ? form : FORMS[FORMS.length - 1];
}

function keyFor(key: string, { count }: Values): string {
  if (typeof count !== "number" || count === 1) return key;
  const plural = `${key}-${formOf(count)}`;
  if (!(plural in WORDS) || IN_ENGLISH.has(plural)) return key;
  // Russian's "one" also takes in 21, which a sentence about a single thing would not suit.
  const isAboutASingle = plural.endsWith("-one") && !WORDS[plural].includes("{count}");
  return isAboutASingle ? key : plural;
}

function finish(sentence: string, values: Values): string {
  return sentence.replace(CHOICE, (whole, name, listed) => {
    const choices = listed.split("|");
    const isQuotedFromAnAnswer = values[name] === undefined || choices.length !== FORMS.length;
    return isQuotedFromAnAnswer ? whole : choices[FORMS.indexOf(formOf(values[name]))];
  });
}

hand<OwnLanguage>("OWN_LANGUAGE", { keyFor, finish });
