// A tile for each size, which fills in as it finishes. Picking one shows its case.

import { titleOf } from "../../judge/report";
import { find, make } from "../../lib/dom";

export class SizeTiles {
  private readonly element = find("#sizes");
  private readonly tiles = new Map<number, HTMLInputElement>();

  constructor(onPick: (n: number) => void) {
    this.element.addEventListener("change", ({ target }) => {
      onPick(Number((target as HTMLInputElement).value));
    });
  }

  /** They are radio buttons, so that a keyboard passes a hundred of them as one. */
  lay(sizes: number[]): void {
    this.tiles.clear();
    const labels = sizes.map((n) => {
      const tile = make("input", { type: "radio", name: "size", value: n, disabled: "" });
      this.tiles.set(n, tile);
      return make("label", {}, tile, make("span", {}, `${n}`));
    });
    this.element.replaceChildren(...labels);
    this.element.hidden = sizes.length < 2;
  }

  fill(n: number, fault: string | null): void {
    const tile = this.tiles.get(n);
    if (!tile) return;
    tile.disabled = false;
    tile.dataset.verdict = fault ?? "accepted";
    tile.setAttribute("aria-label", `N = ${n}: ${titleOf(fault)}`);
  }

  pick(n: number): void {
    for (const [size, tile] of this.tiles) tile.checked = size === n;
    // A hundred tiles scroll within their box, and the page must not move for them.
    const { element } = this;
    const top = this.tiles.get(n)?.parentElement?.offsetTop ?? 0;
    const below = top - element.scrollTop;
    if (below < 0 || below > element.clientHeight / 2) element.scrollTop = top - 2;
  }
}
