// What folds on a page: passages, which stay as the reader left them, and menus.

import { keep, kept } from "../lib/address";

function folds(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("main details:not(.drops)")];
}

export function keepFolds(): void {
  const areOpen = folds().map((fold) => fold.open);
  keep("folds", areOpen);
}

export function restoreFolds(): void {
  const wereOpen = kept<boolean[]>("folds");
  // With other folds than before, counting could open an answer that the reader never asked for.
  if (wereOpen?.length !== folds().length) return;
  for (const [index, fold] of folds().entries()) fold.open = wereOpen[index];
}

/** A menu is a <details>, which works without scripts but closes only by its own button. */
export function closeMenusOnLeaving(): void {
  const open = () => document.querySelectorAll<HTMLDetailsElement>("details.drops[open]");
  document.addEventListener("click", ({ target }) => {
    for (const menu of open()) {
      if (!menu.querySelector("summary")?.contains(target as Node)) menu.open = false;
    }
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    for (const menu of open()) {
      menu.open = false;
      menu.querySelector("summary")?.focus();
    }
  });
}
