// What stands beside a board: the puzzle's rules, and the meaning of each mark.

function rulesList() {
  const list = make("ol", { class: "rules" });
  for (let rule = 1; WORDS[`${PUZZLE}.rules.${rule}`]; rule++) {
    list.append(make("li", {}, say(`${PUZZLE}.rules.${rule}`)));
  }
  list.hidden = !list.children.length;
  return list;
}

/** @param {HTMLElement} list @param {number | undefined} rule */
function markRule(list, rule) {
  for (const [index, item] of [...list.children].entries()) {
    item.setAttribute("aria-current", `${index + 1 === rule}`);
  }
}

/** @param {Trace} trace */
function legendOf({ fills, steps }) {
  const [light, dark] = PALETTE.CHESSBOARD;
  const has = (/** @type {keyof Step} */ part) => steps.some((step) => step[part]);
  /** @type {[name: string, used: boolean, tile: string, marks: Partial<Scene>][]} */
  const entries = [
    ["placed", fills, PALETTE.RAMP[12], { boxed: [1] }],
    ["blocked", has("blocked"), PALETTE.RAMP[0], { blocked: 1 }],
    ["finger", has("fingers"), dark, { fingers: [1] }],
    ["removed", !fills, PALETTE.REMOVED[0], { crossed: [1] }],
    ["light", !fills, light, {}],
    ["dark", !fills, dark, {}],
    ["gone", !fills, "", {}],
    ["spectator", has("leg"), dark, { spectator: 1 }],
    ["faulty", has("faulty"), light, { faulty: [1] }],
  ];
  const blank = sceneOf({ n: 1, fills: false, numbers: [7], at: [0], sums: [], steps: [{}] }, 1);
  const items = entries
    .filter(([, used]) => used)
    .map(([name, , tile, marks]) => {
      const sample = make("span", { "aria-hidden": "true" });
      sample.innerHTML = svgOf({ ...blank, tiles: [tile], ...marks });
      // Only a picture that is still there shows its number.
      if (name !== "light" && name !== "dark") sample.querySelector(".numbers")?.remove();
      return make("li", {}, sample, say(`legend.${name}`));
    });
  return make("ul", { class: "legend" }, ...items);
}

/** An exercise's board and panel.
 * @param {Viewer} viewer @param {HTMLElement[]} status @param {HTMLElement[]} buttons
 * @param {HTMLElement[]} more */
function exerciseLayout(viewer, status, buttons, ...more) {
  const told = make(
    "p",
    { class: "status", role: "status" },
    ...status.flatMap((part) => [part, " "]),
  );
  const panel = make(
    "div",
    { class: "panel" },
    told,
    make("p", { class: "buttons" }, ...buttons),
    ...more,
  );
  return make("div", { class: "player" }, viewer.element, panel);
}
