// A recorded run, as a square that fills: from the program's array, or else from what it prints.

import { bareScene, type Scene } from "../../board/scene";
import { along, PALETTE } from "../../board/style";
import { findBoard, numbersAfter, type Placing } from "../../judge/tracing/board";
import { type Examined, type Examiner, type Run, slip } from "../../judge/tracing/examiner";
import type { Printout } from "../../judge/tracing/printout";
import { where } from "../../lib/cells";
import { clamp } from "../../lib/numbers";
import { say } from "../../lib/words";
import { NUMBER } from "../../rules/answers";
import { misplacement, misprint } from "./findings";
import { magic } from "./index";
import { rightSquare } from "./rules";

export const examiner: Examiner = { puzzle: magic, seeksBoard: true, examine };

function examine(run: Run): Examined {
  const { n, entries, printout, isFinished } = run;
  const right = rightSquare(n);
  const board = findBoard(entries, right.numbers, printedSquare(printout, n), isFinished);
  const placings = board ?? printedPlacings(printout, n);
  const found =
    (board && misplacement(run, board, right)) ??
    (isFinished ? misprint(run, board, right) : undefined);
  const written = placings.filter(({ isEcho }) => !isEcho);
  const writtenAt = (moment: number) => written.filter((placing) => placing.moment === moment);

  function sceneAt(moment: number): Scene {
    const soFar = placings.filter((placing) => placing.moment <= moment);
    const held = numbersAfter(soFar, n * n);
    const colour = (number: number) => along(PALETTE.RAMP, clamp(number, 1, n * n), n * n);
    const tiles = held.map((number) => (number === undefined ? "" : colour(number)));
    const now = writtenAt(moment).flatMap(({ cell }) => cell ?? []);
    const scene = {
      ...bareScene(n, tiles),
      // An empty cell shows nothing, but a move that wraps names the number that is due there.
      numbers: held.map((number, index) => number ?? right.numbers[index]),
      axes: true,
      boxed: now.length > n ? [] : now,
      focus: soFar.at(-1)?.cell ?? right.cells[1],
    };
    return moment === found?.finding.moment ? { ...scene, ...found.marks } : scene;
  }

  function captionAt(moment: number): string {
    const now = writtenAt(moment);
    if (now.length !== 1) return "";
    const [{ cell, name, value: number }] = now;
    if (!cell) return say("write.recording.beside", { number, name });
    return say(`write.recording.${board ? "placed" : "printed"}`, { number, ...where(cell, n) });
  }

  const last = board && written.at(-1);
  return {
    hasBoard: Boolean(board),
    stops: [...new Set(written.map(({ moment }) => moment))],
    sceneAt,
    captionAt,
    writersOf: (cell) => placings.filter((it) => it.cell === cell).map(({ moment }) => moment),
    finding: found?.finding,
    slips: last?.isWrapped ? [slip("negative-index", { name: last.name })] : [],
  };
}

/** The square in the output, however it is laid out and whatever is printed before it. */
function printedSquare({ text }: Printout, n: number): number[] | undefined {
  const rows = text.split("\n").map((line) => line.match(/-?\d+/g)?.map(Number) ?? []);
  if (rows.flat().length === n * n) return rows.flat();
  const last = rows.filter((row) => row.length).slice(-n);
  return last.length === n && last.every((row) => row.length === n) ? last.flat() : undefined;
}

function printedPlacings(printout: Printout, n: number): Placing[] {
  return printout.rows.slice(0, n).flatMap((words, row) =>
    words.slice(0, n).flatMap(({ text, offset }, column) => {
      const moment = printout.momentOf(offset);
      if (moment === undefined || !NUMBER.test(text)) return [];
      const store = { array: "", name: "", index: [row, column], isLiteral: false };
      return { ...store, value: Number(text), moment, cell: row * n + column + 1 };
    }),
  );
}
