// What is chosen once for a game: its size, its rules, and whether the places show. Folded away.

import { button, make } from "../../../lib/dom";
import { counting } from "../../../lib/numbers";
import { say } from "../../../lib/words";
import { GAME_SIZES } from "../rules";
import type { Actions } from "./controls";
import type { View } from "./standing";

export class Options {
  readonly element = make("details", { class: "options" });
  private readonly size = make("select", { id: "size", "aria-label": say("design.size") });
  private readonly rules = make("select", { id: "rules", "aria-label": say("check.rules") });
  private readonly places = make("input", { id: "places", type: "checkbox" });

  constructor(actions: Actions) {
    const { size, rules, places } = this;
    for (const n of counting(GAME_SIZES.most - GAME_SIZES.least + 1, GAME_SIZES.least)) {
      size.append(make("option", { value: n }, `N = ${n}`));
    }
    for (const name of ["sgu", "neerc"]) {
      rules.append(make("option", { value: name }, say(`check.${name}`)));
    }
    for (const select of [size, rules]) {
      select.addEventListener("change", () => actions.begin(Number(size.value), rules.value));
    }
    places.addEventListener("change", () => actions.showPlaces(places.checked));
    const restart = button(say("steps.restart"), () => actions.restart());
    this.element.append(
      make("summary", {}, say("design.options")),
      make("div", {}, size, restart, rules),
      make("label", {}, places, say("design.show-places")),
    );
  }

  show({ state, showsPlaces }: View): void {
    this.size.value = `${state.n}`;
    this.rules.value = state.rules;
    this.places.checked = showsPlaces;
  }
}
