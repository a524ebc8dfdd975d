"""Luogu, as its Markdown and LaTeX handbooks describe it."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from sitegen._content.links import ELSEWHERE
from sitegen._export.formulas import Formula
from sitegen._export.markup import fenced
from sitegen._export.platforms.platform import Platform
from sitegen._markdown.syntax.boxes import Box

# It has four kinds of box. What is not listed is info.
KINDS = {
    **dict.fromkeys(["tip", "hint", "success"], "success"),
    **dict.fromkeys(["important", "warning", "caution", "attention"], "warning"),
    **dict.fromkeys(["danger", "error", "failure", "bug"], "error"),
}
LANGUAGES = {"c++": "cpp", "cc": "cpp", "h": "cpp", "py": "python", "rs": "rust", "txt": "text"}
NEEDS_ADDRESS = (
    "Luogu takes pictures and files only by absolute address;"
    " upload them, and add --pictures-url with their folder's address"
)


class Luogu(Platform):
    name = "Luogu"
    own_syntax = re.compile(r"\]\(bilibili:")
    merges_cells = True
    has_front_matter = False  # the title is typed into a form

    def displaced_posts(self) -> Iterator[Path]:
        return iter(())

    def link(self, url: str, line: int) -> str | None:
        if url.startswith("#"):
            self.warn(line, f"Luogu has no anchors, so the link to {unquote(url)} is plain text")
            return None
        return self.picture(url, line)

    def picture(self, url: str, line: int) -> str:
        if not ELSEWHERE.match(url):
            self.warn_once(line, NEEDS_ADDRESS)
        return url

    def figure(self, image: str, caption: str) -> str:
        return f":::align{{center}}\n{image}\n\n{caption}\n:::"

    def formula(self, formula: Formula, is_block: bool, line: int) -> str:
        return f"$$\n{formula.tex}\n$$" if is_block else f"${formula.in_line}$"

    def fence(self, code: str, language: str = "", typed_info: str = "") -> str:
        marked = re.findall(r"\blines=\d+-\d+", typed_info)
        return fenced(code, " ".join([LANGUAGES.get(language.lower(), language), *marked]).strip())

    def html(self, html: str, line: int) -> str:
        self.warn(line, "Luogu shows no raw HTML; write Markdown, or a box such as :::info[Title]")
        return html

    def box(self, box: Box, title: str, body: str, line: int) -> str:
        if box.kind.startswith("align-"):
            opening = f"align{{{box.kind.removeprefix('align-')}}}"
            body = f"{title}\n\n{body}".strip()
        elif box.kind == "epigraph":
            opening = f"epigraph[{title}]"
        else:  # each of its boxes folds, so one of ours that does not starts open
            opening = KINDS.get(box.kind, "info") + (title and f"[{title}]")
            opening += "" if box.fold == "closed" else "{open}"
        inner = max(map(len, re.findall(r"^[\s>]*(:{3,})", body, re.MULTILINE)), default=2)
        colons = ":" * (inner + 1)
        return f"{colons}{opening}\n{body}\n{colons}"
