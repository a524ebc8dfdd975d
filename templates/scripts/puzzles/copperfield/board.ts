// The pictures, and where a finger can go among them.

import { colourOf } from "../../lib/cells";
import { isThereIn, type Leg, waysFrom } from "../../rules/trace";

/** A turn later than any that has been played, so that it sees the board as it is now. */
const NOW = Number.MAX_SAFE_INTEGER;

export function rising(pictures: Iterable<number>): number[] {
  return [...pictures].sort((one, other) => one - other);
}

export class Board {
  /** For each picture, the turn that removed it, or 0. */
  readonly at: number[];
  left: number;

  constructor(readonly n: number) {
    this.at = Array(n * n).fill(0);
    this.left = n * n;
  }

  remove(pictures: number[], turn: number): void {
    for (const picture of pictures) this.at[picture - 1] = turn;
    this.left -= pictures.length;
  }

  remaining(): number[] {
    return this.at.flatMap((turn, index) => (turn ? [] : [index + 1]));
  }

  /** The neighbours that remain. */
  beside(picture: number): number[] {
    return waysFrom(this, picture, NOW);
  }

  /** Where fingers may be after any number of moves. They start on one colour, and none stranded. */
  after(moves: number, starts: number[]): number[] {
    const reach = new Reach(this, starts);
    reach.move(NOW, moves);
    return rising(reach.places);
  }
}

/**
 * Where the finger may be, for every possible spectator at once.
 *
 * A finger can rock to a neighbour and back, so a picture that it has once reached stays within
 * its reach. It may be on each reached picture of the colour that its moves add up to. One
 * breadth-first search therefore serves the whole plan: each turn carries it on for K more moves.
 */
export class Reach {
  /** Of the picture under the finger. */
  colour: number;
  /** At index p, the turn that first reached picture p. */
  readonly reachedIn: number[];
  /** The reached pictures that remain, by colour. */
  private readonly remaining = [new Set<number>(), new Set<number>()];
  /** First reached by the latest move. */
  private frontier: number[];

  /** The fingers start on one colour. */
  constructor(
    readonly board: Board,
    starts: number[],
  ) {
    this.colour = colourOf(starts[0], board.n);
    this.reachedIn = Array(board.n ** 2 + 1).fill(Infinity);
    for (const picture of starts) this.reachedIn[picture] = 0;
    this.remaining[this.colour] = new Set(starts);
    this.frontier = starts;
  }

  /** Where the finger may be now. */
  get places(): Set<number> {
    return this.remaining[this.colour];
  }

  /** Where it may have been one move ago. */
  get passed(): Set<number> {
    return this.remaining[1 - this.colour];
  }

  /** Play the next turn's moves. No finger may be stranded. */
  move(turn: number, moves: number): void {
    for (let move = 1; move <= moves && this.frontier.length; move++) {
      const further = [];
      for (const from of this.frontier) {
        for (const to of waysFrom(this.board, from, turn)) {
          if (this.reachedIn[to] <= turn) continue;
          this.reachedIn[to] = turn;
          this.remaining[(this.colour + move) % 2].add(to);
          further.push(to);
        }
      }
      this.frontier = further;
    }
    this.colour = (this.colour + moves) % 2;
  }

  /** The pictures of a colour that were there in a turn and out of reach, as `Fingers` has them. */
  beyond(turn: number, colour: number): string {
    const { n } = this.board;
    const digits = new Uint8Array(((n * n) >> 2) + 1);
    for (let row = 0; row < n; row++) {
      for (let picture = row * n + 1 + ((row + colour) % 2); picture <= row * n + n; picture += 2) {
        if (this.reachedIn[picture] > turn && isThereIn(this.board, picture, turn)) {
          digits[picture >> 2] |= 1 << (picture & 3);
        }
      }
    }
    const codes = digits.reverse().map((digit) => "0123456789abcdef".charCodeAt(digit));
    return new TextDecoder().decode(codes).replace(/^0+(?=.)/, "");
  }
}

/** One real walk that ends on `picture`, found backwards from its last turn. */
export function walkTo(picture: number, turns: { moves: number }[], reach: Reach): Leg[] {
  const legs: Leg[] = [];
  let end = picture;
  for (let turn = turns.length; turn >= 1; turn--) {
    const { moves } = turns[turn - 1];
    const route = nearestRoute(end, turn, (colourOf(end, reach.board.n) + moves) % 2, reach);
    legs.push({ moves, route, beside: route.at(-2) ?? waysFrom(reach.board, end, turn)[0] });
    end = route[0];
  }
  return legs.reverse();
}

/** The shortest way to `end` from where the finger, on `colour`, may have begun the turn. */
function nearestRoute(end: number, turn: number, colour: number, { board, reachedIn }: Reach) {
  const towardsEnd = new Map([[end, end]]);
  let picture = end;
  // A Map's iterator also visits what is added meanwhile, which makes it a queue.
  for (picture of towardsEnd.keys()) {
    if (reachedIn[picture] < turn && colourOf(picture, board.n) === colour) break;
    for (const way of waysFrom(board, picture, turn)) {
      if (!towardsEnd.has(way)) towardsEnd.set(way, picture);
    }
  }
  const route = [picture];
  while (picture !== end) {
    picture = towardsEnd.get(picture) ?? end;
    route.push(picture);
  }
  return route;
}
