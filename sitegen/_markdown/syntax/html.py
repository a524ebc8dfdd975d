"""What is raw HTML, and what only looks like it: vector<int>, <bits/stdc++.h>, a<b and c>d."""

import re

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.common.html_blocks import block_names
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from sitegen._markdown.raw_html import NEVER_CLOSED, TAG, is_markup
from sitegen._markdown.syntax.places import as_typed, is_inside, open_paragraph, placed, text_of

# A comment, a doctype or the like.
NO_ELEMENT = re.compile(r"<(?:!--|\?(?:xml|php)|!\[CDATA\[|![A-Z]+ )|(?i:<!doctype)")
# These hold no Markdown, and no blank line ends them.
VERBATIM = "svg|math|script|style|textarea"
FALSE_TAG = re.compile(r"</?[A-Za-z][A-Za-z0-9 -]*+>")  # shown, but no part of a heading's id
MOST_NESTED = 8  # of one such element; more are tags that were never closed
OPENS_VERBATIM = re.compile(rf"<({VERBATIM})[\s>]", re.IGNORECASE)
# Outside code, and not closed on its line.
OPENS_SVG = re.compile(r"(?>(?:[^`<]++|`[^`]*`|<(?!svg[\s>]))*)<svg(?!.*</svg>)")
EDGE_OF_VERBATIM = re.compile(rf"<(/?)({VERBATIM}|pre)(?=[\s>]|$)", re.IGNORECASE)


def plugin(md: MarkdownIt) -> None:
    md.inline.ruler.at("html_inline", placed(html_inline))
    md.block.ruler.at("html_block", html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    open_paragraph(md, end_of_svg)


def is_type_argument(tag: re.Match[str]) -> bool:
    """As in vector<b>, though the text has a </b> somewhere else."""
    text, name = tag.string, tag["name"]
    if tag["closes"] or tag["attributes"] or NEVER_CLOSED.fullmatch(name.lower()):
        return False
    follows_a_name = re.fullmatch("[A-Za-z]", text[tag.start() - 1 : tag.start()])
    return bool(follows_a_name) and text.find(f"</{name}", tag.end()) < 0


def html_inline(state: StateInline, silent: bool) -> bool:
    text, start = state.src, state.pos
    if NO_ELEMENT.match(text, start):
        return rules_inline.html_inline(state, silent)
    tag = TAG.match(text, start)
    if not tag or not is_markup(tag, state.env["closed"]) or is_type_argument(tag):
        found = FALSE_TAG.match(text, start, state.posMax)
        return as_typed(state, found, in_id="") if found and not silent else False
    if verbatim := OPENS_VERBATIM.match(text, start):
        closer = f"</{verbatim[1]}>"
        end = text.find(closer, start, state.posMax)
        if end >= 0:
            state.pos = end + len(closer)
            if not silent:
                state.push("html_inline", "", 0).content = text[start : state.pos]
            return True
    return rules_inline.html_inline(state, silent)


def html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first, closed = text_of(state, start), state.env["closed"]
    if not first.startswith("<") or state.is_code_block(start):
        return False
    tag = TAG.match(state.src, state.bMarks[start] + state.tShift[start])
    name = tag["name"].lower() if tag else ""
    if tag and name in ("svg", "math") and name in closed and not tag["closes"]:
        if f"</{name}>" in first:
            return False  # it may stand in a sentence
        if silent:
            return True
        state.push("html_block", "", 0)
        state.line = start + 1
    elif NO_ELEMENT.match(first) or name in (*block_names, "center") or is_markup(tag, closed):
        matched = rules_block.html_block(state, start, end, silent)
        if silent or not matched:
            return matched
    else:
        return False

    if not NO_ELEMENT.match(first):
        state.line = end_of_block(state, start, end)
    token = state.tokens[-1]
    token.map = [start, state.line]
    token.content = state.getLines(start, state.line, state.blkIndent, True)
    return True


def end_of_svg(state: StateBlock, start: int, end: int) -> int | None:
    """An <svg> that opens within a sentence keeps its paragraph open."""
    if "svg" not in state.env["closed"] or not OPENS_SVG.match(text_of(state, start)):
        return None
    for line in range(start + 1, end):
        text = text_of(state, line)
        if "<svg" in text or "`" in text or not is_inside(state, line):
            break
        if "</svg>" in text:
            return line
    return None


def end_of_block(state: StateBlock, start: int, end: int) -> int:
    """Go on past the block's end for as long as an <svg> or the like is open."""
    opened: list[str] = []
    for line in range(start, end):
        if line >= state.line and not (0 < len(opened) <= MOST_NESTED and is_inside(state, line)):
            return state.line if opened else line
        for closes, spelt in EDGE_OF_VERBATIM.findall(text_of(state, line)):
            name = spelt.lower()
            if closes and opened[-1:] == [name]:
                opened.pop()
            elif not closes and name in state.env["closed"] and opened[:1] in ([], [name]):
                opened.append(name)
    return state.line if opened else end
