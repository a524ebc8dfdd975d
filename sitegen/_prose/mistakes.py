"""Mistakes in Markdown. They are found after parsing, so their line is looked up afterwards."""

import re
from html import unescape
from urllib.parse import unquote

from sitegen._errors import SitegenError

CODE = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})(?!math)[^`\n]*\n.*?^[ \t>]*(?P=fence)"
    r"|(?<![`$])(?P<ticks>`{1,2})(?!`)[^\n]+?(?P=ticks)|<!--.*?-->",
    re.MULTILINE | re.DOTALL,
)


class Mistake(SitegenError):
    def __init__(self, typed: str, problem: str) -> None:
        super().__init__(problem)
        self.typed = typed

    def line_in(self, source: str) -> int:
        """Where the author typed it, passing over code that only quotes it."""
        prose = CODE.sub(lambda code: "\n" * code[0].count("\n"), source)
        typed = r"[\s>]+".join(map(re.escape, unquote(self.typed).split()))
        # First as a whole link or formula, so that a longer, correct one is not blamed.
        for pattern in rf"(?:[(<\"'$=]|\]:)\s*({typed})(?![\w/#.-])", f"({typed})":
            for text in unquote(prose), unescape(unquote(source)):
                if found := re.search(pattern, text):
                    return text.count("\n", 0, found.start(1)) + 1
        return 1

    def within(self, name: str, source: str) -> SitegenError:
        return SitegenError(f"{name}:{self.line_in(source)}: {self}")
