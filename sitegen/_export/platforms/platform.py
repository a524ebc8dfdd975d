"""What a platform is asked, with the answers of plain Markdown. Each takes and gives Markdown."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sitegen._content.pages import MARKDOWN
from sitegen._export.formulas import Formula
from sitegen._export.markup import code_span, destination, entity, fenced, indented, quoted
from sitegen._export.post import Post
from sitegen._markdown.syntax.boxes import Box

NOTHING = re.compile("(?!)")


class Platform:
    name: str
    hazard = NOTHING  # characters of text that it takes for syntax
    own_syntax: re.Pattern[str]  # what is foreign to us, and meant for it
    settings_files: Sequence[str] = ()
    draft_setting = "draft", "true"
    summary_keys: Sequence[str] = ("description",)
    like_front_matter = NOTHING  # in a post that has none
    page_files = NOTHING  # the names of files that it would take for pages, and not copy
    reads_toml = True
    breaks_lines = False  # where the source does?
    merges_cells = False
    takes_html = False
    has_front_matter = True

    def __init__(self, post: Post, output: Path) -> None:
        self.post, self.warn = post, post.findings.warning
        self.output = Path(os.path.realpath(output))
        self.blog, self.settings = blog_around(self.output, self.settings_files)
        self.pictures_folder = ""  # from the post's file
        self.before_pictures = ""  # in their addresses
        self._told: set[str] = set()

    def warn_once(self, line: int, problem: str) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self.warn(line, problem)

    def warn_of_tag(self, text: str, start: int, problem: str) -> None:
        """For one in the finished text, whose line in the post must be looked for."""
        tag = re.split(r"(?<=[%}]\})(?!\})|[`\n]", text[start : start + 60])[0]
        line = next((n for n, typed in enumerate(self.post.lines, start=1) if tag in typed), 1)
        self.warn(line, f"{self.name} {problem} {tag}, so it is shown as typed")

    def displaced_posts(self) -> Iterator[Path]:
        """Files that would lose their page to this post, or take its page, if they exist."""
        stem = self.post.path.stem.casefold()
        yield from (post for post in posts_in(self.output, "*") if post.stem.casefold() == stem)

    def refuses(self, key: str, value: object) -> bool:
        """Would its build stop at this setting in front matter?"""
        return False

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
        """One that is empty, or a mark such as <!--more-->."""
        return html if self.takes_html else ""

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


def posts_in(folder: Path, pattern: str) -> Iterator[Path]:
    return (file for file in folder.glob(pattern) if MARKDOWN.search(file.name))


def blog_around(output: Path, names: Sequence[str]) -> tuple[Path | None, str]:
    """The blog's folder and the text of its settings, if the output folder lies in a blog."""
    for blog in output, *output.parents:
        files = [file for name in names for file in blog.glob(name) if os.path.isfile(file)]
        if files:
            return blog, "\n".join(file.read_text("utf-8", errors="replace") for file in files)
    return None, ""
