// Two spectators who stay as far apart as they can. The plans are those of the still pictures.

import { svgOf } from "../../../board/draw";
import { sceneOf } from "../../../board/scene";
import { textSize } from "../../../board/shapes";
import { GEOMETRY, PALETTE, UNIT } from "../../../board/style";
import { Dial, drive, figureBox, readout, storyBehind } from "../../../features/figures/controls";
import { place } from "../../../lib/cells";
import { Choice, make } from "../../../lib/dom";
import { counting } from "../../../lib/numbers";
import { hasMessage, say, together } from "../../../lib/words";
import type { Puzzle } from "../../../rules/puzzle";
import { type Trace, waysFrom } from "../../../rules/trace";
import "./spectators.css";

type Pair = [number, number];

interface Plan {
  name: string;
  trace: Trace;
  /** At index t, where the two stand after turn t. */
  stops: Pair[];
}

export function spectators(still: HTMLElement, puzzle: Puzzle): HTMLElement | null {
  const figures = [...still.querySelectorAll<HTMLElement>(".sitegen-figure")];
  const plans = figures.flatMap((figure) => planBehind(figure, puzzle));
  if (!plans.length) return null;
  const names = plans.map(({ name }, index): [number, string] => [index, name]);
  const choice = new Choice(say("solution.methods"), names, (chosen) => set({ chosen, turn: 1 }));
  const dial = new Dial(say("solution.turn"), 1, (turn) => set({ turn }));
  const board = make("div", { class: "board", "aria-hidden": "true" });
  const chart = make("div", { class: "gaps", "aria-hidden": "true" });
  const says = readout();

  const set = drive(still, { chosen: 0, turn: 1 }, ({ chosen, turn }) => {
    const plan = plans[chosen];
    const { trace, stops } = plan;
    const { n, steps } = trace;
    const gaps = stops.slice(1, turn + 1).map((pair) => gapOf(pair, n));
    const gap = gaps[turn - 1];
    choice.show(chosen);
    dial.show(turn, steps.length, say("copperfield.step-of", { step: turn, steps: steps.length }));
    board.innerHTML = svgOf({ ...sceneOf(trace, turn), boxed: [], fingers: [] });
    board.querySelector("svg")?.insertAdjacentHTML("beforeend", drawPair(plan, turn));
    chart.replaceChildren(make("span", {}, say("live.spectators.gap")), ...bars(gaps, n));

    const [one, other] = stops[turn];
    const values = { moves: steps[turn - 1].moves, one, other, gap, turn };
    const sentences = gap
      ? [say("live.spectators.apart", values), say("live.spectators.more", { count: gap / 2 })]
      : [say("live.spectators.met", values)];
    says.textContent = together(sentences);
  });

  const beside = make("div", {}, choice.element, dial.element, chart, says);
  return figureBox("spectators", make("div", { class: "halves" }, board, beside));
}

/** The argument is about plans that work, on 3×3 or more. */
function planBehind(figure: HTMLElement, puzzle: Puzzle): Plan[] {
  const story = storyBehind(figure, puzzle);
  const key = `copperfield.methods.${figure.dataset.method}.name`;
  if (!story || story.isCutShort || story.trace.n < 3 || !hasMessage(key)) return [];
  return [{ name: say(key), trace: story.trace, stops: stopsIn(story.trace) }];
}

function stopsIn(trace: Trace): Pair[] {
  const { n, steps } = trace;
  const [first, ...later] = steps.map(({ moves = 0 }) => moves);
  // The top right and bottom left corners, or their neighbours if the first K leads to that colour.
  const start: Pair = first % 2 === n % 2 ? [2 * n, n * n - n + 2] : [n, n * n - n + 1];
  const stops: Pair[] = [[1, 1], start];
  for (const moves of later) {
    const turn = stops.length;
    // Going back and forth ends where it began, or after an odd K on the neighbour.
    const [ones, others] = stops[turn - 1].map((at) =>
      moves % 2 ? waysFrom(trace, at, turn) : [at],
    );
    const pairs = ones.flatMap((one) => others.map((other): Pair => [one, other]));
    stops.push(pairs.reduce((best, pair) => (gapOf(pair, n) > gapOf(best, n) ? pair : best)));
  }
  return stops;
}

function gapOf([one, other]: Pair, n: number): number {
  const [[row, column], [otherRow, otherColumn]] = [place(one, n), place(other, n)];
  return Math.abs(row - otherRow) + Math.abs(column - otherColumn);
}

/** Each spectator is a disc, which knows where it came from so that CSS can move it. */
function drawPair({ trace, stops }: Plan, turn: number): string {
  const centre = (picture: number) => place(picture, trace.n).map((at) => (at + 0.5) * UNIT);
  const { BASELINE, RING_RADIUS } = GEOMETRY;
  const size = textSize(trace.n ** 2) * UNIT;
  const discs = stops[turn].map((picture, who) => {
    const [[y, x], [fromY, fromX]] = [centre(picture), centre(stops[turn - 1][who])];
    const from = `--from:translate(${fromX - x}px,${fromY - y}px)`;
    return [
      `<g class="spectator ${turn > 1 ? "rocking" : "walking"}" style="${from}">`,
      `<circle cx="${x}" cy="${y}" r="${RING_RADIUS * UNIT}" fill="${PALETTE.FINGER}"/>`,
      `<text x="${x}" y="${y + BASELINE * size}" font-size="${size}" fill="${PALETTE.PAPER}">`,
      `${picture}</text></g>`,
    ].join("");
  });
  return discs.join("");
}

/** The gap after each turn so far, and in outline the least that it can be after each to come. */
function bars(gaps: number[], n: number): HTMLElement[] {
  const now = gaps[gaps.length - 1];
  const bar = (gap: number, kind: string) =>
    make("span", { class: `bar ${kind}`, style: `--share:${gap / (2 * n - 2)}` }, `${gap}`);
  return [
    ...gaps.map((gap) => bar(gap, "past")),
    ...counting(now / 2, 1).map((turns) => bar(now - 2 * turns, "least")),
  ];
}
