// From a disk, a browser ignores `download` and lets no script read the file. So make it anew.

import { find } from "../../lib/dom";
import { download } from "../../lib/saving";

export function downloadFromDisk(): void {
  const link = document.querySelector<HTMLAnchorElement>('a[download][href$="answer.txt"]');
  if (link?.protocol !== "file:") return;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    download("answer.txt", new Blob([find(".answer pre").textContent], { type: "text/plain" }));
  });
}
