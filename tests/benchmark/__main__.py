import compileall
import os
import sys
import tempfile
from pathlib import Path

import sitegen
from benchmark import builds, commands, commonmark, editor, markdown, marking, pages

MEASURES = [
    builds.weight,
    builds.against_hugo,
    builds.against_copying,
    builds.at_ten_times_the_cells,
    markdown.markdown_at_ten_times_the_size,
    markdown.costly_markdown,
    commonmark.commonmark_examples,
    commands.starting_up,
    commands.checking,
    commands.judging,
    commands.memory_of_figures,
    pages.loading,
    pages.in_the_browser,
    editor.editor_against_the_judge,
    editor.editor_waits,
    editor.editor_memory,
    marking.marking_a_class,
]

if hasattr(os, "sched_setaffinity"):  # the targets are for two cores
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])

compileall.compile_dir(sitegen.__path__[0], quiet=1)  # as an install does

print("| Ratio | Measured | Result | Target | |\n|---|---|--:|---|---|", flush=True)
with tempfile.TemporaryDirectory() as scratch:
    for measure in MEASURES:
        if all(word in measure.__name__ for word in sys.argv[1:]):
            measure(Path(scratch))
