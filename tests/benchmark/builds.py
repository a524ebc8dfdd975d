import compileall
import gzip
import os
import re
import shutil
import subprocess
import sys

from benchmark.timing import SITEGEN, peak_bytes, seconds, show, side_by_side
from support.programs import ROOT

RELEASE = "3e38653"
LIBRARIES = "click, jinja2, markdown, markdown_it, math_core, pygments, PIL.Image"
HUGO_SETTINGS = """
disableKinds = ["taxonomy", "term", "RSS", "sitemap", "robotsTXT", "404", "home", "section"]
[markup.goldmark.renderer]
unsafe = true
"""
HUGO_LAYOUT = "<!doctype html><title>{{ .Title }}</title><main>{{ .Content }}</main>"
MKDOCS_SETTINGS = "site_name: x\nplugins: []\ntheme: {name: null, custom_dir: theme}\n"
MKDOCS_LAYOUT = "<!doctype html><title>{{ page.title }}</title><main>{{ page.content }}</main>"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def building(folder, *flags):
    folder.mkdir(exist_ok=True)
    return lambda: seconds(SITEGEN, "build", *flags, cwd=folder, emptying=folder / "site")


def weight(scratch):
    building(scratch / "default")()
    files = [path for path in (scratch / "default/site").rglob("*") if path.is_file()]
    total = sum(path.stat().st_size for path in files)
    pages = [path.read_bytes() for path in files if path.suffix == ".html"]
    largest, packed = max(map(len, pages)), max(len(gzip.compress(page, 6)) for page in pages)
    show("default site ÷ 90 MB", f"{total / 1e6:.1f} MB, {len(files):,} files", total / 90e6, "≤ 1")
    show("largest page ÷ 200 KB", f"{largest / 1e3:.0f} KB", largest / 200e3, "≤ 1")
    show("largest page after gzip ÷ 60 KB", f"{packed / 1e3:.0f} KB", packed / 60e3, "≤ 1")


def against_the_release(scratch):
    source, folder = scratch / "release", scratch / "released"
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        print(f"This checkout lacks commit {RELEASE}, so its row is left out.", file=sys.stderr)
        return
    source.mkdir()
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=source, check=True)
    compileall.compile_dir(source / "sitegen", quiet=1)
    command, env = [sys.executable, "-m", "sitegen", "build"], {**os.environ, "PYTHONPATH": source}
    it, we = side_by_side(
        lambda: seconds(*command, cwd=folder, env=env, emptying=folder / "site"),
        building(scratch / "default"),
        rounds=5,
    )
    shutil.rmtree(folder)
    show(f"{RELEASE}'s default build ÷ ours", f"{it:.2f} s, {we:.2f} s", it / we, "≥ 1.5")


def against_other_generators(scratch):
    ours, hugo, mkdocs = scratch / "english", scratch / "hugo", scratch / "mkdocs"
    write(ours / "sitegen.toml", 'languages = ["en"]\n[copperfield]\nmethods = ["diagonal"]\n')
    build = building(ours)
    build()
    pages = sorted((ours / "site").rglob("index.html"))
    for number, page in enumerate(pages):
        body = re.search(r"<main[^>]*>(.*)</main>", page.read_text("utf-8"), re.DOTALL)[1]
        markdown = f"---\ntitle: Page {number}\n---\n{body}"
        write(hugo / f"content/page-{number}.md", markdown)
        write(mkdocs / f"docs/page-{number}.md", markdown)
    write(hugo / "config.toml", HUGO_SETTINGS)
    write(hugo / "layouts/_default/single.html", HUGO_LAYOUT)
    write(mkdocs / "mkdocs.yml", MKDOCS_SETTINGS)
    write(mkdocs / "theme/main.html", MKDOCS_LAYOUT)

    program = shutil.which("hugo", path=ROOT / ".tools/bin") or shutil.which("hugo")
    if program:
        subprocess.run([program, "version"], stdout=sys.stderr, check=True)
        we, it, floor = side_by_side(
            build,
            lambda: seconds(program, "--quiet", cwd=hugo, emptying=hugo / "public"),
            lambda: seconds(sys.executable, "-c", f"import {LIBRARIES}"),
            rounds=7,
        )
        assert len(list((hugo / "public").rglob("index.html"))) == len(pages)
        show("Hugo ÷ our English, diagonal build", f"{it:.2f} s, {we:.2f} s", it / we, "≥ 1")
        show("Hugo ÷ only importing our libraries", f"{it:.2f} s, {floor:.2f} s", it / floor)
    else:
        print("Hugo is not installed, so its row is left out.", file=sys.stderr)
    we, it = side_by_side(
        build, lambda: seconds(sys.executable, "-m", "mkdocs", "build", "-q", cwd=mkdocs), rounds=1
    )
    show("MkDocs ÷ the same build", f"{it:.1f} s, {we:.2f} s", it / we)


def against_copying(scratch):
    folder, copy = scratch / "default", scratch / "copy"
    build, cp = side_by_side(
        building(folder),
        lambda: seconds("cp", "-r", folder / "site", copy, emptying=copy),
        rounds=5,
    )
    show("default build ÷ `cp -r`", f"{build:.2f} s, {cp:.2f} s", build / cp, "≤ 15")


def at_ten_times_the_cells(scratch):
    folder = scratch / "large"
    large, usual = side_by_side(
        building(folder, "--max-n", "216"), building(scratch / "default"), rounds=2
    )
    show("`--max-n 216` ÷ 100", f"{large:.1f} s, {usual:.2f} s", large / usual, "≤ 12")
    shutil.rmtree(folder / "site")
    peak = peak_bytes(SITEGEN, "build", "--max-n", "216", cwd=folder) / 2**20
    shutil.rmtree(folder / "site")
    show("its largest process ÷ 150 MiB", f"{peak:.0f} MiB", peak / 150, "≤ 1")
