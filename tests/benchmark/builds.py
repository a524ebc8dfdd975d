import gzip
import itertools
import re
import shutil
import subprocess
import sys

from benchmark.timing import SITEGEN, peak_bytes, seconds, show, side_by_side
from support.programs import ROOT

HUGO_SETTINGS = """
disableKinds = ["taxonomy", "term", "RSS", "sitemap", "robotsTXT", "404", "home", "section"]
[markup.goldmark.renderer]
unsafe = true
"""
HUGO_LAYOUT = "<!doctype html><title>{{ .Title }}</title><main>{{ .Content }}</main>"
TUTORIAL = """# Draft {}

Each row of a square of size $n$ sums to $n(n^2 + 1)/2$.

![](puzzle:magic/5#step-7)

```python
n = int(input())
```
"""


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


def rebuilding(folder, *flags):
    """Builds once. Each measure then edits a tutorial, and times the next build."""
    drafts = itertools.count()

    def edit_and_build():
        draft = next(drafts)
        write(folder / "content/en/tutorials/draft.md", TUTORIAL.format(draft))
        taken = seconds(SITEGEN, "build", *flags, cwd=folder)
        assert f"Draft {draft}" in (folder / "site/tutorials/draft/index.html").read_text("utf-8")
        return taken

    edit_and_build()
    return edit_and_build


def hugo_project(folder, site):
    """Each finished page's body as a Markdown file, and a one-line layout. Gives their number."""
    pages = sorted(site.rglob("index.html"))
    for number, page in enumerate(pages):
        body = re.search(r"<main[^>]*>(.*)</main>", page.read_text("utf-8"), re.DOTALL)[1]
        write(folder / f"content/page-{number}.md", f"---\ntitle: Page {number}\n---\n{body}")
    write(folder / "config.toml", HUGO_SETTINGS)
    write(folder / "layouts/_default/single.html", HUGO_LAYOUT)
    return len(pages)


def against_hugo(scratch):
    program = shutil.which("hugo", path=ROOT / ".tools/bin") or shutil.which("hugo")
    if not program:
        print("Hugo is not installed, so its rows are left out.", file=sys.stderr)
        return
    subprocess.run([program, "version"], stdout=sys.stderr, check=True)
    folder, build = scratch / "hugo", building(scratch / "default")
    build()
    pages = hugo_project(folder, scratch / "default/site")

    def hugo(emptying=None):
        return seconds(program, "--quiet", cwd=folder, emptying=emptying)

    it, we = side_by_side(lambda: hugo(emptying=folder / "public"), build, rounds=5)
    assert len(list((folder / "public").rglob("index.html"))) == pages
    show("Hugo ÷ our first build", f"{it:.2f} s, {we:.2f} s", it / we, "≥ 1")

    rows = [("Hugo ÷ our rebuild after an edit to a tutorial", rebuilding(scratch / "edit"), "≥ 3")]
    if (ROOT / "node_modules/pyodide").is_dir():
        (scratch / "run").mkdir()
        (scratch / "run/node_modules").symlink_to(ROOT / "node_modules")
        rebuild = rebuilding(scratch / "run", "--run", "python,cpp")
        rows.append(("the same with both runtimes in our site", rebuild, "≥ 2"))
    else:
        print("The runtimes are not installed, so their row is left out.", file=sys.stderr)
    it, *ours = side_by_side(hugo, *(rebuild for _, rebuild, _ in rows), rounds=5)
    for (name, _, target), we in zip(rows, ours, strict=True):
        show(name, f"{it:.2f} s, {we:.2f} s", it / we, target)


def against_copying(scratch):
    folder, copy = scratch / "default", scratch / "copy"
    build, cp = side_by_side(
        building(folder),
        lambda: seconds("cp", "-r", folder / "site", copy, emptying=copy),
        rounds=3,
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
