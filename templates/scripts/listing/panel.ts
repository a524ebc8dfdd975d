// The program beside a player. It folds away, and its script is loaded when it first unfolds.

import { hasFlag, isEmbedded } from "../lib/address";
import { recall, remember } from "../lib/device";
import { button, make } from "../lib/dom";
import { say } from "../lib/words";
import type { Player } from "../player/player";
import { loadListing } from "./listing";
import { ListingView } from "./view";
import "./panel.css";
import "./layout.css";

/** Here the program starts open, unless the reader has folded it before. */
const WIDE = "(min-width: 56rem) and (min-height: 30.01rem)";

/** `src` is the address of the listing's script. */
export function showProgramBeside(
  player: Player,
  src: string,
  onFold: (isOpen: boolean) => void,
): void {
  if (isEmbedded() && !hasFlag("code")) return;
  let view: ListingView | undefined;
  let isAskedFor = false;
  const isOpen = () => player.element.classList.contains("with-program");

  const toggle = button(
    say("program.title"),
    () => {
      setOpen(!isOpen());
      if (!isEmbedded()) remember("code-open", isOpen());
    },
    "fold",
  );
  const head = make("div", { class: "head" }, toggle);
  const panel = make("section", { class: "program", "aria-label": say("program.title") }, head);
  player.beside.append(panel);

  function setOpen(open: boolean) {
    player.element.classList.toggle("with-program", open);
    toggle.setAttribute("aria-expanded", `${open}`);
    dispatchEvent(new Event("resize")); // the board has more or less room
    if (open && !isAskedFor) load();
    follow();
    onFold(open);
  }

  async function load() {
    isAskedFor = true;
    const listing = await loadListing(src).catch(() => null);
    if (!listing) {
      panel.append(make("p", { class: "hint", role: "status" }, say("program.failed")));
      return;
    }
    view = new ListingView(listing, player.story.trace);
    head.append(view.tools);
    panel.append(view.element);
    follow();
  }

  function follow() {
    if (isOpen()) view?.show(player.position);
  }

  player.onStep(follow);
  setOpen(hasFlag("code") || (recall<boolean>("code-open") ?? matchMedia(WIDE).matches));
}
