// Gives text its `lang` wherever a script puts it, so that no script need know of it.

const LABELS = ["aria-label", "title", "alt", "placeholder"];
const HOLDS_ONLY_TEXT = "option, svg *";
const NOT_OURS = "script, style, noscript, title, textarea, pre";
const LETTER = /\p{L}/u;

/** The language of each sentence and label that has been said. */
const said = new Map<string, string>();
/** The elements whose `lang` was set here, and must follow their words. */
const marked = new WeakSet<Element>();

export function noteLanguage(text: string, language: string): void {
  if (/\p{L}{2}/u.test(text)) said.set(text.trim(), language);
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
  else if (node instanceof Element && !node.matches(NOT_OURS)) {
    markElement(node);
    if (LETTER.test(node.textContent ?? "") || node instanceof HTMLElement) {
      for (const child of [...node.childNodes]) markWithin(child);
    }
  }
}

/** An element that has only a label to say, or that can hold no other element. */
function markElement(element: Element): void {
  if (marked.delete(element)) element.removeAttribute("lang");
  const language = languageOf(wordsOf(element));
  if (!language || element.hasAttribute("lang") || language === languageAt(element)) return;
  element.setAttribute("lang", language);
  marked.add(element);
}

function wordsOf(element: Element): string {
  const label = LABELS.map((name) => element.getAttribute(name)).find(Boolean);
  if (!label) return element.matches(HOLDS_ONLY_TEXT) ? (element.textContent ?? "") : "";
  const hasText = !element.matches("textarea") && LETTER.test(element.textContent ?? "");
  return hasText ? "" : label;
}

/** If all of the text is in one language. */
function languageOf(text: string): string | undefined {
  const languages = new Set<string | undefined>();
  let rest = text;
  for (let found = longestSaid(rest); found; found = longestSaid(rest)) {
    languages.add(said.get(found.piece));
    rest = rest.replace(found.piece, " ");
  }
  return languages.size === 1 && !/\p{L}{2}/u.test(rest) ? [...languages][0] : undefined;
}

/** `within` is a sentence that the text is known to be, and whose values may be in another language. */
function markText(text: Text, within = ""): void {
  const parent = text.parentElement;
  if (!parent || parent.closest(NOT_OURS) || parent.matches(HOLDS_ONLY_TEXT)) return;
  const found = longestSaid(text.data, within);
  if (!found) return;
  const language = said.get(found.piece) ?? "";
  const isForeign = language !== languageAt(parent);
  if (!isForeign && !longestSaid(text.data, found.piece)) return;

  const piece = found.start ? text.splitText(found.start) : text;
  const after = piece.length > found.piece.length ? piece.splitText(found.piece.length) : null;
  if (isForeign) {
    const isolated = Object.assign(document.createElement("bdi"), { lang: language });
    piece.replaceWith(isolated);
    isolated.append(piece);
  }
  markText(piece, found.piece);
  if (piece !== text) markText(text);
  if (after) markText(after);
}

/** The longest thing said that stands in the text as whole words. */
function longestSaid(text: string, except = ""): { piece: string; start: number } | undefined {
  if (!LETTER.test(text)) return undefined;
  let longest: { piece: string; start: number } | undefined;
  for (const piece of said.keys()) {
    if (piece === except || piece.length <= (longest?.piece.length ?? 0)) continue;
    const start = text.indexOf(piece);
    const neighbours = `${text[start - 1] ?? ""}${text[start + piece.length] ?? ""}`;
    if (start >= 0 && !/[a-z]/i.test(neighbours)) longest = { piece, start };
  }
  return longest;
}

function languageAt(element: Element): string | null | undefined {
  return element.closest("[lang]")?.getAttribute("lang");
}
