"""Mistakes in Markdown. They are found after parsing, so their line is looked up afterwards."""

import re
from html import unescape
from itertools import product
from urllib.parse import unquote

from sitegen._errors import SitegenError

CODE = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})(?!math)[^`\n]*\n.*?^[ \t>]*(?P=fence)"
    r"|(?<=\n\n)    (?![-*+\d ])[^\n]*"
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
        texts = [comparable(prose), comparable(source)]
        words = comparable(self.typed).split()[:8]
        # A formula has lost its comments, and a link may have been rewritten up to its anchor.
        spellings = [r"[\s>]+".join(map(re.escape, words[:n])) for n in range(len(words), 0, -1)]
        spellings += map(re.escape, re.findall(r"#.+", self.typed))
        # First as a whole link or formula, so that a longer, correct one is not blamed.
        for pattern in r"(?:\][(:]|[=$])[\s<\"']*(%s)(?![\w/#.-])", "(%s)":
            for typed, text in product(spellings, texts):
                if found := re.search(pattern % typed, text):
                    return text.count("\n", 0, found.start(1)) + 1
        return 1

    def within(self, name: str, source: str) -> SitegenError:
        return SitegenError(f"{name}:{self.line_in(source)}: {self}")


def comparable(text: str) -> str:
    """Without the escapes that parsing undoes."""
    return re.sub(r"\\([^\w\s]|_)", r"\1", unescape(unquote(text)))
