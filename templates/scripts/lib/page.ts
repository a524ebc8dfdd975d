// What every page does.

import { isEmbedded } from "./address";
import { copyButton } from "./clipboard";
import "../site/header.css";
import "../site/path.css";

export const PUZZLE = document.documentElement.dataset.puzzle ?? "";

/**
 * Run a page's script, once the scripts that hand it its data have run.
 * Unless it gets to the end, `pages/early.ts` shows the page without it.
 */
export function startPage(main: () => void): void {
  document.addEventListener("DOMContentLoaded", () => {
    const { classList } = document.documentElement;
    classList.toggle("embed", isEmbedded() && document.querySelector("div#player") !== null);
    for (const block of document.querySelectorAll(".code")) {
      block.append(copyButton(() => block.querySelector("pre")?.textContent ?? ""));
    }
    document.querySelector("a.skip")?.addEventListener("click", skipToContent);
    main();
    classList.add("ready");
  });
}

/** Following the link would replace the fragment, which holds the reader's place. */
function skipToContent(event: Event): void {
  const main = document.querySelector("main");
  if (!main) return;
  event.preventDefault();
  main.tabIndex = -1;
  main.focus();
}

/** In a frame, scrolling would drag the author's page along. */
export function scrollToTopOf(element: Element): void {
  if (top === self) element.scrollIntoView();
}
