"""Raw HTML, cut into its tags and its text by an HTML parser. Every character is kept."""

import re
from collections.abc import Iterable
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
TAG = re.compile(r"<(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9-]*+(?::\w+)?)(?P<attributes>[^<>]*+)")
ATTRIBUTE = re.compile(r"""\s(?:[\w:.-]++\s*=\s*["']|[A-Za-z-]{2,}+ ?= ?[^\s=])""")
SWITCHES = re.compile(r"(?>(?:[\s/]|hidden|markdown|noshade|nowrap|data-\S+)*)")
NEVER_CLOSED = re.compile("area|(?i:br|hr)|col|dd|dt|li|p|rp|rt|td|th|tr|wbr")
OFTEN_LEFT_OPEN = ("blockquote", "center", "details", "table", "tbody", "thead", "ol", "ul")
ENDLESS_NUMBER = re.compile(r"&#[0-9]{100,}")  # Python refuses to read some thousands of digits
END_OF_COMMENT = re.compile(r"<!--(?:-?|.*?--!?)>", re.DOTALL)


def is_markup(tag: re.Match[str] | None, closed: set[str]) -> bool:
    """vector<int> names no element, <map> is never closed, and in a<b and c>d is no attribute."""
    if not tag:
        return False
    name, attributes = tag["name"].lower(), tag["attributes"]
    has_attribute = bool(ATTRIBUTE.search(attributes))
    if name not in ELEMENTS:  # but for a custom element, or Word's <o:p>
        return bool(re.search("[-:][a-z]", name)) and (name in closed or has_attribute)
    if has_attribute or name == "div" or (name in closed and len(name) > 2):
        return True
    is_complete = name in closed or name in OFTEN_LEFT_OPEN or NEVER_CLOSED.fullmatch(tag["name"])
    return bool(is_complete and SWITCHES.fullmatch(attributes))


class Piece(NamedTuple):
    html: str
    line: int  # counted from 0
    tag: str = ""  # such as "a" or "/a"; empty for text and comments
    attributes: tuple[tuple[str, str | None], ...] = ()
    is_text: bool = False


TEXT, UNSHOWN = Piece("", 0, is_text=True), Piece("", 0)  # the second is a comment or the like


class RawHtml(HTMLParser):
    """Gives `pieces`. `unfinished` is a tag or comment that the HTML leaves open.

    `endless_number` is a character reference that is too long to be one.
    """

    def __init__(self, html: str, closed: set[str]) -> None:
        super().__init__()
        self.endless_number = ENDLESS_NUMBER.search(html)
        html = ENDLESS_NUMBER.sub(lambda found: "&amp;#" + found[0][6:], html)  # of the same length
        self._closed = closed
        self._starts: list[tuple[int, Piece]] = []
        self._lines = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self._svg_depth = 0  # or of MathML: both have elements of their own
        self.feed(html + " ")  # or it would wait for more of a closing "&" or "<"
        self._note()
        ends = [start for start, _ in self._starts[1:]]
        self.pieces = [
            piece._replace(html=html[start:end])
            for (start, piece), end in zip(self._starts, [*ends, len(html)], strict=True)
        ]
        self.unfinished = "" if self.cdata_elem else self.pieces[-1].html

    def parse_starttag(self, i: int) -> int:
        if self._svg_depth or is_markup(TAG.match(self.rawdata, i), self._closed):
            return super().parse_starttag(i)
        self.handle_data("<")
        return i + 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("svg", "math"):
            self._svg_depth += 1
        self._note_tag(tag, attrs)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._note_tag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._note_tag(f"/{tag}")
        if tag in ("svg", "math") and self._svg_depth:
            self._svg_depth -= 1

    def handle_data(self, data: str) -> None:
        self._note(UNSHOWN if self.cdata_elem or self._svg_depth else TEXT)

    def handle_comment(self, data: str) -> None:
        self._note()

    handle_decl = handle_pi = handle_comment  # type: ignore[assignment]

    def parse_comment(self, i: int, report: bool = True) -> int:
        """Where a browser ends it. Python's parser would stop at "-- >"."""
        found = END_OF_COMMENT.match(self.rawdata, i)
        if not found:
            return -1
        self._note()
        return found.end()

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """As a browser reads <![…>. Python's parser would fail an assertion."""
        return self.parse_bogus_comment(i)

    def _note_tag(self, tag: str, attributes: Iterable[tuple[str, str | None]] = ()) -> None:
        is_tag = self._svg_depth or tag.lstrip("/") in ELEMENTS or re.search("[-:]", tag)
        self._note(Piece("", 0, tag, tuple(attributes)) if is_tag else TEXT)

    def _note(self, piece: Piece = UNSHOWN) -> None:
        line, column = self.getpos()
        self._starts.append((self._lines[line - 1] + column, piece._replace(line=line - 1)))
