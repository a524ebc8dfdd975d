// Whole numbers as people type them: wide digits and commas from a Chinese keyboard, or 5,050.

const THOUSANDS = /^\d{1,3}([, ]\d{3})+$/;
const WHOLE = /^[+-]?\d{1,15}$/;

/** Not NFKC throughout, which would read 3² as 32. */
function narrowed(typed: string): string {
  const narrow = typed.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  return narrow
    .replace(/−/g, "-")
    .replace(/\s/g, " ")
    .trim()
    .replace(/[.。]$/, "");
}

/** Also as the end of an equation, such as K = 9. */
export function readNumber(typed: string): number | undefined {
  const text = narrowed(typed).replace(/^[a-z] *= */i, "");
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
