// What a reader has unfolded stays so after a reload, and in another language.

import { keep, kept } from "../lib/address";

function folds(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("main details:not(.drops)")];
}

export function keepFolds(): void {
  keep(
    "folds",
    folds().map((fold) => fold.open),
  );
}

export function restoreFolds(): void {
  const wereOpen = kept<boolean[]>("folds");
  // With other folds than before, counting could open an answer that the reader never asked for.
  if (wereOpen?.length !== folds().length) return;
  for (const [index, fold] of folds().entries()) fold.open = wereOpen[index];
}
