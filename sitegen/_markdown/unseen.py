"""Raw HTML passes through, so the author is told where it hides or garbles what they wrote."""

import re
from collections import defaultdict

from sitegen._markdown.findings import Findings
from sitegen._markdown.raw_html import Cutter, Piece
from sitegen._markdown.syntax.formulas import FORMULA, kind_of

HIDING = re.compile(
    "audio|canvas|dialog|iframe|math|noscript|object|script|select|style|svg|template|textarea"
    "|title|video"
)
UNSHOWN = re.compile(r"(?i)<(?:\?(?!xml)|!(?!--|doctype|\[(?:end)?if))\S*")
# A picture, a link, bold text, a fence, code, a heading, a list or a table.
MARKDOWN = re.compile(
    r"!\[[^][]*\]\([^()]+\)|\[[^][]+\]\((?:https?|puzzle):[^()]+\)"
    r"|(?<![A-Za-z0-9*])\*\*[^\s*][^*]*\*\*|```\w*|~~~\w*|`[^`\n]+`"
    r"|(?<=\n)(?:(?:#{1,6}|-|1\.) .*|\|.*\|)"
)


class Unseen:
    """Takes each run of a document's raw HTML in turn."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.opened: dict[str, list[int]] = defaultdict(list)  # the lines, by element

    def take(self, cut: Cutter, line: int) -> None:
        for piece in cut.pieces:
            self._piece(piece, line + piece.line)
        if found := cut.endless:
            below = found.string.count("\n", 0, found.start())
            self.findings.mistake(line + below, f"{found[0]:.20}… is no character")
        if cut.unfinished:
            self._never_closed(cut.unfinished, line + cut.pieces[-1].line)

    def _piece(self, piece: Piece, line: int) -> None:
        html = piece.html
        if piece.tag.startswith("/"):
            del self.opened[piece.tag[1:]][-1:]
        elif piece.tag:
            if not (piece.tag in ("svg", "math") and html.endswith("/>")):  # only these close so
                self.opened[piece.tag].append(line)
        elif piece.is_text:
            self._text(html, line)
        elif found := UNSHOWN.match(html):
            self.findings.mistake(line, f"a browser does not show {found[0]:.40}; write &lt; for <")

    def end(self) -> None:
        for name in filter(HIDING.fullmatch, self.opened):
            for line in self.opened[name]:
                self._never_closed(f"<{name}>", line)

    def _never_closed(self, html: str, line: int) -> None:
        opening = f"{html.splitlines()[0]:.40}"
        self.findings.mistake(line, f"{opening} is never closed, and hides what follows")

    def _text(self, text: str, line: int) -> None:
        if self.opened["pre"] or self.opened["code"]:
            return
        if found := MARKDOWN.search(text) or next(filter(kind_of, FORMULA.finditer(text)), None):
            self.findings.warning(
                line + text.count("\n", 0, found.start()),
                f"{' '.join(found[0].split()):.40} is within raw HTML, so it is shown as typed;"
                " put a blank line between it and the tag above",
            )
