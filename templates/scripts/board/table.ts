// A scene as a Markdown table.

import { counting } from "../lib/numbers";
import { say } from "../lib/words";
import { numberAt, type Scene } from "./scene";

/** The same table as `sitegen figure --format markdown`. */
export function markdownTable(scene: Scene, caption: string) {
  const { n, turns } = scene;
  const cells = scene.tiles.map((tile, index) => {
    const turn = turns?.[index] ? `:${turns[index]}` : "";
    return tile ? `${numberAt(scene, index + 1)}${turn}` : "·";
  });
  const marks: [name: string, pattern: string, cells: number[]][] = [
    [scene.axes ? "placed" : "left", "**n**", scene.boxed],
    ["removed", "~~n~~", scene.crossed],
    ["finger", "(n)", scene.fingers],
    ["blocked", "n!", scene.blocked ? [scene.blocked] : []],
  ];
  const legend = [];
  for (const [name, pattern, marked] of marks) {
    for (const cell of marked) cells[cell - 1] = pattern.replace("n", cells[cell - 1]);
    if (marked.length) legend.push(`${pattern} = ${say(`legend.${name}`)}`);
  }
  if (turns) legend.push(`n:t = ${say("legend.turn")}`);
  const rows = counting(n).map((row) => cells.slice(row * n, row * n + n));
  const lines = [Array(n).fill(" "), Array(n).fill(":-:"), ...rows].map(
    (row) => `| ${row.join(" | ")} |`,
  );
  return `${[lines.join("\n"), caption, legend.join("; ")].filter(Boolean).join("\n\n")}\n`;
}
