// A run's answer, with the moment that printed each part of it.

import { NUMBER } from "../../rules/answers";
import type { Entry } from "./log";

export interface Word {
  text: string;
  /** Of its first character, in the whole answer. */
  offset: number;
}

export class Printout {
  /** The words of each line, blank ones included. */
  readonly lines: Word[][] = [];
  /** How many characters were printed by the end of each moment. */
  private readonly ends: number[];

  /** `text` goes on past the entries if the recording was ended early. */
  constructor(
    readonly text: string,
    entries: Entry[],
  ) {
    let end = 0;
    this.ends = entries.map(({ printed }) => (end += printed.length));
    let start = 0;
    for (const line of text.split("\n")) {
      const words = [...line.matchAll(/[^ \t\r]+/g)];
      this.lines.push(words.map((word) => ({ text: word[0], offset: start + word.index })));
      start += line.length + 1;
    }
  }

  /** The lines that are not blank. */
  get rows(): Word[][] {
    return this.lines.filter((words) => words.length);
  }

  lengthAt(moment: number): number {
    return this.ends[moment];
  }

  /** Of a word that is no number, the part that its first stray character was printed with. */
  strayPartOf({ text, offset }: Word): Word {
    const moment = this.momentOf(offset + text.search(/\D/));
    if (NUMBER.test(text) || moment === undefined) return { text, offset };
    const start = Math.max(offset, this.ends[moment - 1] ?? 0);
    return { text: text.slice(start - offset, this.ends[moment] - offset), offset: start };
  }

  /** The moment that printed a character, if it was recorded. */
  momentOf(offset: number): number | undefined {
    let [low, high] = [0, this.ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] > offset) high = middle;
      else low = middle + 1;
    }
    return offset >= 0 && low < this.ends.length ? low : undefined;
  }
}
