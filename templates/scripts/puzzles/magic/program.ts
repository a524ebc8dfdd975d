// Acts out content/code/magic-siamese.*. Step k writes the number k, and the last also prints.

import { type Act, READ_N, Run } from "../../features/listing/program";
import { place } from "../../lib/cells";
import { counting } from "../../lib/numbers";
import type { Trace } from "../../rules/trace";

export const siamese: Act = (trace, { step }) => {
  const { n, at } = trace;
  if (step === 0) return start(n);
  const run = step === 1 ? firstNumber(n) : nextNumber(trace, step);
  if (step < n * n) return run;

  run.pass("for k"); // and finds that no number is left
  run.pass("for r");
  run.pass({ cpp: "for c" });
  if (n > 1) run.pass({ cpp: "cout << a[r][c]" });
  run.pass({ cpp: "cout << a[r][n]", py: "print(*a[r]" });
  const rows = counting(n).map((row) => at.slice(row * n, (row + 1) * n).join(" "));
  run.output = rows.join("\n");
  return run;
};

function start(n: number): Run {
  const run = new Run();
  run.set(READ_N, "n", n);
  run.pass({ cpp: "a[300][300] =", py: "a =" });
  return run;
}

function firstNumber(n: number): Run {
  const run = new Run({ n });
  const x = run.set("x = 1", "x", 1);
  const y = run.set("y = n", "y", Math.floor(n / 2) + 1);
  run.set("a[x][y] = 1", `a[${x}][${y}]`, 1);
  return run;
}

function nextNumber({ n, at }: Trace, k: number): Run {
  let [x, y] = place(at.indexOf(k - 1) + 1, n).map((index) => index + 1);
  const run = new Run({ n, x, y });
  run.set("for k", "k", k);
  const up = run.set("up =", "up", ((x - 2 + n) % n) + 1);
  const right = run.set("right =", "right", (y % n) + 1);
  const inTheEnd = at[(up - 1) * n + right - 1];
  const held = inTheEnd < k ? inTheEnd : 0;
  if (run.test("if a[up][right]", held === 0, { [`a[${up}][${right}]`]: held })) {
    x = run.set("x = up", "x", up);
    y = run.set("y = right", "y", right);
  } else {
    x = run.set("x = x + 1", "x", x + 1);
  }
  run.set("a[x][y] = k", `a[${x}][${y}]`, k);
  return run;
}
