// A scene as a Markdown table, in the notation of `_drawing/tables.py`.

import { handed } from "../lib/data";
import { counting } from "../lib/numbers";
import { say } from "../lib/words";
import { numberAt, type Scene } from "./scene";

type Mark = "boxed" | "crossed" | "finger" | "blocked" | "faulty";
type Notation = Record<Mark | "empty" | "with_turn" | "diagonals" | "total", string>;

const NOTATION = handed<Notation>("NOTATION");

/** The same table as `sitegen figure --format markdown`, where only an `--answer` has sums. */
export function markdownTable(scene: Scene, caption: string, withSums = false): string {
  const { turns } = scene;
  const cells = scene.tiles.map((tile, index) => {
    const text = tile ? `${numberAt(scene, index + 1)}` : NOTATION.empty;
    return turns?.[index] ? written(NOTATION.with_turn, text, turns[index]) : text;
  });
  const marks: [name: string, pattern: string, cells: number[]][] = [
    [scene.axes ? "placed" : "left", NOTATION.boxed, scene.boxed],
    ["removed", NOTATION.crossed, scene.crossed],
    ["finger", NOTATION.finger, scene.fingers],
    ["blocked", NOTATION.blocked, scene.blocked ? [scene.blocked] : []],
    ["faulty", NOTATION.faulty, scene.faulty],
  ];
  const legend = [];
  for (const [name, pattern, marked] of marks) {
    for (const cell of marked) cells[cell - 1] = written(pattern, cells[cell - 1]);
    if (marked.length) legend.push(`${written(pattern, "n")} = ${say(`legend.${name}`)}`);
  }
  if (turns?.some(Boolean))
    legend.push(`${written(NOTATION.with_turn, "n", "t")} = ${say("legend.turn")}`);
  const rows = rowsOf(cells, scene.n, withSums ? scene.sums : []);
  const header = [" ", ":-:"].map((text) => rows[0].map(() => text));
  const lines = [...header, ...rows].map((row) => `| ${row.join(" | ")} |`);
  return `${[lines.join("\n"), caption, legend.join("; ")].filter(Boolean).join("\n\n")}\n`;
}

/** Sums add a column and a row. */
function rowsOf(cells: string[], n: number, sums: number[]): string[][] {
  const rows = counting(n).map((row) => cells.slice(row * n, row * n + n));
  if (!sums.length) return rows;
  const totals = sums.map((sum) => written(NOTATION.total, sum));
  return [
    ...rows.map((row, index) => [...row, totals[index]]),
    [...totals.slice(n, 2 * n), written(NOTATION.diagonals, ...sums.slice(2 * n))],
  ];
}

function written(pattern: string, ...values: (string | number)[]): string {
  return pattern.replace(/%[sd]/g, () => `${values.shift()}`);
}
