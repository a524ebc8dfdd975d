import sys
import time

import sitegen
from benchmark.timing import SITEGEN, peak_bytes, seconds, show, side_by_side
from support.programs import ROOT


def starting_up(_scratch):
    solve, click = side_by_side(
        lambda: seconds(SITEGEN, "solve", "magic", "39"),
        lambda: seconds(sys.executable, "-c", "import click"),
        rounds=21,
    )
    figures = f"{solve * 1000:.0f} ms, {click * 1000:.0f} ms"
    show("`solve magic 39` ÷ importing click", figures, solve / click, "≤ 2")


def checking(_scratch):
    # It loses in the last turn, so the walk is as long as can be.
    plan = sitegen.solve("copperfield", 100)
    plan[-1].append(1)
    saved = "\n".join(" ".join(map(str, line)) for line in plan).encode()

    def check():
        started = time.perf_counter()
        assert len(sitegen.check("copperfield", 100, saved).as_dict()["walk"]) == 101
        return time.perf_counter() - started

    checked, start = side_by_side(check, lambda: seconds(SITEGEN, "--help"), rounds=11)
    figures = f"{checked * 1000:.0f} ms, {start * 1000:.0f} ms"
    show("checking N = 100, with its walk ÷ starting", figures, checked / start, "≤ 1")


def judging(_scratch):
    source, judge = ROOT / "content/code/copperfield-diagonal.py", [SITEGEN, "judge", "copperfield"]
    as_source, as_command = side_by_side(
        lambda: seconds(*judge, source),
        lambda: seconds(*judge, "--", sys.executable, source),
        rounds=3,
    )
    figures = f"{as_source:.1f} s, {as_command:.1f} s"
    show("`judge` on a source ÷ on its command", figures, as_source / as_command, "≤ 0.6")


def memory_of_figures(scratch):
    largest = {
        "`figure magic 999 --format text`": ["magic 999 --format text"],
        "the largest PNG": ["magic 249 -o a.png", "copperfield 250 --step 1 -o a.png"],
    }
    for name, figures in largest.items():
        peak = max(peak_bytes(SITEGEN, "figure", *what.split(), cwd=scratch) for what in figures)
        show(f"peak memory of {name} ÷ 300 MB", f"{peak / 1e6:.0f} MB", peak / 300e6, "≤ 1")
