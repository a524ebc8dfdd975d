"""Raw HTML passes through, so the author is told where it hides or garbles what they wrote."""

import re
from collections import defaultdict
from collections.abc import Iterable

from markdown_it.token import Token

from sitegen._markdown.findings import Findings
from sitegen._markdown.syntax.formulas import FORMULA, kind_of
from sitegen._markdown.tokens import line_of, within

HIDING = re.compile(
    "audio|canvas|dialog|iframe|math|noscript|object|script|select|style|svg|template|textarea"
    "|title|video"
)
NEVER_CLOSED = "is never closed, and hides what follows"
UNSHOWN = re.compile(r"(?i)<(?:\?(?!xml)|!(?!--|doctype|\[(?:end)?if))\S*")
# A picture, a link, bold text, a fence, code, a heading, a list or a table.
MARKDOWN = re.compile(
    r"!\[[^][]*\]\([^()]+\)|\[[^][]+\]\((?:https?|puzzle):[^()]+\)"
    r"|(?<![A-Za-z0-9*])\*\*[^\s*][^*]*\*\*|```\w*|~~~\w*|`[^`\n]+`"
    r"|(?<=\n)(?:(?:#{1,6}|-|1\.) .*|\|.*\|)"
)


def note_raw_html(tokens: Iterable[Token], findings: Findings) -> None:
    opened: dict[str, list[int]] = defaultdict(list)  # the lines, by element
    for token in (token for token in within(tokens) if "html" in token.meta):
        raw, top = token.meta["html"], line_of(token)
        for piece in raw.pieces:
            line, html = top + piece.line, piece.html
            if piece.tag.startswith("/"):
                del opened[piece.tag[1:]][-1:]
            elif piece.tag and not (piece.tag in ("svg", "math") and html.endswith("/>")):
                opened[piece.tag].append(line)
            elif piece.is_text and not (opened["pre"] or opened["code"]):
                note_markdown(html, line, findings)
            elif not piece.is_text and (found := UNSHOWN.match(html)):
                findings.mistake(line, f"a browser does not show {found[0]:.40}; write &lt; for <")
        if found := raw.endless_number:
            below = token.content.count("\n", 0, found.start())
            findings.mistake(top + below, f"{found[0]:.20}… is no character")
        if raw.unfinished:
            opening = raw.unfinished.splitlines()[0]
            findings.mistake(top + raw.pieces[-1].line, f"{opening:.40} {NEVER_CLOSED}")
    for name in filter(HIDING.fullmatch, opened):
        for line in opened[name]:
            findings.mistake(line, f"<{name}> {NEVER_CLOSED}")


def note_markdown(text: str, line: int, findings: Findings) -> None:
    if found := MARKDOWN.search(text) or next(filter(kind_of, FORMULA.finditer(text)), None):
        findings.warning(
            line + text.count("\n", 0, found.start()),
            f"{' '.join(found[0].split()):.40} is within raw HTML, so it is shown as typed;"
            " put a blank line between it and the tag above",
        )
