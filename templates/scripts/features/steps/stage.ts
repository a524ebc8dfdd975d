// The part of a steps page that holds the player, or else the reader's own try.

import { inQuery } from "../../lib/address";
import { Choice, find } from "../../lib/dom";
import { TRY } from "../../lib/fragments";
import { say } from "../../lib/words";
import { PUZZLE } from "../../shell/page";
import { standAt } from "../../shell/path";
import "./stage.css";

type Mode = "watch" | "play";

/** The links to other sizes and methods. */
const OTHER_STEPS = "main nav a[href*='/steps/']";

export class Stage {
  readonly element = find("#player");
  readonly ownTry = find("#try");
  private readonly tabs?: Choice<Mode>;

  /** `onAsked` hears when the reader asks for a mode. */
  constructor(onAsked: (mode: Mode) => void) {
    // An embedded page shows only the stage, so Try must stand inside it.
    this.element.prepend(this.ownTry);
    // A link to #try focuses the section, and the keys belong to its board.
    this.ownTry.addEventListener("focus", () => {
      find("#try .board").focus({ preventScroll: true });
    });
    listenToPath(onAsked);
    // A host's own base.html may have no path.
    if (!document.querySelector("nav.path a")) {
      const modes: [Mode, string][] = [
        ["watch", say("steps.watch")],
        ["play", say(`${PUZZLE}.try.title`)],
      ];
      this.tabs = new Choice(say("path.name"), modes, onAsked);
      this.element.before(this.tabs.element);
    }
    // A tutorial's choice of program goes along to another size, and out of a frame.
    const code = inQuery("code");
    const search = code === null ? "" : `${new URLSearchParams({ code })}`;
    for (const link of links(`${OTHER_STEPS}, a.back`)) link.search = search;
    this.measure();
    addEventListener("resize", () => this.measure());
  }

  show(mode: Mode): void {
    this.ownTry.hidden = mode !== "play";
    document.body.classList.toggle("trying", mode === "play");
    standAt(mode);
    this.tabs?.show(mode);
    for (const link of links(OTHER_STEPS)) link.hash = mode === "play" ? TRY : "";
  }

  /** A header and a title have no fixed height, and the style sheet needs to know it. */
  private measure(): void {
    const above = this.element.getBoundingClientRect().top + scrollY;
    this.element.style.setProperty("--above", `${above}px`);
  }
}

function links(selector: string): Iterable<HTMLAnchorElement> {
  return document.querySelectorAll<HTMLAnchorElement>(selector);
}

/** The path's Play and Watch, and an ending's offer of either, lead to this very page. */
function listenToPath(onAsked: (mode: Mode) => void): void {
  document.addEventListener("click", (event) => {
    const mode = linkFollowedHere(event)?.dataset.stop;
    if (mode !== "play" && mode !== "watch") return;
    event.preventDefault();
    onAsked(mode);
  });
}

/** The link that was clicked, unless it is to open in another tab. */
export function linkFollowedHere(event: MouseEvent): HTMLAnchorElement | null {
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey;
  return !isModified && event.target instanceof Element ? event.target.closest("a") : null;
}
