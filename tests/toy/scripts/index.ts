// A toy puzzle. Its imports are written for the folder templates/scripts/puzzles/snake/.

import { counting } from "../../lib/numbers";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import type { Answer, Review } from "../../rules/puzzle";

export const snake: Puzzle = {
  name: "snake",
  opening: (n) => say("snake.start", { last: n * n }),
  review,
  meantSize: () => undefined,
};

function review(n: number, rows: Answer): Review {
  const path = rows.flatMap((row, index) => (index % 2 ? [...row].reverse() : row));
  const isSnake = rows.every((row) => row.length === n) && `${path}` === `${counting(n * n, 1)}`;
  if (!isSnake) return { fault: { name: "not-a-snake", why: [say("snake.wrong")] } };
  const numbers = rows.flat();
  const trace = { n, fills: true, numbers, at: numbers, sums: [], steps: path.map(() => ({})) };
  const captions = path.map((number) => say("snake.write", { number }));
  return { praise: [say("snake.right")], tell: () => ({ trace, captions }) };
}
