"""TeX in Markdown, rendered to MathML at build time. Prices and products stay text."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown import Markdown, util
from markdown.inlinepatterns import InlineProcessor, SimpleTextInlineProcessor

from sitegen._prose.mistakes import Mistake

TEX = r"(?:\\.|[^\\$])+?"
FORMULA = (
    r"(?<!\\)(?:"
    r"\$\$(?P<display>.+?)\$\$"
    r"|\\\((?P<brackets>.+?)\\\)"
    # Pandoc's rule: no space inside either dollar, and no digit after the second.
    rf"|\$(?![\s$])(?P<tight>{TEX})(?<!\s)\$(?!\d)"
    # Luogu allows the spaces too. Take that where it cannot be a price.
    rf"|(?<!\d )\$ (?=[A-Za-z] \$|[^$\n]*[\\^_=<>+])(?P<padded>{TEX}) \$(?!\s?\d)"
    r")"
)
PRODUCT = r"((?<=[A-Za-z0-9)\]])\*(?=[A-Za-z0-9(])|(?<=[A-Za-z0-9)])\*\*(?=[0-9]))"
CLOSING_MARK = re.compile(r"[,.;:，。；：、）]+")  # must not start the line after a formula
TABLE_BAR = "&#124;"

# The converter knows these environments only under other names.
SYNONYMS = {"aligned": "align*", "align": "align*", "gathered": "matrix", "gather": "matrix"}
ENVIRONMENT = re.compile(r"\\(begin|end)\{(\w+)\}")
ROWS = re.compile(r"[pbBvV]?matrix|smallmatrix|array|cases|aligned|align|gathered|gather|split")


def register_formulas(md: Markdown) -> None:
    # After code spans (190), and before backslash escapes (180) and emphasis.
    md.inlinePatterns.register(Formula(FORMULA, md), "formula", 185)
    md.inlinePatterns.register(SimpleTextInlineProcessor(PRODUCT), "product", 75)


class Formula(InlineProcessor):
    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str, int, int] | tuple[None, None, None]:
        tex = m[m.lastgroup or 0]
        if util.INLINE_PLACEHOLDER_RE.fullmatch(tex):  # GitHub's $`...`$
            tex = unescape("".join(self.stashed(tex).itertext()))
        elif util.STX in tex:  # a code span lies between the dollars, so they are not a pair
            return None, None, None
        html = mathml(tex.replace(TABLE_BAR, "|").strip(), display=m.lastgroup == "display")
        end = m.end()
        if m.lastgroup != "display" and (mark := CLOSING_MARK.match(data, end)):
            html, end = f'<span class="unbroken">{html}{mark[0]}</span>', mark.end()
        return self.md.htmlStash.store(html), m.start(), end

    def stashed(self, placeholder: str) -> Element:
        nodes = self.md.treeprocessors["inline"].stashed_nodes  # type: ignore[attr-defined]
        node: Element = nodes[util.INLINE_PLACEHOLDER_RE.findall(placeholder)[0]]
        return node


def mathml(tex: str, *, display: bool) -> str:
    from latex2mathml.converter import convert_to_element

    def refuse(cause: str) -> Mistake:
        return Mistake(tex, f"cannot read the formula {' '.join(tex.split()):.60}: {cause}")

    # The converter passes much bad TeX in silence, so look before and after.
    bare = re.sub(r"\\[\\{}]", "", tex)
    if bare.count("{") != bare.count("}"):
        raise refuse("its braces do not pair up")
    for _, name in ENVIRONMENT.findall(tex):
        if not ROWS.fullmatch(name):
            raise refuse(f"unknown environment {name}")
    known = ENVIRONMENT.sub(lambda m: rf"\{m[1]}{{{SYNONYMS.get(m[2], m[2])}}}", tex)
    try:
        root = convert_to_element(known, display="block" if display else "inline")
    except Exception:  # it has a dozen error classes with no common base, and none has a message
        raise refuse("a part is missing or out of place") from None
    for node in root.iter():
        if node.tag != "mtext" and re.match(r"\\[A-Za-z]", node.text or ""):
            raise refuse(f"unknown command {node.text}")
        if len(node) != ARITY.get(node.tag, len(node)):
            raise refuse("a part is missing or out of place")
    root.attrib.pop("xmlns", None)
    html = serialise(root)
    return f'<span class="formula" tabindex="0">{html}</span>' if display else html


ARITY = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}


def serialise(node: Element) -> str:
    """The converter's text mixes entities with a raw <, so undo the one and escape both."""
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attrib.items())
    inner = escape(unescape(node.text or "")) + "".join(map(serialise, node))
    return f"<{node.tag}{attributes}>{inner}</{node.tag}>"
