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
