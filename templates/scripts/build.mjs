// Bundles each module in pages/ as one classic script, since file:// blocks modules.
// With --check it writes nothing, and fails if the committed scripts are stale.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = fileURLToPath(new URL("../static/js/", import.meta.url));
const target = ["safari15.4", "chrome100", "firefox115"];

/** A component's styles are imported as text, for `useStyles`. */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", minify: true, target };
      const { code } = await transform(readFileSync(path, "utf8"), options);
      return { contents: code, loader: "text" };
    });
  },
};

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: ["pages/*.ts"],
  outdir,
  bundle: true,
  format: "iife",
  minify: true,
  target,
  banner: { js: "/* @generated from templates/scripts/ */" },
  plugins: [stylesAsText],
  write: false,
});

if (process.argv.includes("--check")) {
  const built = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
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
  for (const { path, text } of outputFiles) writeFileSync(path, text);
}
