"""Where a formula begins and ends. Prices and shell variables stay text."""

import re
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from sitegen._markdown.syntax.places import open_paragraph, placed, text_of

FORMULA = re.compile(
    r"\$\$(?P<display>(?>(?:\\.|[^\\$`]++|\$(?!\$)|`(?!\$))+))\$\$"
    r"|\$`(?P<github>[^`]+)`\$"
    r"|\$(?P<dollars>(?>(?:\\text[a-z]*\{[^{}]*\}|\\.|[^\\$`]++)+))\$"
    r"|\\\((?P<round>(?>(?:\\[^()]|[^\\]++)+))\\\)"
    r"|\\\[(?P<square>(?>(?:\\[^][]|[^\\]++)+))\\\]",
    re.DOTALL,
)
COMMAND = re.compile(r"\\[A-Za-z]|\^")
LONG_COMMAND = re.compile(r"\\[a-z]{2}")
PADDED = re.compile(r"\A\s|(?<!\\)\s\Z")
LIKE_TEX = re.compile(r"[\\^_=]")
LIKE_WORDS = re.compile(r"\s[A-Za-z]{2,}\s|[\u3000-\u9fff\uff00-\uffef]")

# A line that ends with a formula still open. What comes before its $$ has none that is.
OPEN_DISPLAY = re.compile(r"(?>(?:[^$`\\]++|\\.|`[^`]*`|\$(?!\$)|\$\$.+?\$\$)*)\$\$")

Kind = Literal["formula", "guess"] | None


def plugin(md: MarkdownIt) -> None:
    md.inline.ruler.before("escape", "formula", placed(formula))
    open_paragraph(md, end_of_formula)


def kind_of(found: re.Match[str]) -> Kind:
    """None for text. A guess may be text too, so it cannot stop a build, and is text in an id."""
    tex, text, (start, end) = found[found.lastgroup or 0], found.string, found.span()
    before, after = text[max(0, start - 2) : start], text[end : end + 1]
    if not tex.strip():
        return None
    if found.lastgroup == "square" and not (tex[0] == tex[-1] == " " or "\n" in tex):
        return "guess" if LONG_COMMAND.search(tex) else None  # escaped brackets, as in a\[i\]
    if found.lastgroup != "dollars":
        return "formula"
    guess: Kind = "guess" if COMMAND.search(tex) else None
    if not PADDED.search(tex):  # Pandoc's rule, with room for 3$\times$3
        return guess if after.isdigit() else "formula"
    # Luogu allows spaces inside the dollars. Take that where the second dollar opens nothing.
    if re.match("[A-Za-z0-9]", after) or (tex.endswith("\n") and not tex.startswith("\n")):
        return None
    if re.search(r"(?:\d[ -]?|[A-Z]{2})\Z", before):  # a price, as in 5 $ or US$ 5
        return guess
    is_like_tex = LIKE_TEX.search(tex)
    if LIKE_WORDS.search(tex) and not is_like_tex:
        return None
    return "guess" if "\n" in tex or (tex[0].isdigit() and not is_like_tex) else "formula"


def formula(state: StateInline, silent: bool) -> bool:
    found = FORMULA.match(state.src, state.pos, state.posMax)
    if not found or not (kind := kind_of(found)):
        return False
    state.pos = found.end()
    if not silent:
        token = state.push("formula", "", 0)
        token.content = found[found.lastgroup or 0]
        token.meta["display"] = found.lastgroup in ("display", "square")
        token.meta["is_guess"] = kind == "guess"
    return True


def end_of_formula(state: StateBlock, start: int, end: int) -> int | None:
    first = text_of(state, start).rstrip()
    if OPEN_DISPLAY.match(first):
        closer = "$$"
    elif first.startswith("\\[") and "\\]" not in first:
        closer = "\\]"
    elif first == "$":
        closer = "$"
    else:
        return None
    for number in range(start + 1, end):
        line = text_of(state, number)
        # Only a formula that opens on a line of its own is sure enough to go past a blank one.
        if line.startswith(("```", "\\[")) or (not line and first not in ("$$", "\\[")):
            break
        _, closed, after = line.partition(closer)
        if closed and not OPEN_DISPLAY.match(after):
            return number
    return None
