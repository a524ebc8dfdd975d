// What a picture shows, read off a trace.

import { colourOf, neighbours } from "../lib/cells";
import { cellsOfStep, fingersIn, type Move, type Trace } from "../rules/trace";
import { along, PALETTE, turnColour } from "./style";

export interface Scene {
  n: number;
  /** For each cell, its colour, or "" where it is empty. */
  tiles: string[];
  numbers: number[] | null;
  axes: boolean;
  sums: number[];
  boxed: number[];
  crossed: number[];
  fingers: number[];
  faulty: number[];
  /** Where the action is. */
  focus: number;
  move?: Move;
  blocked?: number;
  /** In a whole plan, each cell's turn. */
  turns?: number[];
  /** One spectator's finger, and the way it came. */
  spectator?: number;
  route?: number[];
  cursor?: number;
}

export function bareScene(n: number, tiles: string[]): Scene {
  const unmarked = { sums: [], boxed: [], crossed: [], fingers: [], faulty: [] };
  return { n, tiles, numbers: null, axes: false, focus: 1, ...unmarked };
}

/** Step 0 is the untouched board, and null the whole answer, with the fault of its last step. */
export function sceneOf(trace: Trace, step: number | null): Scene {
  const { n, numbers, fills } = trace;
  const empty = { ...bareScene(n, []), numbers, axes: fills };
  if (step === null) return { ...empty, ...whole(trace), faulty: trace.steps.at(-1)?.faulty ?? [] };
  if (step === 0) return { ...empty, ...untouched(trace) };
  const { faulty = [] } = trace.steps[step - 1];
  const scene = { ...empty, ...(fills ? filling : clearing)(trace, step), faulty };
  return { ...scene, focus: faulty[0] ?? scene.focus };
}

function whole(trace: Trace): Partial<Scene> {
  const { at, fills, steps } = trace;
  if (fills) return filled(trace, steps.length);
  const tiles = at.map((turn) => (turn ? turnColour(turn, steps.length) : PALETTE.PAPER));
  const left = cellsOfStep(trace, 0);
  return { tiles, boxed: left.length === 1 ? left : [], turns: at };
}

/** The numbers of the steps up to `last`, each coloured by its step. */
function filled({ at, steps, sums }: Trace, last: number): Partial<Scene> {
  return {
    tiles: at.map((step) => (step && step <= last ? along(PALETTE.RAMP, step, steps.length) : "")),
    sums: last === steps.length ? sums : [],
  };
}

function untouched({ n, at, fills }: Trace): Partial<Scene> {
  if (fills) return { tiles: at.map(() => ""), focus: cellsOfStep({ at }, 1)[0] ?? 1 };
  return { tiles: at.map((_, index) => chessboard(index + 1, n)), fingers: [1] };
}

function filling(trace: Trace, step: number): Partial<Scene> {
  const { move, blocked } = trace.steps[step - 1];
  const boxed = cellsOfStep(trace, step);
  return { ...filled(trace, step), boxed, move, blocked, focus: boxed[0] ?? 1 };
}

function clearing(trace: Trace, step: number): Partial<Scene> {
  const { n, at } = trace;
  const stays = (cell: number) => !at[cell - 1] || at[cell - 1] > step;
  const crossed = cellsOfStep(trace, step);
  const tiles = at.map((_, index) => (stays(index + 1) ? chessboard(index + 1, n) : ""));
  for (const cell of crossed) tiles[cell - 1] = PALETTE.REMOVED[colourOf(cell, n)];
  const fingers = fingersIn(trace, step);
  const frontier = crossed.filter((cell) => neighbours(cell, n).some(stays));
  const middle = frontier[Math.floor(frontier.length / 2)];
  return { tiles, crossed, fingers, focus: middle ?? crossed[0] ?? 1 };
}

/** A turn's scene while the finger is still moving, and nothing is removed yet. */
export function beforeRemoval(scene: Scene): Scene {
  const tiles = [...scene.tiles];
  for (const cell of scene.crossed) tiles[cell - 1] = chessboard(cell, scene.n);
  return { ...scene, tiles, crossed: [], fingers: [], faulty: [] };
}

/** The same once the moves are made, with each place where the finger may be. */
export function sceneOfMoves(trace: Trace, turn: number): Scene {
  return { ...beforeRemoval(sceneOf(trace, turn)), fingers: fingersIn(trace, turn) };
}

export function chessboard(cell: number, n: number) {
  return PALETTE.CHESSBOARD[colourOf(cell, n)];
}

/** Undefined where the cell is empty. */
export function numberShown(scene: Scene, cell: number): number | undefined {
  return scene.tiles[cell - 1] ? numberAt(scene, cell) : undefined;
}

export function numberAt({ numbers }: Scene, cell: number) {
  return numbers ? numbers[cell - 1] : cell;
}
