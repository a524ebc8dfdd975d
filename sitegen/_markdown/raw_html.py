"""Raw HTML, cut into its tags and its text by an HTML parser. Every character is kept."""

import re
from html import escape
from html.parser import HTMLParser
from itertools import accumulate
from typing import NamedTuple

ELEMENTS = frozenset(
    re.findall(
        r"\w+",
        """a abbr acronym address area article aside audio b base bdi bdo big blockquote body br
        button canvas caption center cite code col colgroup data datalist dd del details dfn dialog
        div dl dt em embed fieldset figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header
        hgroup hr html i iframe img input ins kbd label legend li link main map mark marquee math
        menu meta meter nav nobr noscript object ol optgroup option output p param picture pre
        progress q rb rp rt ruby s samp script search section select slot small source span strike
        strong style sub summary sup svg table tbody td template textarea tfoot th thead time title
        tr track tt u ul var video wbr""",
    )
)
TAG = re.compile(r"<(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9-]*+)(?P<attributes>[^<>]*+)")
ATTRIBUTE = re.compile(r"""\s(?:[\w:.-]++\s*=\s*["']|[A-Za-z-]{2,}+ ?= ?[^\s=])""")
SWITCHES = re.compile(
    r"(?:[\s/]|open|hidden|controls|autoplay|loop|muted|playsinline|allowfullscreen|checked|selected"
    r"|disabled|readonly|required|reversed|nowrap|noshade|async|defer|markdown|download|data-\S+)*+"
)


def is_tag(found: re.Match[str]) -> bool:
    """vector<int> names no element, and in a<b and c>d what follows the b is no attribute."""
    name, attributes = found["name"].lower(), found["attributes"]
    if name not in ELEMENTS and not re.search("-[a-z]{2}", name):  # a custom element has a dash
        return False
    return name == "div" or bool(ATTRIBUTE.search(attributes) or SWITCHES.fullmatch(attributes))


class Piece(NamedTuple):
    html: str
    line: int  # counted from 0
    tag: str = ""  # such as "a" or "/a"; empty for text and comments
    attributes: tuple[tuple[str, str | None], ...] = ()
    is_text: bool = False

    def with_attributes(self, attributes: dict[str, str | None]) -> str:
        pairs = (k if v is None else f'{k}="{escape(v)}"' for k, v in attributes.items())
        return f"<{self.tag} {' '.join(pairs)}{'/>' if self.html.endswith('/>') else '>'}"


class Cutter(HTMLParser):
    """Gives `pieces`. `unfinished` is a tag, comment or script that the HTML leaves open."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._starts: list[tuple[int, Piece]] = []
        self._lines = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._pictures = 0  # SVG and MathML have elements of their own
        self.feed(html + " ")  # or it would wait for more of a closing "&" or "<"
        self._note()
        ends = [start for start, _ in self._starts[1:]]
        self.pieces = [
            piece._replace(html=html[start:end])
            for (start, piece), end in zip(self._starts, [*ends, len(html)], strict=True)
        ]
        self.unfinished = f"<{self.cdata_elem}>" if self.cdata_elem else self.pieces[-1].html

    def parse_starttag(self, i: int) -> int:
        found = TAG.match(self.rawdata, i)
        if self._pictures or (found and is_tag(found)):
            return super().parse_starttag(i)
        self.handle_data("<")
        return i + 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("svg", "math"):
            self._pictures += 1
        self._note_tag(tag, tuple(attrs))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._note_tag(tag, tuple(attrs))

    def handle_endtag(self, tag: str) -> None:
        self._note_tag(f"/{tag}", ())
        if tag in ("svg", "math") and self._pictures:
            self._pictures -= 1

    def handle_data(self, data: str) -> None:
        self._note(is_text=not self.cdata_elem and not self._pictures)

    def handle_comment(self, data: str) -> None:
        self._note()

    handle_decl = handle_pi = handle_comment  # type: ignore[assignment]

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """As a browser reads <![…>. Python's parser would fail an assertion."""
        return self.parse_bogus_comment(i)

    def _note_tag(self, tag: str, attributes: tuple[tuple[str, str | None], ...]) -> None:
        if self._pictures or tag.lstrip("/") in ELEMENTS or "-" in tag:
            self._note(tag, attributes)
        else:
            self._note(is_text=True)

    def _note(
        self,
        tag: str = "",
        attributes: tuple[tuple[str, str | None], ...] = (),
        is_text: bool = False,
    ) -> None:
        line, column = self.getpos()
        start = self._lines[line - 1] + column
        self._starts.append((start, Piece("", line - 1, tag, attributes, is_text)))
