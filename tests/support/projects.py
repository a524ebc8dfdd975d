"""A small project on disk."""

import posixpath
import re
import shutil
from urllib.parse import unquote

from sitegen._layout.site import Site
from sitegen._project.settings import load_settings
from sitegen._site.site_map import SiteMap
from support.in_process import run_here
from support.programs import ROOT, run

BASE_URL = "https://example.org/puzzles/"
RECORD = ".sitegen-files.json"
SMALL = "\n[magic]\nmax_n = 5\n[copperfield]\nmax_n = 4\n"


class Project:
    def __init__(self, folder):
        self.folder, self.output, self.warnings = folder, folder / "site", []
        self.configure("")

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def with_short_lessons(self):
        """Our lessons take half of a small build, so one of them stands for the four."""
        for lesson in "en/copperfield", "zh/copperfield", "zh/magic":
            self.write(f"content/{lesson}/lesson.md", "# Lesson")
        return self

    def restore(self, fixture):
        """Lay a folder of tests/fixtures/ over the project, as a release left it."""
        shutil.copytree(ROOT / "tests/fixtures" / fixture, self.folder, dirs_exist_ok=True)

    def append(self, name, text):
        self.write(name, (self.folder / name).read_bytes() + text.encode())

    def configure(self, top):
        self.write("sitegen.toml", top + SMALL)

    def build(self, *flags, status=0, **options):
        needs_a_process = options or "--jobs" in flags
        done = (run if needs_a_process else run_here)("build", *flags, cwd=self.folder, **options)
        assert done.returncode == status, done.err
        return done

    def fresh(self, *flags):
        """What a build into an empty folder gives."""
        self.build("-o", "fresh", *flags)
        return contents_of(self.folder / "fresh")

    def entries(self):
        settings = load_settings(self.folder / "sitegen.toml")
        return SiteMap(Site(settings, self.warnings.append)).entries

    def render(self, path):
        """One page, without a build."""
        return self.entries()[path].render().decode()

    def tutorial(self, markdown, language="en"):
        self.write(f"content/{language}/tutorials/t.md", markdown)
        return self.render(("" if language == "en" else "zh/") + "tutorials/t/index.html")

    def prose(self, markdown):
        return re.search(
            r'<div class="prose">(.*)</div>\s*</article>', self.tutorial(markdown), re.S
        )[1]


def read(path):
    return path.read_text(encoding="utf-8")


def dead_links(entries, path, html):
    """The addresses in a page that name no file of its site."""
    html = re.sub(r"(?s)(<script[^>]*>).*?</script>", r"\1", html)
    urls = re.findall(r'(?:href|src)="([^":#?]+)[#?"]', html)
    paths = {posixpath.normpath(posixpath.join("/", path, "..", unquote(url))) for url in urls}
    return {found for found in paths if found[1:] not in entries}


def contents_of(folder):
    """Every file's bytes, and every folder, by path."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }
