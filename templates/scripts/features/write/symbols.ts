// A row of keys under the program, for what a phone's keyboard hides or lacks.

import { button } from "../../lib/dom";
import { say } from "../../lib/words";
import type { CodeBox, Command } from "./code-box";

const COMMANDS: Record<Command, string> = { indent: "⇥", outdent: "⇤", undo: "↶" };
/** The most needed first, since the row scrolls. */
const SYMBOLS = `()[]=:;{}+-*/%<>!&|,"'#_\\`;

export function offerSymbols(row: HTMLElement, box: CodeBox): void {
  for (const [command, sign] of Object.entries(COMMANDS)) {
    const key = button(sign, () => box.obey(command as Command));
    key.setAttribute("aria-label", say(`write.${command}`));
    row.append(key);
  }
  row.append(...[...SYMBOLS].map((symbol) => button(symbol, () => box.type(symbol))));
  // A keyboard that has Tab has the symbols too, so it passes the row as one.
  for (const key of [...row.children].slice(1)) key.setAttribute("tabindex", "-1");
  // The box keeps the focus, and so a phone keeps its keyboard up.
  row.addEventListener("mousedown", (event) => event.preventDefault());
}
