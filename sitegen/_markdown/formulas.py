"""TeX in Markdown, rendered to MathML at build time. Prices stay text."""

import re
from functools import cache
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown import util
from markdown.inlinepatterns import InlineProcessor
from math_core import LatexError, LatexToMathML

from sitegen._markdown.mistakes import Mistake

PROSE = r"[^$\n]*(?:\s[A-Za-z]{2,}\s|[\u3000-\u9fff\uff00-\uffef])"
FORMULA = (
    r"(?<!\\)(?:"
    r"\$\$(?P<display>.+?)\$\$"
    r"|\\\[ (?P<square>.+?) \\\]"  # without the spaces, it is a pair of escaped brackets
    r"|\\\((?P<round>.+?)\\\)"
    # Pandoc's rule: no space inside either dollar, and no digit after the second.
    r"|\$(?![\s$])(?P<tight>(?:\\.|[^\\$])+?)(?<!\s)\$(?!\d)"
    # Luogu allows the spaces. Take that where it looks like TeX, or at least not like words.
    rf"|(?<!\d)(?<!\d )\$(?=[^$\n]*[\\^_=]|(?!\d|{PROSE}))"
    r"(?P<padded> *[^$\s][^$\n]*)\$(?![A-Za-z0-9])"
    r")"
)
IN_A_URL = re.compile(r"(?:\]\(|https?://)[!-(*-~]*$")
CLOSING_MARK = re.compile(r"[,.;:，。；：、）]+")  # must not start the line after a formula
TABLE_BAR = "&#124;"

MACROS = {"and": r"\land", "or": r"\lor", "newline": r"\\", "cr": r"\\"}
SIZE = re.compile(r"\\(?:tiny|scriptsize|footnotesize|small|normalsize|[lL]arge|LARGE|[hH]uge)\b")
TEXT = re.compile(r"\\text\{([^{}]*)\}")
COLOURED_TEXT = re.compile(r"\\text\{(\\color\{[^{}]*\})([^{}]*)\}")
ENVIRONMENT = re.compile(r"\\begin\{.*\\end\{.*?\}|\\substack.*", re.DOTALL)


class Formula(InlineProcessor):
    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str, int, int] | tuple[None, None, None]:
        tex, (start, end) = m[m.lastgroup or 0], m.span()
        if util.INLINE_PLACEHOLDER_RE.fullmatch(tex):  # GitHub's $`...`$
            tex = unescape("".join(self.stashed(tex).itertext()))
        if util.STX in tex or IN_A_URL.search(data, max(0, start - 200), start):
            return None, None, None  # the dollars are no pair: code lies between, or this is a link

        display = m.lastgroup in ("display", "square")
        html = mathml(tex.replace(TABLE_BAR, "|").strip(), display=display)
        if display:
            html = f'<span class="formula" tabindex="0">{html}</span>'
        elif mark := CLOSING_MARK.match(data, end):
            html, end = f'<span class="unbroken">{html}{mark[0]}</span>', mark.end()
        return self.md.htmlStash.store(html), start, end

    def stashed(self, placeholder: str) -> Element:
        nodes = self.md.treeprocessors["inline"].stashed_nodes  # type: ignore[attr-defined]
        node: Element = nodes[util.INLINE_PLACEHOLDER_RE.findall(placeholder)[0]]
        return node


def mathml(tex: str, *, display: bool) -> str:
    try:
        html = converter().convert_with_local_state(strictly(tex), displaystyle=display)
    except LatexError as error:
        cause = re.sub(r"^[\d:. ]+", "", str(error))
        raise Mistake(
            tex, f"cannot read the formula {' '.join(tex.split()):.60}: {cause}"
        ) from None
    return html.replace("<math", f'<math alttext="{escape(tex)}"', 1)


def strictly(tex: str) -> str:
    """Restate what KaTeX allows, and so authors write, in terms that the converter takes."""
    tex = COLOURED_TEXT.sub(r"{\1\\text{\2}}", SIZE.sub(" ", tex))
    tex = TEXT.sub(lambda m: re.sub(r"(?<!\\)\$(.+?)\$", r"}\1\\text{", m[0]), tex)
    outside = ENVIRONMENT.sub("", tex)
    if r"\tag" in outside:
        return rf"\begin{{gather*}}{tex}\end{{gather*}}"
    if re.search(r"\\\\|\\newline", outside):
        return rf"\begin{{gathered}}{tex}\end{{gathered}}"
    return tex


@cache
def converter() -> LatexToMathML:
    return LatexToMathML(macros=MACROS, fancy_error=False, allow_unreliable_rendering=True)
