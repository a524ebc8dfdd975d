// A change of language keeps the section. Headings have other ids in another language,
// so a link names the section by its number: #_section-3.

import { fragment, write } from "./address";
import { make } from "./dom";
import "./sections.css";

const PREFIX = "#_section-";

function headings(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("main h2, main h3")].filter(
    (heading) => !heading.closest(".live, .sitegen-figure"),
  );
}

/** The last heading above the screen's upper third, counting from 1, or 0 at the top. */
function sectionInView(): number {
  if (scrollY === 0) return 0;
  const all = headings();
  const top = (heading: HTMLElement) => heading.getBoundingClientRect().top;
  // The last sections of a page never reach the top, so one that the address names comes first.
  const named = all.findIndex((heading) => heading.matches(":target"));
  if (named >= 0 && top(all[named]) >= -1 && top(all[named]) < innerHeight) return named + 1;
  const passed = all.filter((heading) => heading.offsetParent && top(heading) < innerHeight / 3);
  return all.indexOf(passed[passed.length - 1]) + 1;
}

/** Also puts a link to each other language where it stays in reach while the reader scrolls. */
export function keepSectionAcrossLanguages(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("header a[hreflang]")];
  const floating = links.map((link) => link.cloneNode(true) as HTMLAnchorElement);
  if (links.length) {
    const corner = make("p", { class: "other-language", hidden: "" }, ...floating);
    document.querySelector("header")?.append(corner);
    new IntersectionObserver(([{ isIntersecting }]) => {
      corner.hidden = isIntersecting;
    }).observe(links[0]);
  }

  // Going up to the header's link must not lose the section that the address names.
  const point = (link: HTMLAnchorElement) => {
    const named = headings().findIndex((heading) => heading.matches(":target")) + 1;
    const section = sectionInView() || named;
    link.hash = section ? `${PREFIX}${section}` : "";
  };
  for (const link of [...links, ...floating]) {
    for (const event of ["pointerdown", "focus", "click"]) {
      link.addEventListener(event, () => point(link));
    }
  }
  openSection();
}

function openSection(): void {
  if (!fragment().startsWith(PREFIX)) return;
  const heading = headings()[Number(fragment().slice(PREFIX.length)) - 1];
  write(heading?.id ? `#${encodeURIComponent(heading.id)}` : "");
  heading?.scrollIntoView();
}
