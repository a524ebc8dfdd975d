// The marks as a file for a spreadsheet.

import { unparse } from "papaparse";
import { say } from "../../lib/words";
import type { Row } from "./marks";

const COLUMNS = "pupil passed sizes first-failing fault line uses-files file".split(" ");

const FORMULA = "\\s*[=+\\-@#＝＋－＠]";
const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?" +
  "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const NUMBER_OR_DATE = `(?=.*\\p{Nd})(?:\\P{L}|\\de|[ap]m|${MONTH}|[年月日时分秒])*$`;
/** Text that Excel or WPS would run or convert. An apostrophe before it keeps it as it is. */
const NOT_TAKEN_AS_TEXT = new RegExp(`^(?:${FORMULA}|true$|false$|${NUMBER_OR_DATE})`, "iu");

/** A score is two columns of numbers, since "3/20" would turn into the 20th of March. */
export function csvOf(rows: Row[], sizes: number): Blob {
  const data = rows.map(({ pupil, mark, score, remark, firstFailing, usesFiles }) => {
    const isScored = mark?.passed !== undefined;
    return [
      pupil.name,
      mark?.passed,
      isScored ? sizes : undefined,
      Number(firstFailing) || undefined,
      isScored ? remark : remark ? say("mark.with-cause", { score, remark }) : score,
      mark?.mistake?.line,
      usesFiles,
      pupil.chosen?.path,
    ];
  });
  const fields = COLUMNS.map((name) => say(`mark.columns.${name}`));
  const text = unparse({ fields, data }, { escapeFormulae: NOT_TAKEN_AS_TEXT });
  // Without a byte order mark, Excel reads the file in the system's own encoding.
  return new Blob(["\ufeff", text, "\r\n"], { type: "text/csv;charset=utf-8" });
}
