// The pictures, and where a finger can go among them.

import { type Fingers, waysFrom } from "../../board/trace";
import { Search } from "./reach";

export interface Reach {
  /** Where the finger may be after exactly these moves, in rising order. */
  places: number[];
  /** The same, in the trace's small form. */
  fingers: Fingers;
}

/** A turn later than any that has been played, so that it sees the board as it is now. */
const NOW = Number.MAX_SAFE_INTEGER;

export function rising(pictures: Iterable<number>): number[] {
  return [...pictures].sort((one, other) => one - other);
}

export class Board {
  /** For each picture, the turn that removed it, or 0. */
  readonly at: number[];

  constructor(readonly n: number) {
    this.at = Array(n * n).fill(0);
  }

  remove(pictures: number[], turn: number): void {
    for (const picture of pictures) this.at[picture - 1] = turn;
  }

  remaining(): number[] {
    return this.at.flatMap((turn, index) => (turn ? [] : [index + 1]));
  }

  /** The neighbours that remain. */
  beside(picture: number): number[] {
    return waysFrom(this, picture, NOW);
  }

  /** Move fingers from any places of one colour, by any number of moves. None may be stranded. */
  after(moves: number, starts: number[]): Reach {
    const search = new Search(this, starts);
    search.move(NOW, moves);
    return { places: rising(search.places), fingers: search.fingersIn(NOW, search.colour) };
  }
}
