// A change of language keeps the reader's place: the address, all that is kept with it, the
// folds and the passage in view. A heading has another id there, so it goes as #_section-3.

import { carryTo, fragment, onChange, query, write } from "../lib/address";
import { keepFolds } from "./folds";
import { headings, type Passage, passageInView, scrollToPassage } from "./passage";

const SECTION = "#_section-";

export function linkLanguages(): void {
  const links = document.querySelectorAll<HTMLAnchorElement>("header a[hreflang]");
  onChange(() => {
    const hash = fragmentInAnyLanguage();
    for (const link of links) Object.assign(link, { search: query(), hash });
  });
  for (const link of links) {
    link.addEventListener("click", () => {
      keepFolds();
      carryTo(link.href, passageInView());
    });
  }
}

function fragmentInAnyLanguage(): string {
  const section = headings().findIndex((heading) => fragmentOf(heading) === fragment()) + 1;
  return section && fragment() ? `${SECTION}${section}` : fragment();
}

function fragmentOf(heading?: HTMLElement): string {
  return heading?.id ? `#${encodeURIComponent(heading.id)}` : "";
}

/** Turns #_section-3 into this language's own anchor, before the page reads its address. */
export function nameSection(): HTMLElement | undefined {
  if (!fragment().startsWith(SECTION)) return undefined;
  const heading = headings()[Number(fragment().slice(SECTION.length)) - 1];
  write(fragmentOf(heading));
  return heading;
}

export function returnTo(section?: HTMLElement, passage?: Passage): void {
  if (passage) scrollToPassage(passage);
  else section?.scrollIntoView();
}
