"""Finding a document's blocks by CommonMark's rules, and a few more for math and boxes."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin

OPEN_FORMULA = re.compile(
    r"(?:(?P<before>(?:[^$`\\]|\\.|`[^`]*`|\$(?!\$))*+)(?P<dollars>\$\$)|\\\[)"
    r"(?P<tex>(?!.*(?:\$\$|\\\])).*)"
)
# Luogu's :::info[Title] and :::align{center}
CONTAINER = re.compile(r"\s*(?P<kind>[a-z]+)\s*(?:\[(?P<title>.*)\])?(?:\{(?P<style>\w+)\})?")


def formula(tex: str) -> str:
    """On one line, where no part of it can pass for a list or a heading."""
    return "$$" + " ".join(re.sub(r"(?<!\\)%.*", "", tex).split()) + "$$"


def formula_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A displayed formula that runs over several lines, with any text before and after it."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]

    opening = OPEN_FORMULA.fullmatch(line(start))
    if not opening or state.is_code_block(start):
        return False
    closer, lines = "$$" if opening["dollars"] else "\\]", [opening["tex"]]
    for last in range(start + 1, end):
        # Only a formula that opens on a line of its own is sure enough to go past a blank one.
        if state.isEmpty(last) and len(line(start).strip()) > 2:
            break
        tex, closed, after = line(last).partition(closer)
        lines.append(tex)
        if closed:
            if not silent:
                text = (opening["before"] or "") + formula("\n".join(lines)) + after
                state.push("formula", "", 0).content = text
                state.line = last + 1
            return True
    return False


@cache
def parser() -> MarkdownIt:
    blocks_only = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").use(admon_plugin)
    blocks_only.block.ruler.before("lheading", "formula", formula_rule, {"alt": ["paragraph"]})
    blocks_only.use(container_plugin, "box", validate=lambda info, _: CONTAINER.match(info))
    # Link definitions stay in the text, for Python-Markdown.
    return blocks_only.disable(["inline", "text_join", "reference"])
