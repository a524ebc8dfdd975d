"""What a platform is asked, with the answers of plain Markdown. Each takes and gives Markdown."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from sitegen._export.formulas import Formula
from sitegen._export.markup import code_span, destination, entity, fenced, indented, quoted
from sitegen._export.post import Post
from sitegen._markdown.syntax.boxes import Box

DRAFT = re.compile(r"(?i)(draft|published)\s*[:=]")
DATE = re.compile(r"(?i)date\s*[:=]")
PLAIN_DATE = re.compile(r"""date\s*[:=]\s*["']?\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d|["']?\s*$)""")


class Platform:
    name: str
    hazard = re.compile("(?!)")  # characters of text that it takes for syntax; by default none
    own_syntax: re.Pattern[str]  # what is foreign to us, and meant for it
    settings_files: Sequence[str] = ()
    draft_setting = "draft", "true"
    breaks_lines = False  # where the source does?
    merges_cells = False
    takes_html = False
    shows_title = True  # from the front matter?

    def __init__(self, post: Post, output: Path) -> None:
        self.post, self.warn = post, post.findings.warning
        self.settings = settings_above(output, self.settings_files)
        self.pictures_folder = ""  # from the post's file
        self.before_pictures = ""  # in their addresses
        self._told: set[str] = set()

    def warn_once(self, line: int, problem: str) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self.warn(line, problem)

    def front_matter(self, title: str) -> str:
        """`title` is one to add: that of a first heading, which the platform will now show."""
        front = self.post.front
        if "$" in front.title and (plain := self.post.document.title) != front.title:
            self.warn(1, f"{self.name} shows a title's formula as typed; write it as {plain}")
        if not (front.typed or front.is_draft or title):
            return ""
        opening, *lines = (front.typed or "---\n---").split("\n")
        added = {"title": json.dumps(title, ensure_ascii=False)} if title else {}
        if front.is_draft:
            lines = [line for line in lines if not DRAFT.match(line)]
            added.update([self.draft_setting])
        if front.date and not any(map(PLAIN_DATE.match, lines)):  # we also read 2015年11月7日
            lines = [line for line in lines if not DATE.match(line)]
            added["date"] = front.date.isoformat()
        sign = " = " if opening == "+++" else ": "
        return "\n".join([opening, *(key + sign + added[key] for key in added), *lines])

    def heading(self, text: str, ids: Sequence[str]) -> str:
        """`ids` are those that links need it to have."""
        return text

    def link(self, url: str, line: int) -> str | None:
        """None if only the link's text can be kept."""
        return url

    def picture(self, url: str, line: int) -> str:
        """The address by which it finds a picture."""
        return url

    def image(self, description: str, url: str, title: str, line: int) -> str:
        alt = re.sub(r"[][\\`*_<${|~]", entity, description)  # some keep a backslash there
        return f"![{alt}]{destination(self.picture(url, line), title)}"

    def figure(self, image: str, caption: str) -> str:
        return f"{image}\n\n{caption}"

    def formula(self, formula: Formula, is_block: bool, line: int) -> str:
        raise NotImplementedError

    def code(self, code: str) -> str:
        return code_span(code)

    def fence(self, code: str, language: str = "", typed_info: str = "") -> str:
        return fenced(code, language)

    def html(self, html: str, line: int) -> str:
        return html

    def comment(self, html: str) -> str:
        return html

    def box(self, box: Box, title: str, body: str, line: int) -> str:
        if box.kind == "epigraph":
            return quoted(body, title)
        if box.kind.startswith("align-"):
            self.warn(line, f"{self.name} cannot align this; it stands at the left")
            return f"{title}\n\n{body}".strip()
        return quoted(title and f"**{title}**", body)

    def call(self, number: int) -> str:
        """The mark of a footnote."""
        return rf"\[{number}\]"

    def notes(self, notes: Sequence[str]) -> str:
        listed = (indented(f"{number}. ", note) for number, note in enumerate(notes, start=1))
        return "\n\n".join(["---", *listed])

    def finished(self, text: str) -> str:
        return text


def settings_above(output: Path, names: Sequence[str]) -> str:
    """The text of the blog's settings, if the output folder lies in a blog."""
    folder = Path(os.path.realpath(output))
    for blog in folder, *folder.parents:
        files = [file for name in names for file in blog.glob(name) if os.path.isfile(file)]
        if files:
            return "\n".join(file.read_text("utf-8", errors="replace") for file in files)
    return ""
