// A folded box opens when a link leads into it, and for as long as the page is being printed.

import "./boxes.css";

export function openFoldsWhenNeeded(): void {
  reveal();
  addEventListener("hashchange", reveal);
  // A link to the anchor that the address already names changes no hash.
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link && link.href === location.href) reveal();
  });

  addEventListener("beforeprint", () => {
    const closed = document.querySelectorAll<HTMLDetailsElement>("main details:not([open])");
    for (const fold of closed) {
      fold.open = true;
      addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true });
    }
  });
}

function reveal(): void {
  const anchor = document.querySelector(":target");
  if (!anchor) return;
  const folds = document.querySelectorAll<HTMLDetailsElement>("details:not([open])");
  const around = [...folds].filter((fold) => fold.contains(anchor));
  for (const fold of around) fold.open = true;
  if (around.length) anchor.scrollIntoView();
}
