// Play the trick: the reader is the spectator, and the magician follows the real plan.

import { beforeRemoval, sceneOf } from "../../board/scene";
import { cellsOfStep, type Trace, waysFrom } from "../../board/trace";
import { Viewer } from "../../board/viewer";
import { place } from "../../lib/cells";
import { button, make } from "../../lib/dom";
import { say, together } from "../../lib/words";
import { exerciseLayout } from "../try";

export function playTheTrick(trace: Trace): HTMLElement {
  const { n, steps } = trace;
  const viewer = new Viewer(n);
  const prompt = make("strong", { class: "counter" });
  const reply = make("span", { class: "caption" });
  let [turn, finger, movesLeft] = [1, 1, 0];
  let route: number[] = [];

  const isOver = () => turn > steps.length;
  const ways = () => waysFrom(trace, finger, turn);

  function show(text: string) {
    // What has just been removed stays in sight until the finger moves on.
    const justRemoved = turn > 1 && (isOver() || movesLeft === steps[turn - 1].moves);
    const scene = justRemoved ? sceneOf(trace, turn - 1) : beforeRemoval(sceneOf(trace, turn));
    viewer.show({
      ...scene,
      fingers: [],
      spectator: finger,
      focus: finger,
      route: route.slice(-2),
    });
    prompt.textContent = isOver()
      ? say("copperfield.try.caught", { picture: finger })
      : say("copperfield.try.prompt", { turn, turns: steps.length, count: movesLeft });
    reply.textContent = text;
    wanderButton.setAttribute("aria-disabled", `${isOver()}`);
  }

  function walk(picture: number) {
    route.push(picture);
    finger = picture;
    movesLeft--;
  }

  function report() {
    if (movesLeft) return show(say("copperfield.try.at", { picture: finger }));
    const removed = say("copperfield.try.removed", {
      picture: finger,
      count: cellsOfStep(trace, turn).length,
    });
    turn++;
    movesLeft = steps[turn - 1]?.moves ?? 0;
    show(isOver() ? together([removed, say("copperfield.try.always")]) : removed);
  }

  function tap(picture: number) {
    if (isOver()) return;
    if (!ways().includes(picture))
      return show(say("copperfield.try.illegal", { pictures: ways() }));
    walk(picture);
    report();
  }

  function wander() {
    if (isOver()) return;
    viewer.follows.checked = true;
    while (movesLeft) walk(ways()[Math.floor(Math.random() * ways().length)]);
    report();
  }

  function restart() {
    [turn, finger, movesLeft, route] = [1, 1, steps[0].moves ?? 0, [1]];
    show(say("copperfield.try.how"));
  }

  function arrow(down: number, right: number) {
    const column = place(finger, n)[1] + right;
    tap(column >= 0 && column < n ? finger + down * n + right : 0);
  }

  const wanderButton = button(say("copperfield.try.wander"), wander, "primary");
  viewer.listen(say("copperfield.try.how"), { tap, arrow, enter: wander });
  restart();
  return exerciseLayout(
    viewer,
    [prompt, reply],
    [wanderButton, button(say("steps.restart"), restart)],
  );
}
