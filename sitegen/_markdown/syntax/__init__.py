"""The Markdown that we read: CommonMark, and what a contest write-up needs besides.

Each module but `places` is a plugin for markdown-it-py. A rule that has something to tell the
author leaves it in its token's `meta`, under "warning" or "mistake".
"""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from sitegen._markdown import size
from sitegen._markdown.raw_html import RawHtml
from sitegen._markdown.syntax import (
    boxes,
    code_tags,
    footnotes,
    formulas,
    html,
    links,
    places,
    prose,
    spoilers,
    tables,
)
from sitegen._markdown.tokens import within

DEEPEST = 100  # a list takes two levels: itself, and its item
TOO_DEEP = f"nested too deeply: the limit is {DEEPEST // 2} lists, or {DEEPEST} quotes"

# Plain text runs up to where some rule might begin.
END_OF_TEXT = re.compile(r"[\n!$%&*<=>@\[\\\]_`{|~-]|https?://|www\.")


def parse(text: str) -> list[Token]:
    """Some rules ask which elements the rest of the page closes, and which [labels] it uses."""
    text = text if text.endswith("\n") else f"{text}\n"
    prose = without_code(text).lower() if "</" in text or "]:" in text else ""
    closed = set(re.findall(r"</([a-z][\w:-]*)\s*>", prose))
    labels = set(re.findall(r"\[([^][]+)\](?!:)", prose))
    env, output = environment(text, closed, labels), size.for_output()
    tokens = parser().parse(text, env)
    for token in within(tokens):
        if "definition" in token.meta:  # each link that uses one repeats it
            output.spend(sum(len(str(value)) for value in token.attrs.values()))
        if token.type in ("html_inline", "html_block"):
            env["allowance"].spend(2 * token.content.count("<"))
            token.meta["html"] = RawHtml(token.content, closed)
    return tokens


def environment(text: str, closed: set[str], labels: set[str]) -> dict[str, Any]:
    allowance = size.for_parts()
    allowance.spend(text.count("\n"))
    return {"closed": closed, "labels": labels, "allowance": allowance}


def blocks_of(text: str) -> list[Token]:
    """A first look, in which the indented end of an <svg> passes for code."""
    blocks: list[Token] = []
    parser().block.parse(text, parser(), environment(text, set(), set()), blocks)
    return blocks


def parse_title(text: str) -> list[Token]:
    """A title is plain text, but for the formulas that can be read."""
    tokens = MarkdownIt("zero").use(formulas.plugin).parseInline(text)
    for token in within(tokens):
        token.meta.update(display=False, is_guess=True)
    return tokens


def without_code(text: str) -> str:
    blocks = blocks_of(text)
    prose = [block.content for block in blocks if block.type in ("inline", "html_block")]
    indented = "".join(block.content for block in blocks if block.type == "code_block")
    prose += ["</svg>"] * (indented.count("</svg>") - indented.count("<svg"))
    return "\n".join(re.sub("(?<!`)`++[^`]++`++", "", part) for part in prose)


@cache
def parser() -> MarkdownIt:
    # At its own limit the parser drops text in silence, so ours comes first.
    md = MarkdownIt("commonmark", {"maxNesting": DEEPEST + 10, "xhtmlOut": False})
    md.enable("strikethrough")
    md.disable("text_join")  # so an escape or an entity is still a token of its own
    md.block.ruler.before("table", "too_deep", too_deep)
    for stage in md.block, md.inline:
        vars(stage)["parse"] = size.counting(stage.parse)
    md.inline.terminator_re = END_OF_TEXT
    md.core.ruler.after("inline", "places", places.give_lines)
    for module in boxes, code_tags, formulas, html, links, prose, spoilers, tables, footnotes:
        md.use(module.plugin)
    return md


def too_deep(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    if state.level <= DEEPEST:
        return False
    state.line = start + 1
    while state.line < end and places.is_inside(state, state.line):
        state.line += 1
    token = state.push("code_block", "code", 0)
    token.content = state.getLines(start, state.line, state.blkIndent, True)
    token.map, token.meta = [start, state.line], {"mistake": TOO_DEEP}
    return True
