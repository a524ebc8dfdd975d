// Whole numbers as people type them: wide digits and commas from a Chinese keyboard, or 5,050.

import { say } from "../../lib/words";

const THOUSANDS = /^\d{1,3}([, ]\d{3})+$/;
const WHOLE = /^[+-]?\d{1,15}$/;
const HAN_DIGITS = "一二三四五六七八九十";

/** What a number may be named by, as in "rule 4". The longest go first, so that none is cut. */
const NOUNS = say("answering.nouns")
  .split(" ")
  .sort((one, other) => other.length - one.length);

/** Not NFKC throughout, which would read 3² as 32. */
function narrowed(typed: string): string {
  const narrow = typed.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  return NOUNS.reduce((text, noun) => text.replaceAll(noun, " "), narrow.toLowerCase())
    .replace(/[一二三四五六七八九十]+/g, (han) =>
      han[1] ? han : ` ${HAN_DIGITS.indexOf(han) + 1} `,
    )
    .replace(/^\s*[#:]/, "")
    .replace(/−/g, "-")
    .replace(/\s/g, " ")
    .trim()
    .replace(/[.。]$/, "");
}

/** Also as the end of an equation, such as K = 9. */
export function readNumber(typed: string): number | undefined {
  const text = narrowed(typed).replace(/^[a-z] *= */, "");
  const digits = THOUSANDS.test(text) ? text.replace(/[, ]/g, "") : text;
  return WHOLE.test(digits) ? Number(digits) : undefined;
}

/** Undefined unless every word is a number. */
export function readNumbers(typed: string): number[] | undefined {
  const words = narrowed(typed)
    .split(/[ ;、和]|and/)
    .flatMap((word) => (THOUSANDS.test(word) ? [word] : word.split(",")))
    .filter((word) => word !== "");
  const numbers = words.flatMap((word) => readNumber(word) ?? []);
  return numbers.length === words.length ? numbers : undefined;
}
