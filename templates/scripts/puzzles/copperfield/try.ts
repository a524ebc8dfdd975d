// Play the trick: the reader is the spectator, and the magician follows the real plan.

import { beforeRemoval, sceneOf } from "../../board/scene";
import { cellsOfStep, type Trace, waysFrom } from "../../board/trace";
import { Viewer } from "../../board/viewer";
import { keep } from "../../lib/address";
import { place } from "../../lib/cells";
import { button, make } from "../../lib/dom";
import { counting } from "../../lib/numbers";
import { say, together } from "../../lib/words";
import { onReturn, PROGRESS, TryPanel } from "../../try/panel";
import { blanks, printAsSheet } from "../../try/sheet";

const LARGEST_WITH_LINES = 6; // past this the board needs the whole sheet

interface Game {
  turn: number;
  /** Moves made in this turn. */
  moved: number;
  finger: number;
  cameFrom?: number;
}

const START: Game = { turn: 1, moved: 0, finger: 1 };

export function playTheTrick(trace: Trace): HTMLElement {
  const { n, steps } = trace;
  const viewer = new Viewer(n);
  const wanderButton = button(say("copperfield.try.wander"), wander, "primary");
  const restartButton = button(say("steps.restart"), () => advanceTo(START));
  const panel = new TryPanel(viewer, [wanderButton, restartButton]);
  let game = START;

  const isOver = () => game.turn > steps.length;
  const ways = ({ finger, turn }: Game) => waysFrom(trace, finger, turn);
  const movesLeft = ({ turn, moved }: Game) => (steps[turn - 1].moves ?? 0) - moved;

  function afterMove(before: Game, finger: number): Game {
    const { turn, moved, finger: cameFrom } = before;
    if (movesLeft(before) > 1) return { turn, moved: moved + 1, finger, cameFrom };
    return { turn: turn + 1, moved: 0, finger, cameFrom };
  }

  function prompt(): string {
    const { turn, finger } = game;
    if (isOver()) return say("copperfield.try.caught", { picture: finger });
    return say("copperfield.try.prompt", { turn, turns: steps.length, count: movesLeft(game) });
  }

  function news(): string {
    const { turn, moved, finger: picture } = game;
    if (moved) return say("copperfield.try.at", { picture });
    if (turn === 1) return say("copperfield.try.how");
    const count = cellsOfStep(trace, turn - 1).length;
    const removed = say("copperfield.try.removed", { picture, count });
    return isOver() ? together([removed, say("copperfield.try.always")]) : removed;
  }

  function resume(next: Game) {
    game = next;
    const { turn, moved, finger, cameFrom } = game;
    // What has just been removed stays in sight until the finger moves on.
    const scene = moved ? beforeRemoval(sceneOf(trace, turn)) : sceneOf(trace, turn - 1);
    const route = cameFrom ? [cameFrom, finger] : [];
    viewer.follows.checked = true;
    viewer.show({ ...scene, fingers: [], spectator: finger, focus: finger, route });
    panel.tell(prompt(), news());
    wanderButton.setAttribute("aria-disabled", `${isOver()}`);
  }

  function advanceTo(next: Game) {
    resume(next);
    keep(PROGRESS, game);
  }

  function tap(picture: number) {
    // To tap the finger itself is a slip of the hand, not a wrong move.
    if (isOver() || picture === game.finger) return;
    const pictures = ways(game);
    if (pictures.includes(picture)) return advanceTo(afterMove(game, picture));
    resume(game); // which brings the lens back to the finger
    panel.tell(prompt(), say("copperfield.try.illegal", { pictures }), true);
  }

  function wander() {
    if (isOver()) return;
    let next = game;
    while (next.turn === game.turn) {
      const pictures = ways(next);
      next = afterMove(next, pictures[Math.floor(Math.random() * pictures.length)]);
    }
    advanceTo(next);
  }

  function arrow(down: number, right: number) {
    const column = place(game.finger, n)[1] + right;
    tap(column >= 0 && column < n ? game.finger + down * n + right : 0);
  }

  panel.listen(say("copperfield.try.how"), { tap, arrow, enter: wander });
  resume(START);
  onReturn(resume);
  printAsSheet(panel.element, trace, sheetHeading(n), linesForAPlan(n));
  return panel.element;
}

/** Paper cannot play the magician, so there the reader does. */
function sheetHeading(n: number): HTMLElement[] {
  return [
    make("h1", {}, say("copperfield.attempt", { n })),
    make("p", {}, say("copperfield.start")),
    make("p", {}, say("sheet.plan", { n })),
  ];
}

function linesForAPlan(n: number): HTMLElement[] {
  const turns = n <= LARGEST_WITH_LINES ? counting(n + 1, 1) : [];
  return turns.map((turn) => blanks(say("sheet.moves", { turn }), say("sheet.removed")));
}
