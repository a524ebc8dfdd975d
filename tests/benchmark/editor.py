import sys
import time
from contextlib import contextmanager
from functools import partial

import psutil

from benchmark.pages import chromium
from benchmark.timing import SITEGEN, seconds, show, side_by_side
from browser.editor.using import Editor
from support.judging import BOTH_LANGUAGES, ours
from support.programs import ROOT, serving

METHODS = "magic-siamese", "copperfield-diagonal"

# From the press to the last verdict.
RUN = """async () => {
  const started = performance.now();
  const stop = document.querySelector("#stop");
  document.querySelector("#run").click();
  await new Promise((done) => new MutationObserver(() => stop.hidden && done())
    .observe(stop, { attributes: true }));
  if (!document.querySelector("#offer a")) throw new Error("not accepted");
  return (performance.now() - started) / 1000;
}"""


@contextmanager
def editor(scratch, puzzle):
    folder = scratch / "editor"
    if not folder.exists():
        folder.mkdir()
        (folder / "node_modules").symlink_to(ROOT / "node_modules")
        (folder / "sitegen.toml").write_text(BOTH_LANGUAGES)
    with serving(folder) as url, chromium() as browser, browser.new_page() as page:
        page.goto(f"{url}{puzzle}/write/")
        yield page


def in_the_page(page, program):
    """Each time with a new comment, as after an edit."""
    mark = "#" if program.language == "python" else "//"
    Editor(page).enter(program._replace(text=f"{program.text}{mark} {time.time()}\n"))
    return page.evaluate(RUN)


def by_the_judge(name, scratch):
    """With plain -O2, which is faster than the manual's recipe and so the harder to match."""
    source, judge = ROOT / "content/code" / name, [SITEGEN, "judge", ours(name).puzzle, "--"]
    if name.endswith(".py"):
        return seconds(*judge, sys.executable, source)
    program = scratch / "program"
    return seconds("g++", "-O2", "-o", program, source) + seconds(*judge, program)


def editor_against_the_judge(scratch):
    for method in METHODS:
        with editor(scratch, method.split("-")[0]) as page:
            for name, target in (f"{method}.py", "≤ 1"), (f"{method}.cpp", "≤ 5"):
                here = partial(in_the_page, page, ours(name))
                first = here()  # loads the runtime
                run, judge = side_by_side(here, partial(by_the_judge, name, scratch), rounds=3)
                figures = f"{run:.2f} s, {judge:.2f} s; the first run took {first:.0f} s"
                show(f"Run ÷ `sitegen judge`, `{name}`", figures, run / judge, target)


def editor_memory(scratch):
    """The runs take turns between the two languages."""
    programs = [ours(f"{METHODS[0]}.{suffix}") for suffix in ("py", "cpp")]
    with editor(scratch, "magic") as page:
        sizes = []
        for run in range(20):
            in_the_page(page, programs[run % 2])
            sizes.append(resident_megabytes())
    early, late = sizes[1], sizes[-1]
    figures = f"{late:.0f} MB, {early:.0f} MB"
    show("the editor's tab after 20 runs ÷ after 2", figures, late / early, "≤ 1.5")


def resident_megabytes():
    processes = psutil.Process().children(recursive=True)
    tabs = [each for each in processes if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_info().rss for each in tabs) / 10**6
