"""Where a formula begins and ends. Prices and shell variables stay text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from sitegen._markdown.syntax.places import placed, push_paragraph, text_of

FORMULA = re.compile(
    r"\$\$(?P<display>(?:\\.|[^\\$`]|\$(?!\$)|`(?!\$))++)\$\$"
    r"|\$`(?P<github>[^`]+)`\$"
    r"|\$(?P<dollars>(?:\\text\{[^{}]*\}|\\.|[^\\$`])++)\$"
    r"|\\\((?P<round>(?:\\[^()]|[^\\])++)\\\)"
    r"|\\\[(?P<square>(?:\\[^][]|[^\\])++)\\\]",
    re.DOTALL,
)
COMMAND = re.compile(r"\\[A-Za-z]|\^")
LONG_COMMAND = re.compile(r"\\[a-z]{2}")
PADDED = re.compile(r"\A\s|(?<!\\)\s\Z")
LIKE_TEX = re.compile(r"[\\^_=]")
LIKE_WORDS = re.compile(r"\s[A-Za-z]{2,}\s|[\u3000-\u9fff\uff00-\uffef]")

# A line that ends with a formula still open. What comes before its $$ has none that is.
OPEN_DISPLAY = re.compile(r"(?:[^$`\\]|\\.|`[^`]*`|\$(?!\$)|\$\$.+?\$\$)*+\$\$")


def plugin(md: MarkdownIt) -> None:
    md.inline.ruler.before("escape", "formula", placed(formula))
    md.block.ruler.before("lheading", "formula", formula_lines, {"alt": ["paragraph"]})


def tex_of(found: re.Match[str]) -> str:
    return found[found.lastgroup or 0]


def is_formula(found: re.Match[str]) -> bool:
    tex, text = tex_of(found), found.string
    start, end = found.span()
    before, after = text[max(0, start - 2) : start], text[end : end + 1]
    if not tex.strip():
        return False
    if found.lastgroup == "square":  # or else it is a pair of escaped brackets, as in a\[i\]
        return (tex[0] == tex[-1] == " ") or "\n" in tex or bool(LONG_COMMAND.search(tex))
    if found.lastgroup != "dollars":
        return True
    if not PADDED.search(tex):  # Pandoc's rule, with room for 3$\times$3
        return not after.isdigit() or bool(COMMAND.search(tex))
    # Luogu allows spaces inside the dollars. Take that where the second dollar opens nothing.
    if re.match("[A-Za-z0-9]", after) or (tex.endswith("\n") and not tex.startswith("\n")):
        return False
    if re.search(r"(?:\d[ -]?|[A-Z]{2})\Z", before):  # a price, as in 5 $ or US$ 5
        return bool(COMMAND.search(tex))
    return bool(LIKE_TEX.search(tex)) or not LIKE_WORDS.search(tex)


def is_guess(found: re.Match[str]) -> bool:
    """Might it be text after all? Then it cannot stop a build, and counts as text in an id."""
    tex, text = tex_of(found), found.string
    if found.lastgroup == "square":
        return not (tex[0] == tex[-1] == " " or "\n" in tex)
    if found.lastgroup != "dollars":
        return False
    if not PADDED.search(tex):
        return text[found.end() : found.end() + 1].isdigit()
    follows_digit = re.search(r"\d ?\Z", text[max(0, found.start() - 2) : found.start()])
    return bool(follows_digit) or "\n" in tex or (tex[0].isdigit() and not LIKE_TEX.search(tex))


def formula(state: StateInline, silent: bool) -> bool:
    found = FORMULA.match(state.src, state.pos, state.posMax)
    if not found or not is_formula(found):
        return False
    state.pos = found.end()
    if not silent:
        token = state.push("formula", "", 0)
        token.content = tex_of(found)
        token.meta["display"] = found.lastgroup in ("display", "square")
        token.meta["is_guess"] = is_guess(found)
    return True


def formula_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A paragraph that holds a formula of several lines, none of which is a list or a heading."""
    if state.is_code_block(start):
        return False
    last = closing_line(state, start, end)
    if last is None:
        return False
    if not silent:
        push_paragraph(state, start, last)
    return True


def closing_line(state: StateBlock, start: int, end: int) -> int | None:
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
