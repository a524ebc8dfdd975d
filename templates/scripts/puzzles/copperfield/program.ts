// Acts out content/code/copperfield-*.*. A turn's first beat prints k. Its second loops over the
// board, and prints the pictures that go.

import { type Act, READ_N, Run } from "../../features/listing/program";
import { place } from "../../lib/cells";
import { cellsOfStep, type Trace } from "../../rules/trace";

/** Where the three programs differ. Each part reads and sets the variables of `run`. */
interface Method {
  start(run: Run): void;
  chooseK(run: Run): void;
  /** Does the picture at (r, c) go in this turn? */
  goes(run: Run): boolean;
}

export const diagonal = actOut({
  start(run) {
    const { n } = run.values;
    run.set("k = n", "k", n);
    run.set("turns = n", "turns", n + 1);
    if (run.test("if n == 2", n === 2)) smallestBoard(run);
  },
  chooseK: nextLayer,
  goes: (run) => isInLayer(run, run.values.r + run.values.c),
});

export const shortest = actOut({
  start(run) {
    const { n } = run.values;
    run.set("k = n", "k", n);
    run.set("turns = n", "turns", n - 1);
    run.set("goal = 1", "goal", 1);
    if (!run.test("if n == 2", n === 2)) return;
    smallestBoard(run);
    run.set("goal = 0", "goal", 0);
  },
  chooseK: nextLayer,
  goes(run) {
    const { r, c, goal } = run.values;
    return isInLayer(run, Math.abs(r - goal) + Math.abs(c - goal));
  },
});

export const rings = actOut({
  start(run) {
    const { n } = run.values;
    run.set("turns =", "turns", n - (n % 2));
    run.set("goal =", "goal", Math.floor((n - 1) / 2));
  },
  chooseK(run) {
    run.set("k =", "k", run.values.turns + 2 * run.values.t - 1);
  },
  goes(run) {
    const { n, goal, t, r, c } = run.values;
    let ring = run.set("ring = min", "ring", Math.min(r, c, n - 1 - r, n - 1 - c));
    if (run.test("if n % 2", n % 2 === 0 && r + c === n && r !== c)) {
      ring = run.set("ring = ring", "ring", ring + 1);
    }
    const due = run.set("due =", "due", 2 * ring + 1 + ((r + c) % 2));
    return run.test("if due", due === t && (r !== goal || c !== goal));
  },
});

function smallestBoard(run: Run): void {
  run.set("k = 3", "k", 3);
  run.set("turns = 2", "turns", 2);
}

function nextLayer(run: Run): void {
  const { k, turns, t } = run.values;
  if (run.test("if t > 1", t > 1)) run.set("k = k", "k", k + 1 + (k % 2));
  run.set("edge =", "edge", turns + 1 - t);
}

function isInLayer(run: Run, d: number): boolean {
  const { t, edge } = run.values;
  run.set("d =", "d", d);
  return run.test("if d == edge", d === edge || (t === 1 && d > edge));
}

function actOut(method: Method): Act {
  return (trace, { step, beforeRemoval }, picture) => {
    let run = new Run();
    run.set(READ_N, "n", trace.n);
    method.start(run);
    for (let t = 1; t <= step; t++) {
      run = new Run(run.values);
      run.set("for t", "t", t);
      method.chooseK(run);
      run.pass({ cpp: "cout << k", py: "print(k" });
      run.output = `${run.values.k}`;
    }
    return step === 0 || beforeRemoval ? run : removal(method, new Run(run.values), trace, picture);
  };
}

function removal(method: Method, run: Run, trace: Trace, picture: number): Run {
  const [r, c] = place(picture, trace.n);
  run.isForOneCell = true;
  run.set("for r", "r", r);
  run.set("for c", "c", c);
  if (method.goes(run)) {
    run.set("picture =", "picture", picture);
    run.pass({ cpp: 'cout << " "', py: 'print("",' });
  }
  run.pass({ cpp: 'cout << "\\n"', py: "print()" });
  run.output = [run.values.k, ...cellsOfStep(trace, run.values.t)].join(" ");
  return run;
}
