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
TYPING_SECONDS = 30

# From the press to the last verdict.
RUN = """async (isRight) => {
  const started = performance.now();
  const stop = document.querySelector("#stop");
  document.querySelector("#run").click();
  await new Promise((done) => new MutationObserver(() => stop.hidden && done())
    .observe(stop, { attributes: true }));
  if (isRight !== !!document.querySelector("#offer a")) throw new Error("the wrong verdict");
  return (performance.now() - started) / 1000;
}"""
# From the press to the marked line.
SHOW_ME_WHERE = """async () => {
  const started = performance.now();
  const section = document.querySelector("#stepping");
  const isMarked = () => section.querySelector(".at-fault [aria-current=step]");
  document.querySelector("#show-me").click();
  await new Promise((done) => new MutationObserver(() => isMarked() && done())
    .observe(section, { childList: true, subtree: true }));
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


def in_the_page(page, program, is_right=True):
    """Each time with a new comment, as after an edit."""
    mark = "#" if program.language == "python" else "//"
    Editor(page).enter(program._replace(text=f"{program.text}{mark} {time.time()}\n"))
    return page.evaluate(RUN, is_right)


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


def editor_waits(scratch):
    for name in f"{METHODS[0]}.py", f"{METHODS[0]}.cpp":
        program = ours(name)
        with editor(scratch, "magic") as page:
            typist = Editor(page)
            typist.language.select_option(program.language)
            typist.box.press_sequentially(" " * TYPING_SECONDS, delay=1000, timeout=0)
            first = in_the_page(page, program)
            (later,) = side_by_side(partial(in_the_page, page, program), rounds=3)
            measure = f"the first Run after {TYPING_SECONDS} s of typing ÷ a later one, `{name}`"
            show(measure, f"{first:.2f} s, {later:.2f} s", first / later, "≤ 2")

            # At N = 3, it writes 4 over 1.
            wrong = program.changed("a[up][right] == 0", "a[up][right] == 0 or k == 4")
            failing = partial(in_the_page, page, wrong, is_right=False)
            run, shown = side_by_side(failing, partial(page.evaluate, SHOW_ME_WHERE), rounds=3)
            figures = f"{shown:.2f} s, {run:.2f} s"
            show(f"Show me where at N = 3 ÷ its Run, `{name}`", figures, shown / run, "≤ 2")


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
