// A steps page: ties the player to the address, the program, sharing, the exercise and the list.

import type { Trace } from "../board/trace";
import * as address from "../lib/address";
import { handed } from "../lib/data";
import { button, find, make } from "../lib/dom";
import { type Position, readStep, stepFragment, TRY } from "../lib/fragments";
import { unpackNoscript } from "../lib/noscript";
import { PUZZLE, scrollToTopOf, startPage } from "../lib/page";
import { say } from "../lib/words";
import { showProgramBeside } from "../listing/panel";
import { Player } from "../player/player";
import { START, storyAbout } from "../player/story";
import { puzzleNamed } from "../puzzles/index";
import { SharePanel } from "../share/panel";
import { solutionSubject } from "../share/subjects";
import "./steps.css";

startPage(() => {
  const trace = handed<Trace>("TRACE");
  const caption = (step: number) => find(`#step-${step}`).firstChild?.textContent ?? "";
  const puzzle = puzzleNamed(PUZZLE);
  const story = storyAbout(puzzle, trace, caption);
  const stage = find("#player");
  const player = new Player(story);
  stage.prepend(player.element);
  const share = new SharePanel(find("#share"));
  const subject = solutionSubject(story, share.element);
  const { listing } = stage.dataset;
  if (listing) showProgramBeside(player, listing, (isOpen) => share.offerProgram(isOpen));

  player.onStep((position, byReader) => {
    share.show(subject, position.step);
    if (byReader) address.write(stepFragment(position));
  });

  const exercise = document.getElementById("try");
  const tabs = exercise && {
    watch: button(say("steps.watch"), () => {
      setTrying(false);
      player.go(player.position);
    }),
    try: button(say(`${PUZZLE}.try.title`), () => {
      address.write(TRY);
      setTrying(true);
      if (top === self) exercise.scrollIntoView({ block: "nearest" });
    }),
  };
  if (tabs) find("#modes").append(tabs.watch, tabs.try);
  // A link to #try focuses the section, and the keys belong to its board.
  exercise?.addEventListener("focus", () => find("#try .board").focus({ preventScroll: true }));

  function setTrying(trying: boolean) {
    if (!exercise || !tabs) return;
    player.element.hidden = trying;
    exercise.hidden = !trying;
    tabs.watch.setAttribute("aria-pressed", `${!trying}`);
    tabs.try.setAttribute("aria-pressed", `${trying}`);
    for (const link of document.querySelectorAll<HTMLAnchorElement>(
      ".switches [href*='/steps/']",
    )) {
      link.hash = trying ? TRY : "";
    }
    if (!trying) return;
    player.pause();
    share.hide();
    if (!exercise.firstChild) exercise.append(puzzle.tryIt(trace, caption));
    // In a frame, taking the focus would take the keys from the author's page.
    if (top === self) exercise.focus({ preventScroll: true });
  }
  // An embedded page shows only the stage.
  if (exercise) player.element.after(exercise);

  function openStep(asked: Position) {
    setTrying(false);
    player.show(asked);
    address.write(stepFragment(player.position));
    scrollToTopOf(stage);
  }

  address.onArrival(() => {
    const fragment = address.fragment();
    const asked = readStep(fragment);
    if (asked) {
      openStep(asked);
    } else if (fragment === TRY && exercise) {
      setTrying(true);
      scrollToTopOf(stage);
    } else {
      setTrying(false);
      player.show(START);
      // On a phone that lies on its side, the header alone takes half the screen.
      if (!fragment && matchMedia("(max-height: 30rem)").matches) scrollToTopOf(stage);
    }
  });
  foldAway(find("#steps"), openStep);
});

/** The player stands in for the list of steps until that is asked for, or printed. */
function foldAway(list: HTMLElement, openStep: (position: Position) => void): void {
  const toggle = button(say("steps.show-all"), () => {
    unpackNoscript(list);
    const isShown = list.classList.toggle("shown");
    toggle.setAttribute("aria-expanded", `${isShown}`);
  });
  toggle.setAttribute("aria-expanded", "false");
  list.before(make("p", { class: "show-all" }, toggle));
  addEventListener("beforeprint", () => unpackNoscript(list));
  // Left to itself, the browser would scroll to the list's own entry.
  list.addEventListener("click", (event) => {
    const link = event.target;
    const position = link instanceof HTMLAnchorElement && readStep(link.hash);
    if (!position || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    address.push(stepFragment(position));
    openStep(position);
  });
}
