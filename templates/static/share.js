// The share panel: a link, snippets and pictures of a whole solution or of one step.

/** Fill the panel, and return a function that tells it the step: null for the whole solution.
 * @param {Trace} trace @param {(step: number) => string} caption */
function sharePanel(trace, caption) {
  const panel = /** @type {HTMLDetailsElement} */ (find("#share"));
  const { name = "", page = "", files = "", file = "" } = panel.dataset;
  /** @type {number | null} */
  let step = null;

  const absolute = (/** @type {string} */ url) => new URL(url, location.href).href;
  // A host serves a folder's index by itself, but a disk does not.
  const index = absolute(page).startsWith("file:") ? "index.html" : "";
  const link = () => absolute(step ? `${page}steps/${index}#step-${step}` : page + index);
  const fileName = (/** @type {string} */ suffix) =>
    `${file}${step ? `-step-${step}` : ""}.${suffix}`;
  const isHosted = () => !step || trace.n <= 10;

  function description() {
    if (!step) return name;
    const position = say(`${PUZZLE}.step-of`, { step, steps: trace.steps.length });
    return say("figure.step", { name, step: position, text: caption(step) });
  }

  /** @type {Record<string, () => string>} */
  const snippets = {
    link,
    markdown() {
      const image = isHosted()
        ? absolute(files + (step ? `step-${step}.svg` : "board.svg"))
        : fileName("png");
      const [source, target] = [image, link()].map((url) =>
        url.replaceAll("(", "%28").replaceAll(")", "%29"),
      );
      return `[![${description().replace(/[[\]\\]/g, "\\$&")}](${source})](${target})`;
    },
    table: () => markdownTable(sceneOf(trace, step), description()),
    iframe() {
      const src = absolute(`${page}steps/${index}?embed#step-${step ?? 1}`);
      const size = { width: "100%", height: 560, style: "border:0;max-width:900px" };
      return make("iframe", { src, title: name, ...size, loading: "lazy" }).outerHTML;
    },
  };

  const fields = Object.entries(snippets).map(([kind, text]) => {
    const area = make("textarea", {
      id: `share-${kind}`,
      readonly: "",
      rows: 1,
    });
    const label = make("label", { for: area.id }, say(`share.${kind}`));
    panel.append(make("div", { class: "field" }, label, area, copyButton(text)));
    return { area, text };
  });
  const note = make("p", { class: "hint" }, say("share.upload"));
  const picture = () => new Blob([svgOf(sceneOf(trace, step))], { type: "image/svg+xml" });
  const downloads = [
    button(say("share.png"), async () => download(fileName("png"), await toPng(picture()))),
    button(say("share.svg"), () => download(fileName("svg"), picture())),
  ];
  panel.append(note, make("p", { class: "buttons" }, ...downloads));

  function refresh() {
    if (!panel.open) return;
    // A table of 10,000 cells is copied whole, but only its start is shown.
    for (const { area, text } of fields) area.value = text().replace(/^(.{4000}).+/s, "$1…");
    note.hidden = isHosted();
  }
  panel.addEventListener("toggle", refresh);
  panel.hidden = false;
  return (/** @type {number | null} */ shown) => {
    step = shown;
    refresh();
  };
}

/** The same table as `sitegen figure --format markdown`. @param {Scene} scene @param {string} caption */
function markdownTable(scene, caption) {
  const { n, turns } = scene;
  const cells = scene.tiles.map((tile, index) => {
    const turn = turns?.[index] ? `:${turns[index]}` : "";
    return tile ? `${numberAt(scene, index + 1)}${turn}` : "·";
  });
  /** @type {[name: string, pattern: string, cells: number[]][]} */
  const marks = [
    [scene.axes ? "placed" : "left", "**n**", scene.boxed],
    ["removed", "~~n~~", scene.crossed],
    ["finger", "(n)", scene.fingers],
    ["blocked", "n!", scene.blocked ? [scene.blocked] : []],
  ];
  const legend = [];
  for (const [name, pattern, marked] of marks) {
    for (const cell of marked) cells[cell - 1] = pattern.replace("n", cells[cell - 1]);
    if (marked.length) legend.push(`${pattern} = ${say(`legend.${name}`)}`);
  }
  if (turns) legend.push(`n:t = ${say("legend.turn")}`);
  const rows = counting(n).map((row) => cells.slice(row * n, row * n + n));
  const lines = [Array(n).fill(" "), Array(n).fill(":-:"), ...rows].map(
    (row) => `| ${row.join(" | ")} |`,
  );
  return `${[lines.join("\n"), caption, legend.join("; ")].filter(Boolean).join("\n\n")}\n`;
}

/** @param {string} name @param {Blob} blob */
function download(name, blob) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
