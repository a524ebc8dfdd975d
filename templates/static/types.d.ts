// The data that Python hands to the scripts. Cells count from 1, row by row.

type Move = [cell: number, down: number, right: number];
type Point = [x: number, y: number];

/** One turn of a walk: follow `route`, then rock to `beside` and back until the moves end. */
interface Leg {
  moves: number;
  route: number[];
  beside: number;
}

interface Step {
  move?: Move;
  blocked?: number;
  rule?: number;
  moves?: number;
  /** On every remaining cell of the colour, except those whose bit is set in the hex number. */
  fingers?: [colour: number, unreached: string];
  leg?: Leg;
  faulty?: number[];
}

interface Trace {
  n: number;
  fills: boolean;
  /** Null when each cell shows its own number. */
  numbers: number[] | null;
  /** For each cell, the step that changes it, or 0. */
  at: number[];
  sums: number[];
  steps: Step[];
}

interface Scene {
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

/** The square part of a board that is drawn. Rows and columns count from 0. */
interface Lens {
  top: number;
  left: number;
  size: number;
}

type Values = Record<string, string | number | number[] | undefined>;

interface Fault {
  name: string;
  why: string[];
  line?: number;
  turn?: number;
  picture?: number;
  cells?: number[];
  walk?: Leg[];
}

interface Review {
  fault?: Fault;
  praise?: string[];
  trace?: Trace;
  captions?: string[];
}

interface Judged {
  fault: string | null;
  turn: number | null;
  message: string;
  told: string[];
  trace: Trace | null;
  captions: string[];
}

declare const TRACE: Trace;
declare const JUDGED: Judged;
declare const WORDS: Record<string, string>;
declare const PALETTE: Record<"INK" | "PAPER" | "LABEL" | "GRID" | "ALERT" | "FINGER", string> &
  Record<"CHESSBOARD" | "REMOVED" | "RAMP" | "PALE_RAMP", string[]>;
