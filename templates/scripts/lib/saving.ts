// Giving the reader something to keep: a file, or text on the clipboard.

import { button, make } from "./dom";
import { say } from "./words";

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function copyButton(text: () => string): HTMLButtonElement {
  const element = button(say("copy.copy"), copy, "copy");
  element.setAttribute("aria-live", "polite");
  async function copy() {
    element.textContent = say((await toClipboard(text())) ? "copy.done" : "copy.failed");
    element.focus();
    setTimeout(() => element.replaceChildren(say("copy.copy")), 1600);
  }
  return element;
}

async function toClipboard(text: string): Promise<boolean> {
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
