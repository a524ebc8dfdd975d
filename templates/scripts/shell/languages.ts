// A change of language keeps the reader's place: the address, all that is kept with it, the
// folds and the passage in view. A heading has another id there, so it goes as #_section-3.

import { carryTo, fragment, onChange, write } from "../lib/address";
import { keepFolds } from "./folds";

const SECTION = "#_section-";
const BLOCKS = "h1, h2, h3, h4, p, li, pre, table, figure, summary, .formula";
const NOT_COUNTED = ".live *, .sitegen-figure *, .contents *";

/** Two languages share no text and no ids, so a passage is found again by counting. */
export interface Passage {
  /** From 1, or 0 for what comes before the first heading. */
  section: number;
  block: number;
  /** How far below the top of the window the block stands, and how much of it lies above that. */
  top: number;
  partAbove: number;
}

export function linkLanguages(): void {
  const links = document.querySelectorAll<HTMLAnchorElement>("header a[hreflang]");
  onChange(() => {
    const hash = fragmentInAnyLanguage();
    for (const link of links) Object.assign(link, { search: location.search, hash });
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

function counted(selector: string): HTMLElement[] {
  const all = document.querySelector("main")?.querySelectorAll<HTMLElement>(selector) ?? [];
  return [...all].filter((element) => !element.matches(NOT_COUNTED));
}

function headings(): HTMLElement[] {
  return counted("h2, h3");
}

function sections(): HTMLElement[][] {
  const found: HTMLElement[][] = [[]];
  for (const block of counted(BLOCKS)) {
    if (block.matches("h2, h3")) found.push([]);
    found[found.length - 1].push(block);
  }
  return found;
}

function isShown(block: HTMLElement): boolean {
  const isFolded = block.matches("details:not([open]) > :not(summary), details:not([open]) > * *");
  return !isFolded && block.offsetHeight > 0;
}

/** The first block that begins in the window's upper half, or else the one that fills it. */
function passageInView(): Passage | undefined {
  if (scrollY === 0) return undefined;
  const header = document.querySelector("header")?.getBoundingClientRect();
  const edge = Math.max(0, header?.bottom ?? 0);
  let passage: Passage | undefined;
  for (const [section, blocks] of sections().entries()) {
    for (const [block, element] of blocks.entries()) {
      if (!isShown(element)) continue;
      const { top, height } = element.getBoundingClientRect();
      if (top > innerHeight / 2) return passage;
      if (top >= 0) return { section, block, top: Math.max(top, edge), partAbove: 0 };
      passage = { section, block, top: edge, partAbove: Math.min(1, (edge - top) / height) };
    }
  }
  return passage;
}

export function scrollToPassage({ section, block, top, partAbove }: Passage): void {
  // A translation may have fewer paragraphs.
  const blocks = sections()[section]?.slice(0, block + 1) ?? [];
  const box = blocks.filter(isShown).pop()?.getBoundingClientRect();
  if (box) scrollBy(0, box.top + partAbove * box.height - top);
}
