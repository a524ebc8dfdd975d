"""What the rules share, chiefly where things stand: the parser knows that only for blocks."""

import re
from bisect import bisect_left
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from sitegen._markdown.tokens import within

InlineRule = Callable[[StateInline, bool], bool]


def placed(rule: InlineRule) -> InlineRule:
    """The same rule, whose first token gets a "span" in its block's text, and what was "typed"."""

    def placing(state: StateInline, silent: bool) -> bool:
        start, first = state.pos, len(state.tokens)
        if state.pending:  # this text becomes a token before the rule's own
            first += 1
        matched = rule(state, silent)
        if matched and not silent:
            typed = state.src[start : state.pos]
            state.tokens[first].meta.update(span=(start, state.pos), typed=typed)
        return matched

    return placing


def give_lines(state: StateCore) -> None:
    for block in state.tokens:
        if block.children and block.map:
            breaks = [found.start() for found in re.finditer("\n", block.content)]
            for token in block.children:
                if "span" in token.meta:
                    line = block.map[0] + bisect_left(breaks, token.meta["span"][0])
                    for part in within([token]):
                        part.map = [line, line + 1]


def text_of(state: StateBlock, line: int) -> str:
    """A line without its indent, or the marks of the lists and quotes around it."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def is_inside(state: StateBlock, line: int) -> bool:
    """Is this line still within the list item or box that is being read?"""
    return state.isEmpty(line) or state.sCount[line] >= state.blkIndent


def inline(text: str, line: int) -> Token:
    """Text that is yet to be parsed."""
    return Token("inline", "", 0, map=[line, line + 1], content=text, children=[])


def open_paragraph(md: MarkdownIt, last_line: Callable[[StateBlock, int, int], int | None]) -> None:
    """Let a paragraph run to its `last_line`, past lines that are blank or look like blocks."""

    def rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        last = None if state.is_code_block(start) else last_line(state, start, end)
        if last is not None and not silent:
            lines = [text_of(state, line) for line in range(start, last + 1)]
            state.push("paragraph_open", "p", 1).map = [start, last + 1]
            state.tokens.append(inline("\n".join(lines).rstrip(), start))
            state.push("paragraph_close", "p", -1)
            state.line = last + 1
        return last is not None

    md.block.ruler.before("lheading", last_line.__name__, rule, {"alt": ["paragraph"]})


def as_typed(state: StateInline, found: re.Match[str], **meta: str) -> bool:
    """Take this text as it is, with no Markdown in it."""
    token = state.push("as_typed", "", 0)
    token.content, token.meta, state.pos = found[0], meta, found.end()
    return True
