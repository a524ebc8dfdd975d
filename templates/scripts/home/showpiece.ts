// Tap a number of the square, and a line through it lights up and is added up.

import { keep, kept } from "../lib/address";
import { place, where } from "../lib/cells";
import { make } from "../lib/dom";
import { counting } from "../lib/numbers";
import { say } from "../lib/words";
import { Pictured } from "../solution/pictured";

const KINDS = ["row", "column", "diagonal", "anti-diagonal"] as const;
const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Kind = (typeof KINDS)[number];

interface Choice {
  cell: number;
  kind: Kind;
}

/** The line of this kind through a cell. Most cells lie on no diagonal, which gives none. */
function lineThrough({ cell, kind }: Choice, n: number): number[] {
  const [row, column] = place(cell, n);
  const line = counting(n * n, 1).filter((other) => {
    const [r, c] = place(other, n);
    if (kind === "row") return r === row;
    if (kind === "column") return c === column;
    return kind === "diagonal" ? r === c : r + c === n - 1;
  });
  return line.includes(cell) ? line : [];
}

export function addUpOnTap(figure: HTMLElement): void {
  const numbers = (figure.dataset.numbers ?? "").split(" ").map(Number);
  const n = Math.sqrt(numbers.length);
  const [board, caption] = figure.children as HTMLCollectionOf<HTMLElement>;
  const pictured = new Pictured(board, n);
  const middle = (n * n + 1) / 2;
  let choice = kept<Choice>("line");

  function show(chosen: Choice) {
    const line = lineThrough(chosen, n);
    const terms = line.map((cell) => numbers[cell - 1]);
    const sum = terms.reduce((total, term) => total + term);
    const name = chosen.kind.replace("anti-", "");
    pictured.veilAllBut(line);
    pictured.mark(chosen.cell);
    figure.classList.add("tapped");
    caption.replaceChildren(
      make("strong", {}, `${terms.join(" + ")} = ${sum}`),
      say("home.sum", { line: say(`home.${name}`, where(chosen.cell, n)) }),
    );
  }

  function choose(chosen: Choice) {
    choice = chosen;
    keep("line", choice);
    show(choice);
  }

  /** Each tap takes the next kind of line that passes through the cell. */
  function tap(cell: number) {
    const start = choice ? KINDS.indexOf(choice.kind) + 1 : 0;
    const inTurn = [...KINDS.slice(start), ...KINDS];
    const kind = inTurn.find((kind) => lineThrough({ cell, kind }, n).length) ?? "row";
    choose({ cell, kind });
  }

  function press(event: KeyboardEvent) {
    const cell = choice?.cell ?? middle;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const [down, right] = ARROWS[event.key];
      const [row, column] = place(cell, n);
      const next = ((row + down + n) % n) * n + ((column + right + n) % n) + 1;
      choose({ cell: next, kind: down ? "row" : "column" });
    } else if (event.key === "Enter" || event.key === " ") {
      tap(cell);
    } else {
      return;
    }
    event.preventDefault();
  }

  pictured.onTap(tap);
  board.addEventListener("keydown", press);
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.setAttribute("aria-label", say("home.board"));
  if (choice) show(choice);
  else pictured.mark(middle);
}
