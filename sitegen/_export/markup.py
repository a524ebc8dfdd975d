"""Small pieces of Markdown, spelt so that every reader of CommonMark takes them alike."""

import re
from functools import cache

from markdown_it import MarkdownIt

# An underscore within a word is no mark. Before a colon, [this] would define a link.
MARKS = re.compile(r"[\\`*~$]|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/!?])|(?<=\]):")
LIKE_A_LINK = re.compile(r"(?<=\])\((?=[^\n]{0,1000}\))")
LIKE_A_BLOCK = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=>|:::|(?:[+:]|#+|-+|=+)(?: |$)))", re.M)


@cache
def plain_reader(breaks_lines: bool = False) -> MarkdownIt:
    """Stands in for another platform's reader."""
    return MarkdownIt("commonmark", {"breaks": breaks_lines}).enable(["table", "strikethrough"])


def entity(character: re.Match[str] | str) -> str:
    """For a character that a backslash cannot escape: \\( and \\[ open math."""
    return f"&#{ord(character[0])};"


def escaped(text: str, hazard: re.Pattern[str]) -> str:
    text = LIKE_A_LINK.sub(entity, MARKS.sub(r"\\\g<0>", text))
    return hazard.sub(entity, text)


def as_paragraph(text: str) -> str:
    return LIKE_A_BLOCK.sub(r"\g<0>\\", text.strip(" \n"))


def destination(url: str, title: str = "") -> str:
    """The part of a link in round brackets."""
    url = f"<{url}>" if re.search(r"[\s()]", url) else url
    title = re.sub(r'["\\]', r"\\\g<0>", " ".join(title.split()))
    return f'({url} "{title}")' if title else f"({url})"


def code_span(code: str) -> str:
    ticks = "`" * (longest_run(code) + 1)
    is_padded = "`" in (code[:1], code[-1:]) or (code[:1] == code[-1:] == " " and code.strip())
    return f"{ticks} {code} {ticks}" if is_padded else f"{ticks}{code}{ticks}"


def fenced(code: str, info: str) -> str:
    ticks = "`" * max(3, longest_run(code) + 1)
    line_end = "" if code.endswith("\n") or not code else "\n"
    return f"{ticks}{info}\n{code}{line_end}{ticks}"


def longest_run(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)


def quoted(*blocks: str) -> str:
    lines = "\n\n".join(filter(None, blocks)).split("\n")
    return "\n".join(f"> {line}" if line else ">" for line in lines)


def indented(marker: str, text: str, width: int = 0) -> str:
    """An item of a list."""
    first, *rest = text.split("\n")
    margin = " " * (width or len(marker))
    return "\n".join([marker + first, *(line and margin + line for line in rest)])
