// The first wrong step towards a square: a number that is misplaced, or else one that is misprinted.

import type { Scene } from "../../board/scene";
import { numbersAfter, type Placing } from "../../judge/tracing/board";
import { findingAt, type Run, slip } from "../../judge/tracing/examiner";
import type { Finding, Slip } from "../../judge/tracing/recording";
import { where } from "../../lib/cells";
import { DEFAULT_RULES } from "../../lib/fragments";
import { counting } from "../../lib/numbers";
import { say, together } from "../../lib/words";
import { NUMBER, shortened, writeAnswer } from "../../rules/answers";
import { reviewOutput } from "../../rules/output";
import { magic } from "./index";
import type { Square } from "./rules";
import { moveTo } from "./trace";

interface Found {
  finding: Finding;
  marks: Partial<Scene>;
}

export function misplacement(
  { n, entries }: Run,
  board: Placing[],
  right: Square,
): Found | undefined {
  const wrong = firstWrong(board, right);
  if (!wrong) return undefined;
  const { moment, cell: chosen, value: number, name, isEcho } = wrong;
  const before = board.slice(0, board.indexOf(wrong)).filter((placing) => !placing.isEcho);
  const placed = [...new Set(before.map(({ value }) => value))];
  // A rule speaks of the number before, so it explains only a program that counts up from 1.
  const next = placed.length + 1;
  const isCounting = placed.every((value, index) => value === index + 1) && next <= n * n;
  const ruling = isCounting && number === next && !isEcho ? right.ruling(next) : undefined;
  const isMiscounted = isCounting && chosen === right.cells[next];
  const isAstray = right.isInRange(number) && !isMiscounted && !isEcho;
  const asked = isAstray ? right.cells[number] : undefined;

  const values = { line: entries[moment].line, number, name };
  const says = [];
  if (!chosen) says.push(say("write.finding.magic.beside", values));
  else if (ruling) says.push(say("write.finding.magic.put", { ...values, ...where(chosen, n) }));
  else {
    const expected = right.holds(chosen);
    const key = isEcho ? "echoed" : "instead";
    says.push(say(`write.finding.magic.${key}`, { ...values, expected, ...where(chosen, n) }));
  }
  if (asked) says.push(say("write.finding.magic.belongs", { number, ...where(asked, n) }));
  if (ruling) says.push(say(`magic.because.${ruling.name}`, { previous: number - 1 }));

  const slips = slipsIn(board, wrong, before, Boolean(ruling));
  // Writing over a number is what a wrong move leads to, so the move names the mistake.
  const cause = slips.find(({ name }) => name !== "written-twice")?.name;
  const kind = cause ?? ruling?.name ?? "wrong-number";
  const title = say(`write.finding.titles.${kind}`);
  const finding = findingAt(entries, moment, { kind, title, sentence: together(says) });
  if (isEcho) return { finding: { ...finding, slips }, marks: {} };
  const marks = {
    faulty: chosen ? [chosen] : [],
    boxed: asked ? [asked] : [],
    focus: chosen ?? asked ?? 1,
    move: ruling && moveTo(ruling.cell, right.cells[number - 1], n),
  };
  return { finding: { ...finding, chosen, asked, slips }, marks };
}

/** A store that the program itself puts right later is not wrong. */
function firstWrong(board: Placing[], right: Square): Placing | undefined {
  const { numbers, cells } = right;
  const inTheEnd = numbersAfter(board, numbers.length);
  if (numbers.every((number, index) => inTheEnd[index] === number)) return undefined;
  const isRight = ({ cell, value }: Placing) => cell !== undefined && cell === cells[value];
  const everRight = new Set(board.filter(isRight).map(({ value }) => value));
  return decisive(board, numbers.length).find((placing) => {
    const { cell, value } = placing;
    if (isRight(placing)) return false;
    if (right.isInRange(value) && !everRight.has(value)) return true;
    return cell !== undefined && inTheEnd[cell - 1] !== right.holds(cell);
  });
}

/** Where each cell is worked out in stages, as by `a[r][c] += …`, only the last stage counts. */
function decisive(board: Placing[], cells: number): Placing[] {
  const byCell = counting(cells).map((): Placing[] => []);
  for (const placing of board)
    if (placing.cell && !placing.isEcho) byCell[placing.cell - 1].push(placing);
  const [first, ...next] = board.slice(0, 3).map(({ value }) => value);
  const isCounting = first === 1 && ["1,1", "2,3", "2"].includes(`${next}`);
  if (isCounting || byCell.some((placings) => placings.length < 2)) return board;
  return board.filter((placing) => placing.cell && byCell[placing.cell - 1].at(-1) === placing);
}

function slipsIn(board: Placing[], wrong: Placing, before: Placing[], isMove: boolean): Slip[] {
  const { cell, name, value: number } = wrong;
  const echo = board.find(({ isEcho, moment }) => isEcho && moment <= wrong.moment);
  if (echo) return [slip("shared-rows", { name: echo.name, line: echo.rowMadeAt })];
  const later = board.slice(board.indexOf(wrong));
  const isStuck = before.at(-1)?.value === number && later.every(({ value }) => value === number);
  if (isStuck && later.length > 1) return [slip("never-grows", { number })];
  const slips = wrong.isWrapped ? [slip("negative-index", { name })] : [];
  if (!isMove) return slips;
  const lost = before.filter((placing) => cell && placing.cell === cell).at(-1)?.value;
  return lost ? [...slips, slip("written-twice", { number, lost })] : slips;
}

/** For a program that misplaced nothing, or has no board. */
export function misprint(run: Run, board: Placing[] | undefined, right: Square): Found | undefined {
  const { n, entries, printout } = run;
  const { fault } = reviewOutput(magic, n, printout.text, DEFAULT_RULES);
  if (!fault) return undefined;
  const twice = printedTwice(run, right);
  if (twice) return { finding: twice, marks: {} };
  const { offset, cell, found } = firstDifference(run, right);
  const moment = printout.momentOf(offset);
  const line = moment === undefined ? undefined : entries[moment].line;

  const held = board && numbersAfter(board, n * n);
  const missing = held && right.cells.findIndex((at, number) => number && !held[at - 1]);
  const says = [];
  let kind = board ? "misprinted" : "wrong-number";
  let marked = cell;
  if (missing && missing > 0) {
    kind = "unplaced";
    marked = right.cells[missing];
    says.push(say("write.finding.magic.unplaced", { number: missing, ...where(marked, n) }));
  } else if (board && !["format", "presentation"].includes(fault.name)) {
    says.push(say("write.finding.magic.board-is-right"));
  }

  if (cell && line) {
    const values = { line, found, expected: right.holds(cell), ...where(cell, n) };
    says.push(say("write.finding.magic.printed", values));
  } else {
    if (kind !== "unplaced") kind = fault.name === "presentation" ? "padded" : "layout";
    if (line) says.push(say(`write.finding.${found ? "printed" : "spacing"}`, { line, found }));
    says.push(...fault.why);
  }
  const title = say(`write.finding.titles.${kind}`);
  const finding = findingAt(entries, moment, { kind, title, sentence: together(says) });
  if (!marked) return { finding, marks: {} };
  // A board shows what the cell should be printed as. Without one, the cell holds the misprint.
  if (board)
    return { finding: { ...finding, asked: marked }, marks: { boxed: [marked], focus: marked } };
  return { finding: { ...finding, chosen: marked }, marks: { faulty: [marked], boxed: [] } };
}

/** With N = 1, debugging may look just like the answer, and either line may be the one too many. */
function printedTwice({ n, entries, printout }: Run, right: Square): Finding | undefined {
  const { rows } = printout;
  const halves = [rows.slice(0, n).flat(), rows.slice(-n).flat()];
  if (halves.some((half) => `${half.map(({ text }) => text)}` !== `${right.numbers}`)) return;
  const [first, last] = halves.map(([{ offset }]) => printout.momentOf(offset));
  if (first === undefined || last === undefined) return undefined;
  const [line, other] = [entries[first].line, entries[last].line];
  if (line === other) return undefined;
  const says = [say("write.finding.magic.twice", { line, other }), say("extra-text.advice")];
  const title = say("write.finding.titles.layout");
  return findingAt(entries, first, { kind: "layout", title, sentence: together(says) });
}

/** `cell` is given only if a row of the right length has a wrong number there. */
function firstDifference({ n, printout }: Run, right: Square) {
  const { rows, text } = printout;
  const expected = counting(n).map((row) => right.numbers.slice(row * n, (row + 1) * n));
  for (const [row, words] of rows.entries()) {
    const column = words.findIndex((word, at) => Number(word.text) !== expected[row]?.[at]);
    const isWhole = rows.length <= n && words.length === n;
    if (column >= 0) {
      const { offset, text: found } = printout.strayPartOf(words[column]);
      const cell = isWhole && NUMBER.test(words[column].text) ? row * n + column + 1 : undefined;
      return { offset, cell, found: shortened(found) };
    }
    if (words.length < n)
      return { offset: Math.min(text.length - 1, endOfLine(text, words[0].offset)) };
  }
  if (rows.length < n) return { offset: text.length - 1 };
  // The numbers are right, so the first wrong character is in how they are written.
  const wanted = writeAnswer(expected);
  let offset = 0;
  for (const character of wanted) {
    while (character === "\n" && /[ \t\r]/.test(text[offset] ?? "")) offset++;
    if (text[offset] !== character) break;
    offset++;
  }
  return { offset: Math.min(offset, text.length - 1) };
}

function endOfLine(text: string, offset: number): number {
  return `${text}\n`.indexOf("\n", offset);
}
