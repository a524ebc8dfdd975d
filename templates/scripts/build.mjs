// Bundles each module in entries/ as one classic script, since file:// blocks modules, and the
// styles that it imports as one sheet. A module named NAME.worker.ts is a worker's script.
// With --check it writes nothing, and fails if the committed scripts are stale.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = fileURLToPath(new URL("../static/js/", import.meta.url));
const banner = "/* @generated from templates/scripts/ */";

/** A puzzle's large parts, each a file or a folder in the puzzle's own. */
const PARTS = ["checker", "try", "program", "figures", "game"];
/** The parts that each page uses. A page that is not here gets the checker alone. */
const PARTS_USED = {
  steps: ["try", "program"],
  document: ["checker", "figures"],
  design: ["game"],
  report: [],
};

/** Where a puzzle's index.ts imports a part that the page does not use, it gets nothing. */
function withoutUnusedParts(page) {
  const unused = PARTS.filter((part) => !(PARTS_USED[page] ?? ["checker"]).includes(part));
  function setup(bundler) {
    bundler.onResolve({ filter: /^\.\// }, ({ path, importer }) => {
      const isOfPuzzle = /puzzles.\w+.index\.ts$/.test(importer);
      if (isOfPuzzle && unused.includes(path.split("/")[1])) return { path, namespace: "unused" };
    });
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "", loader: "empty" }));
  }
  return { name: "without-unused-parts", setup };
}

const built = new Map();
for (const entry of readdirSync(`${here}entries`).filter((name) => name.endsWith(".ts"))) {
  const page = basename(entry, ".ts");
  // A template links the sheet of each script that it names, so even an empty one must exist.
  if (page !== "early" && !page.endsWith(".worker")) built.set(`${page}.css`, `${banner}\n`);
  const { outputFiles } = await build({
    absWorkingDir: here,
    entryPoints: [`entries/${entry}`],
    outdir,
    bundle: true,
    format: "iife",
    minify: true,
    target: ["safari15.4", "chrome100", "firefox115"],
    banner: { js: banner, css: banner },
    plugins: [withoutUnusedParts(page)],
    logOverride: { "import-is-undefined": "silent" },
    write: false,
  });
  for (const { path, text } of outputFiles) built.set(basename(path), text);
}

if (process.argv.includes("--check")) {
  const stored = new Map(
    readdirSync(outdir).map((name) => [name, readFileSync(outdir + name, "utf8")]),
  );
  const names = new Set([...built.keys(), ...stored.keys()]);
  const stale = [...names].filter((name) => built.get(name) !== stored.get(name));
  if (stale.length) {
    console.error(`Stale in templates/static/js/: ${stale.join(", ")}. Run 'make scripts'.`);
    process.exit(1);
  }
} else {
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir);
  for (const [name, text] of built) writeFileSync(outdir + name, text);
}
