"""A rebuild keeps what it can, and always equals a clean build."""

import itertools
import json
import os
import random
import shutil

import pytest

from sitegen import SitegenError
from sitegen._build import stamps
from sitegen._build.build import build_site
from sitegen._layout.entry import Batch, Entry, Inputs
from sitegen._pages import runtimes, solutions
from sitegen._project.settings import load_settings
from sitegen._project.sources import Source
from support.programs import ROOT
from support.projects import RECORD, contents_of, read

TINY = '\n[magic]\nmax_n = 3\n[copperfield]\nmax_n = 3\nmethods = ["diagonal", "rings"]\n'
SOLUTIONS = 6  # squares of 1 and 3; two plans for each of 2 and 3
TUTORIAL = "content/en/tutorials/t.md"


@pytest.fixture
def project(project):
    project.write("sitegen.toml", TINY)
    return project


def build(project, output=None, force=False, **options):
    """In this process, which is quicker. Gives the summary and the warnings."""
    warnings = []
    settings = load_settings(project.folder / "sitegen.toml", output=output)
    return build_site(settings, force=force, jobs=1, warn=warnings.append, **options), warnings


def clean(project):
    folder = project.folder / "clean"
    shutil.rmtree(folder, ignore_errors=True)
    _, warnings = build(project, folder)
    return contents_of(folder), warnings


def edit_unseen(file):
    """Neither its size nor its time shows it."""
    status, data = file.stat(), file.read_bytes()
    file.write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))


def wrapping(template, block):
    return f'{{% extends "bundled/{template}" %}}{{% block {block} %}}@{{% endblock %}}'


# A file's text, where @ stands for something that differs each time.
SOURCES = {
    TUTORIAL: "# Tutorial @\n![](puzzle:magic/3#step-2)",
    "content/en/tutorials/linking.md": "---\ndraft: true\n---\n# Draft @",
    "content/zh/tutorials/picture.svg": "<svg>@</svg>",
    "content/en/pages/about.md": "# About @",
    "content/en/home.md": "Welcome @",
    "content/en/messages.toml": '[site]\nfooter = "Footer @"\ntitel = "misspelt"',
    "content/code/magic-siamese.py": "print('@')",
    "templates/steps.html": wrapping("steps.html", "footer"),
    "templates/static/theme.css": "/* @ */",
    "templates/static/logo.svg": "<svg>@</svg>",
}
SETTINGS = [
    'title = { en = "Club @", zh = "社团 @" }',
    'base_url = "https://example.org/@/"',
    'languages = ["en"]\nbundled_tutorial = false',
]


class History:
    """All that may befall a project between two builds."""

    def __init__(self, project, monkeypatch, seed):
        self.project, self.monkeypatch, self.chance = project, monkeypatch, random.Random(seed)
        self.numbers = map(str, itertools.count(10))

    def events(self):
        events = [(self.write, name) for name in SOURCES]
        events += [(self.configure, line) for line in SETTINGS]
        events += [(self.rewrite,), (self.remove,), (self.remove,)]
        events += [(self.lose_output,), (self.edit_output,), (self.interrupt,), (self.upgrade,)]
        return self.chance.sample(events, len(events))

    def write(self, name):
        self.project.write(name, SOURCES[name].replace("@", next(self.numbers)))

    def configure(self, line):
        self.project.write("sitegen.toml", line.replace("@", next(self.numbers)) + TINY)

    def own_source(self):
        written = [name for name in SOURCES if (self.project.folder / name).exists()]
        return self.chance.choice(written or [TUTORIAL])

    def rewrite(self):
        self.write(self.own_source())

    def remove(self):
        (self.project.folder / self.own_source()).unlink(missing_ok=True)

    def solution_file(self):
        return self.chance.choice(sorted(self.project.output.glob("*/3/**/*.*")))

    def lose_output(self):
        self.solution_file().unlink()

    def edit_output(self):
        edit_unseen(self.solution_file())

    def interrupt(self):
        """A build of other settings stops half published, and the settings are put back."""
        settings = (self.project.folder / "sitegen.toml").read_text()
        self.configure('title = "Interrupted"')
        renames, last, replace = itertools.count(), self.chance.randrange(10, 30), os.replace

        def failing(source, target):
            if next(renames) == last:
                raise KeyboardInterrupt
            replace(source, target)

        with self.monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(os, "replace", failing)
            build(self.project)
        self.project.write("sitegen.toml", settings)

    def upgrade(self):
        self.monkeypatch.setattr(stamps, "program", lambda: "the next release")
        self.monkeypatch.setattr(solutions.Exhibit, "answer_file", lambda _: b"a new format")


def test_a_rebuild_equals_a_clean_build_whatever_came_before(project, monkeypatch):
    history, kept = History(project, monkeypatch, seed=1), 0
    build(project)
    for event, *arguments in history.events():
        event(*arguments)
        summary, warnings = build(project, force=event == history.edit_output)
        assert (contents_of(project.output), warnings) == clean(project), (event, arguments)
        assert summary.checked + summary.kept == SOLUTIONS
        kept += summary.kept
    assert kept >= 3 * SOLUTIONS


def test_the_summary_tells_what_was_checked_and_what_was_kept(project):
    project.write(TUTORIAL, "# First")
    assert "Built 6 checked solutions" in project.build().out
    project.write(TUTORIAL, "# Second")
    (project.output / "magic/3/board.svg").unlink()
    assert "Built 6 solutions (1 checked, 5 kept)" in project.build().out


def test_the_first_tutorial_reaches_every_header(project):
    project.write("sitegen.toml", "bundled_tutorial = false" + TINY)
    project.write(TUTORIAL, "---\ndraft: true\n---\n# First")
    page = project.output / "magic/3/index.html"
    build(project)
    assert "tutorials/index.html" not in read(page)
    project.write(TUTORIAL, "# First")
    build(project)
    assert "tutorials/index.html" in read(page)


def test_a_batch_with_inputs_of_its_own_is_rendered_only_when_they_change(project, monkeypatch):
    source, rendered = Source("large.wasm", project.write("large.wasm", "old")), []

    def pack():
        rendered.append(source.read_bytes())
        return source.read_bytes()

    batch = Batch([Entry("large.bin", pack)], Inputs((source,)))
    monkeypatch.setattr(runtimes, "batches", lambda settings: [batch])
    build(project)
    project.write("sitegen.toml", 'title = "Changed"' + TINY)
    build(project)
    edit_unseen(source.path)
    build(project)
    assert rendered == [b"old", b"ole"] and read(project.output / "large.bin") == "ole"


def test_an_edited_output_file_is_noticed_though_its_size_and_time_are_as_before(project):
    build(project)
    edit_unseen(project.output / "magic/3/answer.txt")
    with pytest.raises(SitegenError, match=r"answer\.txt was not written by sitegen"):
        build(project)


def test_a_source_that_is_saved_during_a_build_and_put_back_leaves_no_trace(project):
    def save(done, total):
        project.write("templates/steps.html", wrapping("steps.html", "footer"))

    project.write("templates/steps.html", '{% extends "bundled/steps.html" %}')
    build(project, on_progress=save)
    project.write("templates/steps.html", '{% extends "bundled/steps.html" %}')
    build(project)
    assert contents_of(project.output) == clean(project)[0]


def test_a_warning_that_only_a_solution_gives_is_given_again(project, monkeypatch):
    def steps_page(exhibit, site, language):
        site.warn("of a steps page")
        return b""

    monkeypatch.setattr(solutions.Exhibit, "steps_page", steps_page)
    assert build(project)[1] == build(project)[1] == ["of a steps page"]


def test_damaged_stamps_only_cost_time(project):
    build(project)
    whole = contents_of(project.output)
    for damage in 5, [[], {}]:
        project.write(f"site/{RECORD}", json.dumps({**json.loads(whole[RECORD]), "stamps": damage}))
        summary, warnings = build(project)
        assert (summary.kept, warnings) == (0, []) and contents_of(project.output) == whole


def test_sitegens_own_code_and_libraries_are_stamped_but_not_where_it_lies(project, tmp_path):
    moved = tmp_path / "moved"
    for folder in "sitegen", "templates", "content":
        shutil.copytree(ROOT / folder, moved / folder)

    def keeps():
        return "kept" in project.build("--jobs", 1, env={"PYTHONPATH": str(moved)}).out

    build(project)
    assert keeps()
    with (moved / "sitegen/_drawing/svg.py").open("a") as code:
        code.write("# mended\n")
    assert not keeps()
    (moved / "markupsafe-99.dist-info").mkdir()
    assert not keeps()
