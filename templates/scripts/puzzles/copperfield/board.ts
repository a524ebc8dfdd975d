// The pictures, and where a finger can go among them.

import { waysFrom } from "../../rules/trace";
import { Reach } from "./reach";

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
