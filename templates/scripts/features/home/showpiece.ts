// Tap a number of the square, and a line through it lights up and is added up.

import { cellAt, frameOfSvg } from "../../board/lens";
import { UNIT } from "../../board/style";
import { keep, kept } from "../../lib/address";
import { LINE_KINDS, type LineKind, linesOf, place, where } from "../../lib/cells";
import { make } from "../../lib/dom";
import { onKeys } from "../../lib/input";
import { counting } from "../../lib/numbers";
import { say } from "../../lib/words";

interface Tapped {
  cell: number;
  kind: LineKind;
}

/** The line of this kind through a cell. Most cells lie on no diagonal, which gives none. */
function lineThrough({ cell, kind }: Tapped, n: number): number[] {
  return linesOf(n).find((line) => line.kind === kind && line.cells.includes(cell))?.cells ?? [];
}

export function addUpOnTap(figure: HTMLElement): void {
  const numbers = (figure.dataset.numbers ?? "").split(" ").map(Number);
  const n = Math.sqrt(numbers.length);
  const [board, caption] = figure.children as HTMLCollectionOf<HTMLElement>;
  const picture = board.firstElementChild as SVGSVGElement;
  const middle = (n * n + 1) / 2;
  let choice = kept<Tapped>("line");

  function mark(picked: number, veiled: number[] = []) {
    const square = (cell: number, name: string) => {
      const [row, column] = place(cell, n);
      return `<rect class="${name}" x="${column * UNIT}" y="${row * UNIT}" width="${UNIT}" height="${UNIT}"/>`;
    };
    for (const old of picture.querySelectorAll("rect")) old.remove();
    const squares = [...veiled.map((cell) => square(cell, "veil")), square(picked, "picked")];
    picture.insertAdjacentHTML("beforeend", squares.join(""));
  }

  function show(chosen: Tapped) {
    const line = lineThrough(chosen, n);
    const terms = line.map((cell) => numbers[cell - 1]);
    const sum = terms.reduce((total, term) => total + term);
    const name = chosen.kind.replace("anti-", "");
    mark(
      chosen.cell,
      counting(n * n, 1).filter((cell) => !line.includes(cell)),
    );
    figure.classList.add("tapped");
    caption.replaceChildren(
      make("strong", {}, `${terms.join(" + ")} = ${sum}`),
      say("home.sum", { line: say(`home.${name}`, where(chosen.cell, n)) }),
    );
  }

  function choose(chosen: Tapped) {
    choice = chosen;
    keep("line", choice);
    show(choice);
  }

  /** Each tap takes the next kind of line that passes through the cell. */
  function tap(cell: number) {
    const start = choice ? LINE_KINDS.indexOf(choice.kind) + 1 : 0;
    const inTurn = [...LINE_KINDS.slice(start), ...LINE_KINDS];
    const kind = inTurn.find((kind) => lineThrough({ cell, kind }, n).length) ?? "row";
    choose({ cell, kind });
  }

  function arrow(down: number, right: number) {
    const [row, column] = place(choice?.cell ?? middle, n);
    const cell = ((row + down + n) % n) * n + ((column + right + n) % n) + 1;
    choose({ cell, kind: down ? "row" : "column" });
  }

  picture.addEventListener("click", (event) => {
    const cell = cellAt(event, picture, frameOfSvg(picture), n);
    if (cell) tap(cell);
  });
  onKeys(board, arrow, () => tap(choice?.cell ?? middle));
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.setAttribute("aria-label", say("home.board"));
  if (choice) show(choice);
  else mark(middle);
}
