// A menu is a <details>, which works without scripts but closes only by its own button.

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
