// What every page's scripts share. They are classic scripts, since file:// blocks modules.

const PUZZLE = document.documentElement.dataset.puzzle ?? "";

/** @type {Record<string, (n: number, answer: number[][], rules: string) => Review>} */
const CHECKERS = {};

/** @type {Record<string, (trace: Trace, caption: (step: number) => string) => HTMLElement>} */
const EXERCISES = {};

/** A message with its values filled in. Where `count` is 1, `key-one` takes the place of `key`.
 * @param {string} key @param {Values} values */
function say(key, values = {}) {
  const message = (values.count === 1 && WORDS[`${key}-one`]) || WORDS[key];
  return message.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return Array.isArray(value) ? value.join(WORDS["between-items"]) : String(value);
  });
}

/** @param {string[]} sentences */
function together(sentences) {
  return sentences.join(WORDS["between-sentences"]);
}

/** A new element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} selector @returns {HTMLElement} */
function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} label @param {() => void} action */
function button(label, action, className = "") {
  const element = make("button", { type: "button", class: className }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} label @param {string} path on a 24×24 grid @param {() => void} action */
function iconButton(label, path, action) {
  const element = button("", action, "icon");
  setIcon(element, label, path);
  return element;
}

/** @param {HTMLElement} element @param {string} label @param {string} path */
function setIcon(element, label, path) {
  element.title = label;
  element.setAttribute("aria-label", label);
  element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
}

/** @param {() => string} text */
function copyButton(text) {
  const element = button(say("copy.copy"), copy, "copy");
  element.setAttribute("aria-live", "polite");
  async function copy() {
    element.textContent = say((await toClipboard(text())) ? "copy.done" : "copy.failed");
    element.focus();
    setTimeout(() => element.replaceChildren(say("copy.copy")), 1600);
  }
  return element;
}

/** @param {string} text */
async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http, and some apps' built-in browsers, have no clipboard API.
    const area = document.body.appendChild(make("textarea", { class: "offscreen" }, text));
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
  }
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** @param {number} count @param {number} first */
function counting(count, first = 0) {
  return Array.from({ length: count }, (_, index) => first + index);
}

for (const block of document.querySelectorAll(".code")) {
  block.append(copyButton(() => block.querySelector("pre")?.textContent ?? ""));
}
