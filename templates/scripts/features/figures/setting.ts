// What the reader has set in a figure. It survives a reload and a change of language.

import { keep, kept, onArrival } from "../../lib/address";

/** Shows the figure, and gives the function that changes its setting and shows it again. */
export function drive<Setting>(
  figure: HTMLElement,
  first: Setting,
  show: (setting: Setting) => void,
): (change: Partial<Setting>) => void {
  const index = [...document.querySelectorAll(".live, .sitegen-figure")].indexOf(figure);
  const name = `${figure.dataset.figure ?? "steps"}-figure-${index}`;
  let setting = kept<Setting>(name) ?? first;
  show(setting);
  // A link within the page starts a history entry, which has kept nothing yet.
  onArrival(() => {
    if (setting !== first) keep(name, setting);
  });
  return (change) => {
    setting = { ...setting, ...change };
    show(setting);
    keep(name, setting);
  };
}
