"""Where the text of a contest write-up needs other rules than Python-Markdown's own."""

import re
import string
from xml.etree.ElementTree import Element

from markdown import Markdown, util
from markdown.inlinepatterns import (
    HtmlInlineProcessor,
    InlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown_it.common.html_re import close_tag, open_tag

from sitegen._markdown.formulas import FORMULA, Formula

PRODUCT = r"(?<=[A-Za-z0-9)\]])\*(?=[A-Za-z0-9(])|(?<=[A-Za-z0-9)])\*\*(?=[0-9])"
EMPHASISED_WORD = re.compile(r"(?<![A-Za-z0-9)\]*])\*+\w+$")
# Only ASCII, so that it ends where Chinese text or punctuation begins.
URL_PART = r"[A-Za-z0-9\-._~:/?#@!$&+,;=%]"
BARE_URL = rf"(?<![A-Za-z0-9/@.])(?:https?://|www\.)(?:{URL_PART}|\({URL_PART}*\))+(?<![.,:;!?~_])"


def register_inline_rules(md: Markdown) -> None:
    """For scale: code spans have priority 190, escapes 180, links 160, and emphasis 60."""
    md.ESCAPED_CHARS = list(string.punctuation)
    register = md.inlinePatterns.register
    register(HtmlInlineProcessor(r"(?<!\\)(<!--.*?-->)", md), "comment", 186)
    register(Formula(FORMULA, md), "formula", 185)
    register(SubstituteTagInlineProcessor(r"(?<!\\)\\\n", "br"), "backslash_break", 181)
    # Only well-formed tags, or "while i<s and j>0" would strike out the rest of the page.
    register(HtmlInlineProcessor(f"({open_tag}|{close_tag})", md), "html", 90)
    register(BareUrl(BARE_URL, md), "bare_url", 85)
    register(Product(PRODUCT), "product", 75)


class Product(InlineProcessor):
    """The star in N*N is no emphasis, though the second one in *k*th is."""

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str, int, int] | tuple[None, None, None]:
        if EMPHASISED_WORD.search(data, max(0, m.start() - 40), m.start()):
            return None, None, None
        return m[0], m.start(), m.end()


class BareUrl(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element, int, int] | tuple[None, None, None]:
        if self.is_in_raw_link(data[: m.start()]):
            return None, None, None
        link = Element("a", href=m[0] if m[0].startswith("http") else f"https://{m[0]}")
        link.text = util.AtomicString(m[0])
        return link, m.start(), m.end()

    def is_in_raw_link(self, before: str) -> bool:
        """Raw tags have been set aside by now, so look up the last one."""
        stashed = self.md.treeprocessors["inline"].stashed_nodes  # type: ignore[attr-defined]
        for key in util.INLINE_PLACEHOLDER_RE.findall(before)[-1:]:
            if raw := util.HTML_PLACEHOLDER_RE.fullmatch(str(stashed[key])):
                return str(self.md.htmlStash.rawHtmlBlocks[int(raw[1])]).startswith("<a ")
        return False
