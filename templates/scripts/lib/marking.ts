// Gives text its `lang` wherever a script puts it, so that no script need know of it.

const LABELS = ["aria-label", "title", "alt", "placeholder"];
const NOT_OURS = "script, style, noscript, title, textarea, pre";
const WORD = /\p{L}{2}/u;

interface Part {
  text: string;
  start: number;
  language: string;
}

/** The language of each sentence and label that has been said. */
const said = new Map<string, string>();
/** The elements whose `lang` was set here, and must follow their words. */
const marked = new WeakSet<Element>();

export function noteLanguage(text: string, language: string): void {
  if (WORD.test(text)) said.set(text.trim(), language);
}

export function markLanguages(): void {
  // A script may copy the page's own text elsewhere, as the player does with a step's sentence.
  for (const { textContent } of document.querySelectorAll('bdi[lang="en"]')) {
    noteLanguage(textContent ?? "", "en");
  }
  const observer = new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      if (target instanceof Element) markElement(target);
      if (type === "characterData") markWithin(target);
      for (const node of addedNodes) markWithin(node);
    }
    observer.takeRecords(); // our own changes
  });
  const watched = { childList: true, characterData: true, attributeFilter: LABELS };
  observer.observe(document.documentElement, { subtree: true, ...watched });
}

function markWithin(node: Node): void {
  if (node instanceof Text) markText(node);
  if (!(node instanceof Element) || node.matches(NOT_OURS)) return;
  markElement(node);
  if (node instanceof SVGElement) return; // a board has thousands of parts, and no words in them
  for (const child of [...node.childNodes]) markWithin(child);
}

/** An element that has only a label to say, or that can hold no other element. */
function markElement(element: Element): void {
  if (marked.delete(element)) element.removeAttribute("lang");
  if (element.hasAttribute("lang")) return;
  let rest = wordsOf(element);
  let language: string | undefined;
  for (let found = foreignPart(rest, element); found; found = foreignPart(rest, element)) {
    language = found.language;
    rest = rest.replace(found.text, " ");
  }
  if (!language || WORD.test(rest)) return;
  element.setAttribute("lang", language);
  marked.add(element);
}

function wordsOf(element: Element): string {
  const label = LABELS.map((name) => element.getAttribute(name)).find(Boolean);
  if (!label) return element.matches("option") ? (element.textContent ?? "") : "";
  const hasText = !element.matches("textarea") && WORD.test(element.textContent ?? "");
  return hasText ? "" : label;
}

function markText(node: Text): void {
  const parent = node.parentElement;
  if (!parent || parent.closest(`${NOT_OURS}, option, svg`)) return;
  const found = foreignPart(node.data, parent);
  if (!found) return;
  const part = node.splitText(found.start);
  const after = part.splitText(found.text.length);
  const isolated = Object.assign(document.createElement("bdi"), { lang: found.language });
  part.replaceWith(isolated);
  isolated.append(part);
  // The part itself may have a value in the first language, as "Rejected: {fault}" has.
  markText(part);
  markText(node);
  joinToPrevious(isolated);
  markText(after);
}

/** Sentences that were isolated one by one would be read in reverse on a right-to-left page. */
function joinToPrevious(isolated: HTMLElement): void {
  const between: Text[] = [];
  let previous = isolated.previousSibling;
  for (
    ;
    previous instanceof Text && !WORD.test(previous.data);
    previous = previous.previousSibling
  ) {
    between.unshift(previous);
  }
  if (
    previous instanceof HTMLElement &&
    previous.matches("bdi") &&
    previous.lang === isolated.lang
  ) {
    previous.append(...between, ...isolated.childNodes);
    isolated.remove();
  }
}

/** The longest thing said in another language than the element's that stands in the text. */
function foreignPart(text: string, element: Element): Part | undefined {
  if (!WORD.test(text)) return undefined;
  const around = element.closest("[lang]")?.getAttribute("lang");
  let longest: Part | undefined;
  for (const [candidate, language] of said) {
    if (language === around || candidate.length <= (longest?.text.length ?? 0)) continue;
    const start = text.indexOf(candidate);
    if (start < 0) continue;
    const isWithinAWord = /[a-z]/i.test(
      text.charAt(start - 1) + text.charAt(start + candidate.length),
    );
    if (!isWithinAWord) longest = { text: candidate, start, language };
  }
  return longest;
}
