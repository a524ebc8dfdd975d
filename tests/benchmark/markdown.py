"""Time in proportion to size. It is taken within one process, so that no start-up hides a curve."""

import gc
import time
from functools import partial
from statistics import mean, median_low

from benchmark.timing import show, side_by_side
from sitegen._build.workers import collect_seldom
from support.markdown import rendered
from support.projects import Project

# A tutorial is one of these, many times over.
PARTS = {
    "headings": "## Part {0}\n\nText.\n\n",
    "links to headings": "## Part {0}\n\nSee [this part](#part-{0}).\n\n",
    "footnotes": "A claim.[^{0}]\n\n[^{0}]: Its source.\n\n",
    "formulas": "Then $x_{{{0}}} \\le n^2$ holds.\n\n",
    "attributes of an unclosed tag": ' a{0}="b"',
}
# Each could cost the square of its size. Here is a usual size, and the text of any size.
COSTLY = {
    "columns, and short rows": (75, lambda n: "a|" * n + "\n" + "-|" * n + "\n" + "b|\n" * n),
    "[TOC] lines, and headings": (120, lambda n: "[TOC]\n\n## Part\n\n" * n),
    "< in a heading": (8000, lambda n: "# " + "<" * n),
    "formulas in an unclosed title": (
        800,
        lambda n: '---\ntitle: "' + r"$a\times b$ " * n + "\n---",
    ),
}


def rendering(project):
    gc.collect()
    started = time.process_time()
    for path, entry in project.entries().items():
        if path.startswith("tutorials/"):
            entry.render()
    return time.process_time() - started


def reading(text):
    gc.collect()
    started = time.process_time()
    rendered(text)
    return time.process_time() - started


def compare(what, count, write, scratch):
    """The time of a project with none is taken off both."""
    empty, small, large = (Project(scratch / f"{what} {n}") for n in (0, count, 10 * count))
    write(small, count)
    write(large, 10 * count)

    def one_round():
        # The machine's pace drifts, so the small runs stand on both sides and last as long in all.
        none = rendering(empty)
        before = [rendering(small) for _ in range(5)]
        many = rendering(large) - none
        few = mean(before + [rendering(small) for _ in range(5)]) - none
        return many / few, many, few

    rendering(small)  # loads the libraries
    ratio, many, few = median_low(one_round() for _ in range(7))
    figures = f"{many * 1000:.0f} ms, {few * 1000:.0f} ms"
    show(f"{10 * count:,} {what} ÷ {count:,}", figures, ratio, "≤ 12")


def markdown_at_ten_times_the_size(scratch):
    def one_tutorial(part, project, count):
        opening = "" if part.endswith("\n") else "<img"
        project.write(
            "content/en/tutorials/t.md", opening + "".join(map(part.format, range(count)))
        )

    def tutorials(project, count):
        for n in range(count):
            text = f"# Part {n}\n\nWith $n^2$ cells; see [the first](0.md).\n"
            project.write(f"content/en/tutorials/{n}.md", text)

    collect_seldom()  # as the command does
    for what, part in PARTS.items():
        compare(what, 500 if part.endswith("\n") else 10_000, partial(one_tutorial, part), scratch)
    compare("tutorials", 100, tutorials, scratch)


def costly_markdown(_scratch):
    collect_seldom()
    for what, (count, text) in COSTLY.items():
        many, few = side_by_side(
            *(partial(reading, text(n)) for n in (10 * count, count)), rounds=7
        )
        figures = f"{many * 1000:.0f} ms, {few * 1000:.0f} ms"
        show(f"{10 * count:,} {what} ÷ {count:,}", figures, many / few, "≤ 12")
