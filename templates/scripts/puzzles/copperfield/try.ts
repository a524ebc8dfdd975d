// Play the trick: the reader is the spectator, and the magician follows the real plan.

import { beforeRemoval, sceneOf } from "../../board/scene";
import { blanks, printAsSheet, storedAs, TryPanel } from "../../features/try/panel";
import { place } from "../../lib/cells";
import { onChangeElsewhere, recall, remember } from "../../lib/device";
import { make } from "../../lib/dom";
import { counting } from "../../lib/numbers";
import { say, together } from "../../lib/words";
import { cellsOfStep, type Trace, waysFrom } from "../../rules/trace";

const LARGEST_WITH_LINES = 6; // past this the board needs the whole sheet

interface Whereabouts {
  turn: number;
  /** Moves made in this turn. */
  moved: number;
  finger: number;
  cameFrom?: number;
}

const START: Whereabouts = { turn: 1, moved: 0, finger: 1 };

export function playTheTrick(trace: Trace): HTMLElement {
  const { n, steps } = trace;
  const labels = { board: say("copperfield.try.how"), help: say("copperfield.try.wander") };
  const restart = () => advanceTo(START);
  const panel = new TryPanel(labels, { tap, arrow, enter: wander, help: wander, restart });
  let now = START;

  const isOver = () => now.turn > steps.length;
  const ways = ({ finger, turn }: Whereabouts) => waysFrom(trace, finger, turn);
  const movesLeft = ({ turn, moved }: Whereabouts) => (steps[turn - 1].moves ?? 0) - moved;

  function afterMove(before: Whereabouts, finger: number): Whereabouts {
    const { turn, moved, finger: cameFrom } = before;
    if (movesLeft(before) > 1) return { turn, moved: moved + 1, finger, cameFrom };
    return { turn: turn + 1, moved: 0, finger, cameFrom };
  }

  function prompt(): string {
    const { turn, finger } = now;
    if (isOver()) return say("copperfield.try.caught", { picture: finger });
    return say("copperfield.try.prompt", { turn, turns: steps.length, count: movesLeft(now) });
  }

  function news(): string {
    const { turn, moved, finger: picture } = now;
    if (moved) return say("copperfield.try.at", { picture });
    if (turn === 1) return say("copperfield.try.first");
    const count = cellsOfStep(trace, turn - 1).length;
    const removed = say("copperfield.try.removed", { picture, count });
    return isOver() ? together([removed, say("copperfield.try.always")]) : removed;
  }

  function advanceTo(next: Whereabouts) {
    now = next;
    remember(storedAs(), now);
    const { turn, moved, finger, cameFrom } = now;
    // What has just been removed stays in sight until the finger moves on.
    const scene = moved ? beforeRemoval(sceneOf(trace, turn)) : sceneOf(trace, turn - 1);
    const route = cameFrom ? [cameFrom, finger] : [];
    const circled = isOver() ? [] : ways(now);
    panel.viewer.show({ ...scene, fingers: circled, spectator: finger, focus: finger, route });
    panel.tell(prompt(), news(), isOver() ? "finished" : "playing");
  }

  function tap(picture: number) {
    // A tap on the finger itself is an accident, so it counts as no wrong move.
    if (isOver() || picture === now.finger) return;
    const pictures = ways(now);
    if (pictures.includes(picture)) return advanceTo(afterMove(now, picture));
    advanceTo(now); // which brings the lens back to the finger
    panel.tell(prompt(), say("copperfield.try.illegal", { pictures }), "mistake");
  }

  function wander() {
    if (isOver()) return;
    let next = now;
    while (next.turn === now.turn) {
      const pictures = ways(next);
      next = afterMove(next, pictures[Math.floor(Math.random() * pictures.length)]);
    }
    advanceTo(next);
  }

  function arrow(down: number, right: number) {
    const column = place(now.finger, n)[1] + right;
    tap(column >= 0 && column < n ? now.finger + down * n + right : 0);
  }

  const resume = () => advanceTo(recall<Whereabouts>(storedAs()) ?? START);
  resume();
  onChangeElsewhere(storedAs(), resume);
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
