// A steps page: ties the player to the address, the program, sharing, the try and the list.

import { ProgramPanel } from "../features/listing/panel";
import { SharePanel } from "../features/share/panel";
import { solutionSubject } from "../features/share/subjects";
import { captionOf, foldList } from "../features/steps/list";
import { Stage } from "../features/steps/stage";
import * as address from "../lib/address";
import { handed } from "../lib/data";
import { find } from "../lib/dom";
import { readStep, stepFragment, TRY } from "../lib/fragments";
import { Player } from "../player/player";
import { START, storyAbout } from "../player/story";
import { puzzleNamed } from "../puzzles/index";
import { STEPS_PARTS } from "../puzzles/steps";
import type { Trace } from "../rules/trace";
import { PUZZLE, scrollToTopOf, startPage } from "../shell/page";
import { nextAfter } from "../shell/path";
import "../shell/exhibit.css";

startPage(() => {
  const trace = handed<Trace>("TRACE");
  const puzzle = puzzleNamed(PUZZLE);
  const { tryIt, acts } = STEPS_PARTS[PUZZLE];
  const story = storyAbout(puzzle, trace, captionOf);
  const stage = new Stage((mode) => open(mode === "play" ? TRY : stepFragment(player.position)));
  const player = new Player(story);
  player.beside.append(nextAfter("watch"));
  stage.element.prepend(player.element);

  const share = new SharePanel(find("#share"));
  const subject = solutionSubject(story, share.element, puzzle);
  const { listing } = stage.element.dataset;
  const isProgramWanted = !address.isEmbedded() || address.inQuery("code") !== null;
  const program =
    listing && isProgramWanted ? new ProgramPanel(player, listing, acts, offerToShare) : undefined;

  function offerToShare() {
    if (player.element.hidden) share.hide();
    else share.show(subject, player.position, program?.shown);
  }

  player.onStep((position, byReader) => {
    offerToShare();
    if (byReader) address.write(stepFragment(position));
  });

  function showTry(ownTry: HTMLElement) {
    player.pause();
    player.element.hidden = true;
    share.hide();
    stage.show("play");
    if (!ownTry.firstChild) ownTry.append(tryIt(trace, captionOf));
    // In a frame, taking the focus would take the keys from the author's page.
    if (top === self) ownTry.focus({ preventScroll: true });
  }

  function arrive() {
    const fragment = address.fragment();
    const asked = readStep(fragment);
    if (fragment === TRY) {
      showTry(stage.ownTry);
    } else {
      player.element.hidden = false;
      stage.show("watch");
      player.show(asked ?? START);
      if (asked) address.write(stepFragment(player.position));
    }
    if (asked || fragment === TRY || scrollY === 0) scrollToTopOf(stage.element);
  }

  /** As a link would, but with all that the reader has set. */
  function open(fragment: string) {
    if (fragment !== address.fragment()) address.push(fragment);
    arrive();
  }

  address.onArrival(arrive);
  // Once the reader has marked another cell or stepped on, that is kept and comes first.
  const cell = Number(address.inQuery("cell"));
  if (address.kept("cell") === undefined && trace.at[cell - 1] !== undefined) player.mark(cell);
  foldList(open);
});
