// What every page does.

import { begin, fragment, isEmbedded, onChange } from "../lib/address";
import { copyButton } from "../lib/saving";
import { closeMenusOnLeaving, keepFolds, restoreFolds } from "./folds";
import { linkLanguages, nameSection, type Passage, scrollToPassage } from "./languages";
import "./header.css";
import "./path.css";

export const PUZZLE = document.documentElement.dataset.puzzle ?? "";

/**
 * Run a page's script, once the scripts that hand it its data have run.
 * Unless it gets to the end, `entries/early.ts` shows the page without it.
 */
export function startPage(main: () => void): void {
  document.addEventListener("DOMContentLoaded", () => {
    const { classList } = document.documentElement;
    classList.toggle("embed", isEmbedded() && document.querySelector("div#player") !== null);
    for (const block of document.querySelectorAll(".code")) {
      block.append(copyButton(() => block.querySelector("pre")?.textContent ?? ""));
    }
    document.querySelector("a.skip")?.addEventListener("click", skipToContent);
    closeMenusOnLeaving();
    measureHeader();

    const passage = begin<Passage>();
    const section = nameSection();
    main();
    restoreFolds();
    document.querySelector("main")?.addEventListener("toggle", keepFolds, { capture: true });
    linkLanguages();
    linkOutOfFrame();
    classList.add("ready");
    // Last, since the page's script and its folds change the page's height.
    if (passage) scrollToPassage(passage);
    else section?.scrollIntoView();
  });
}

/** A host's own pages can give it a second row, and the style sheet must keep clear of that. */
function measureHeader(): void {
  const header = document.querySelector<HTMLElement>(".long-page .masthead");
  if (!header) return;
  const measure = () => document.body.style.setProperty("--header", `${header.offsetHeight}px`);
  measure();
  new ResizeObserver(measure).observe(header);
}

/** An embedded player's link to the full page opens on the same step. */
function linkOutOfFrame(): void {
  const link = document.querySelector<HTMLAnchorElement>("a.back");
  if (link) onChange(() => Object.assign(link, { hash: fragment() }));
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
