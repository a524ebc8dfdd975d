// The pictures, and where a finger can go among them. Where Python shifts bits, this searches
// breadth first: a finger can end on any picture of the right colour within K moves, since it
// can rock back and forth to use up the rest.

import { type Fingers, waysFrom } from "../../board/trace";
import { colourOf } from "../../lib/cells";

export interface Reach {
  /** Where the finger may be after exactly these moves, in rising order. */
  places: number[];
  /** The same, in the trace's small form. */
  fingers: Fingers;
  /** At index p, 1 if a finger can get to picture p within the moves. */
  touched: Uint8Array;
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
    return waysFrom(this, picture, Infinity);
  }

  /** Move every finger at once. They start on one colour, and none may be stranded. */
  after(moves: number, starts: number[]): Reach {
    const { n } = this;
    const touched = this.within(moves, starts);
    const colour = (colourOf(starts[0], n) + moves) % 2;
    const places = [];
    const unreached = Array(((n * n) >> 2) + 1).fill(0);
    for (let picture = 1; picture <= n * n; picture++) {
      if (this.at[picture - 1] || colourOf(picture, n) !== colour) continue;
      if (touched[picture]) places.push(picture);
      else unreached[picture >> 2] |= 1 << (picture & 3);
    }
    const digits = unreached.map((digit) => digit.toString(16)).reverse();
    return { places, fingers: [colour, digits.join("").replace(/^0+(?=.)/, "")], touched };
  }

  private within(moves: number, starts: number[]): Uint8Array {
    const touched = new Uint8Array(this.n ** 2 + 1);
    for (const picture of starts) touched[picture] = 1;
    let frontier = starts;
    for (let move = 0; move < moves && frontier.length; move++) {
      const further = [];
      for (const from of frontier) {
        for (const to of this.beside(from)) {
          if (!touched[to]) further.push(to);
          touched[to] = 1;
        }
      }
      frontier = further;
    }
    return touched;
  }
}
