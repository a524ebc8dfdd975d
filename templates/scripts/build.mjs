// Bundles each module in pages/ as one classic script, since file:// blocks modules, and the
// styles that it imports as one sheet. A module named NAME.worker.ts is a worker's script.
// With --check it writes nothing, and fails if the committed scripts are stale.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = fileURLToPath(new URL("../static/js/", import.meta.url));
const banner = "/* @generated from templates/scripts/ */";

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: ["pages/*.ts"],
  outdir,
  bundle: true,
  format: "iife",
  minify: true,
  target: ["safari15.4", "chrome100", "firefox115"],
  banner: { js: banner, css: banner },
  write: false,
});

const built = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
// A template links the sheet of each script that it names, so even an empty one must exist.
for (const name of [...built.keys()]) {
  const isPage = name.endsWith(".js") && name !== "early.js" && !name.endsWith(".worker.js");
  const sheet = name.replace(/js$/, "css");
  if (isPage && !built.has(sheet)) built.set(sheet, `${banner}\n`);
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
