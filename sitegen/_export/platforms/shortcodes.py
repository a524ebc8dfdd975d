"""Hugo stops its whole build at one wrong shortcode, and has no escape for it."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from sitegen._content.pages import MARKDOWN
from sitegen._export.folder import front_of

OPENING = r"\{(?=\{[<%])"
ANY = re.compile(r"(\{\{(?:(<)|%))(?!/\*)(.{0,300}?)((?(2)>|%)\}\})")
QUOTED = re.compile(r"\{(\{(?:(?P<angle><)|%))/\*(.{0,300}?)\*/((?(angle)>|%)\}\})")
VALUE = r'(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|[\w.-][^\s="]*?)'
CALL = re.compile(
    rf"""\{{\{{(?:(?P<angle><)|%) \s* (?: /\s*(?P<closes>[\w/-]+) | (?P<name>[\w-]+(?:/[\w-]+)*)
    (?P<arguments> (?:\s+[\w-]+={VALUE})+ | (?:\s+{VALUE})* ) (?P<is_whole>\s*/)? )
    \s* (?(angle)>|%)\}}\}}""",
    re.VERBOSE,
)
# For each of Hugo's own, whether it has a closing tag.
BUILT_IN = {
    **dict.fromkeys(["details", "highlight", "qr"], True),
    **dict.fromkeys(["figure", "instagram", "param", "ref", "relref", "vimeo", "x"], False),
    "youtube": False,
}
PARTING = "\N{WORD JOINER}"


class Shortcodes:
    """Those that a blog can run, in the post that is to be `file`."""

    def __init__(self, blog: Path | None, settings: str, file: Path, front_matter: str) -> None:
        self.blog, self.settings, self.file, self.front_matter = blog, settings, file, front_matter
        self.has_others = not blog or bool(re.search("(?i)module|themesdir|layoutdir", settings))
        self.known = dict(BUILT_IN)
        for pattern in "themes/*/layouts/*shortcodes", "layouts/*shortcodes":
            for folder in blog.glob(pattern) if blog else ():
                for template in filter(Path.is_file, folder.rglob("*.*")):
                    name = template.relative_to(folder).as_posix().partition(".")[0]
                    self.known[name] = b".Inner" in template.read_bytes()

    def wrong_in(self, text: str) -> Iterator[tuple[int, str]]:
        """Where each starts that Hugo would stop at, and why."""
        unclosed: list[re.Match[str]] = []
        done = 0
        while opening := re.compile(OPENING).search(text, done):
            start, done = opening.span()
            if quoted := QUOTED.match(text, start):
                done = quoted.end()
            elif not (call := CALL.match(text, start)):
                yield start, "cannot read"
            elif name := call["closes"]:
                if any(one["name"] == name for one in unclosed):
                    while (last := unclosed.pop())["name"] != name:
                        yield from self._if_it_must_close(last)
                else:
                    yield start, "finds no opening tag for"
            elif problem := self._problem_with(call["name"], call["arguments"].strip()):
                yield start, problem
            elif not call["is_whole"] and self.known.get(call["name"], True):
                unclosed.append(call)
        for call in unclosed:
            yield from self._if_it_must_close(call)

    def _if_it_must_close(self, call: re.Match[str]) -> Iterator[tuple[int, str]]:
        if self.known.get(call["name"]):
            yield call.start(), "finds no closing tag for"

    def _problem_with(self, name: str, arguments: str) -> str | None:
        first = re.search(rf"(?:^|\bpath=)({VALUE})(?:\s|$)", arguments)
        target = first[1].strip('"`') if first else ""
        if name not in self.known and not self.has_others:
            return "has no template for"
        if name in BUILT_IN and name not in ("details", "figure", "qr") and not arguments:
            return "needs an argument in"
        if name == "x" and not ("user=" in arguments and "id=" in arguments):
            return "needs user= and id= in"
        if name in ("ref", "relref") and self.blog and not self._has_page(target):
            return "finds no published page for"
        key = rf"(?im)^\s*{re.escape(target.rpartition('.')[2])}\s*[:=]"
        if name == "param" and not re.search(key, f"{self.front_matter}\n{self.settings}"):
            return "finds no value for"
        return None

    def _has_page(self, typed: str) -> bool:
        """Hugo looks beside the post, then from content/, then for the one page of that name."""
        path = typed.partition("#")[0]
        if not path.strip("/"):
            return bool(typed)
        folder = posixpath.dirname(self._inner(self.file))
        tries = posixpath.join(folder, path), posixpath.join("/", path)
        if any(page_of(one) in self._pages for one in tries):
            return True
        is_bare = "/" not in path or "contentdir" in self.settings.lower()
        return is_bare and sum(page.endswith(page_of(tries[1])) for page in self._pages) == 1

    @cached_property
    def _pages(self) -> set[str]:
        assert self.blog
        files = (file for file in self.blog.glob("content/**/*") if MARKDOWN.search(file.name))
        published = (f for f in files if f.is_file() and not front_of(f.read_bytes()).is_draft)
        pages = {page_of(self._inner(file)) for file in (*published, self.file)}
        return pages | {"/".join(page.split("/")[:2]) for page in pages}  # and their sections

    def _inner(self, file: Path) -> str:
        return file.as_posix().removeprefix(f"{self.blog and self.blog.as_posix()}/content")


def page_of(path: str) -> str:
    """The same for post.md, post.zh.md, post/index.md and post/."""
    page = re.sub(r"(?i)(/_?index)?(\.[a-z]{2})?\.(md|markdown)$", "", posixpath.normpath(path))
    return page.lower().replace(" ", "-")


def quoted_in(code: str) -> str:
    """Hugo runs one even in code, unless it is marked as a comment."""
    return ANY.sub(r"\1/*\3*/\4", code)
