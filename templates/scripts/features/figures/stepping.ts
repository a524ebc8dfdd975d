// A step figure gets buttons that step it where it stands.

import { drawInto } from "../../board/draw";
import { legendOf, marksIn } from "../../board/legend";
import { wholeOf } from "../../board/lens";
import { Reader } from "../../board/reader";
import { numberShown } from "../../board/scene";
import { frameOf } from "../../board/shapes";
import { iconButton, make, setUsable } from "../../lib/dom";
import {
  attemptFragment,
  type Position,
  readAttempt,
  readPosition,
  stepFragment,
} from "../../lib/fragments";
import { say } from "../../lib/words";
import { after, before, counterAt, isEnd, sceneAt, settled } from "../../player/story";
import type { Puzzle } from "../../rules/puzzle";
import { drive, ICONS, storyBehind } from "./controls";

export function stepInPlace(figure: HTMLElement, puzzle: Puzzle): void {
  const story = storyBehind(figure, puzzle);
  const picture = figure.querySelector(".picture");
  const ownCaption = figure.lastElementChild;
  const home = readPosition(figure.dataset.step ?? "");
  if (!story || !picture || !ownCaption || !home) return;
  const { trace } = story;
  let position = home;

  // A figure may stand inside a sentence, so it is made of spans.
  const board = make("span", { class: "picture stepped-board" });
  const legend = make("span", { class: "stepped-legend" });
  let scene = sceneAt(trace, home);
  const reader = new Reader(board, {
    n: () => trace.n,
    frame: () => frameOf(scene, wholeOf(trace.n)),
    numberIn: (cell) => numberShown(scene, cell),
  });
  reader.takeKeys(say("player.board", { n: trace.n }));
  const caption = make("span", { class: "stepped-caption", "aria-live": "polite" });
  const counter = make("span", { class: "count" });
  const back = iconButton(say("player.back"), ICONS.back, () => go(before(trace, position)));
  const forward = iconButton(say("player.forward"), ICONS.forward, () => {
    if (!isEnd(trace, position)) go(after(trace, position));
  });
  const reset = iconButton(say("live.reset"), ICONS.reset, () => {
    forward.focus();
    go(home);
  });
  reset.classList.add("reset");
  const stepper = make("span", { class: "stepper" }, back, counter, forward, reset);
  stepper.addEventListener("keydown", (event) => {
    const pressed = { ArrowLeft: back, ArrowRight: forward }[event.key];
    if (!pressed || event.altKey || event.metaKey) return;
    event.preventDefault();
    pressed.focus();
    pressed.click();
  });
  const ownLink = ownCaption.querySelector<HTMLAnchorElement>("a[style]:last-child");

  // The author's picture and caption stay, for their own step and for paper.
  // The legend changes its length, so it follows the buttons, which must keep still.
  ownCaption.append(make("span", { class: "own" }, ...ownCaption.childNodes), caption);
  const ownLegend = make("span", { class: "own" }, ...figure.querySelectorAll(".sitegen-legend"));
  figure.prepend(make("span", { class: "own" }, picture), board, stepper, ownLegend, legend);

  const set = drive(figure, { at: home }, ({ at }) => {
    position = settled(trace, at);
    counter.textContent = `${position.step} / ${trace.steps.length}`;
    setUsable(back, position.step > 0);
    setUsable(forward, !isEnd(trace, position));
    const isAway = stepFragment(position) !== stepFragment(home);
    figure.classList.toggle("away", isAway);
    caption.replaceChildren();
    if (!isAway) return;
    scene = sceneAt(trace, position);
    drawInto(board, scene);
    reader.show(0);
    legend.replaceChildren(legendOf(marksIn(scene)));
    const spoken = make("span", { class: "offscreen" }, `${counterAt(story, position.step)} `);
    caption.append(spoken, story.caption(position));
    if (ownLink) caption.append(" ", linkAt(ownLink, position));
  });
  const go = (at: Position) => set({ at });
}

/** A link like the figure's own, to a steps page or to the checker, at another position. */
function linkAt(own: HTMLAnchorElement, position: Position): HTMLAnchorElement {
  const link = own.cloneNode(true) as HTMLAnchorElement;
  const attempt = readAttempt(own.hash);
  const isAttempt = attempt !== null && typeof attempt === "object";
  link.hash = isAttempt ? attemptFragment({ ...attempt, position }) : stepFragment(position);
  return link;
}
