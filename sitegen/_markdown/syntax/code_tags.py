"""Code between the tags of Jekyll, Hugo or Hexo. Read as prose, it would lose its * and indents."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from sitegen._markdown.syntax.boxes import INTERRUPTS
from sitegen._markdown.syntax.places import is_inside, text_of

# A codeblock with a title stays as typed, since the title would be lost.
OPENING = re.compile(
    r'\{(?:%-?|\{<) *(?:highlight +"?([\w+#-]+)[^{}]*|codeblock(?: +lang:([\w+#-]+))? *)'
    r"(?:%|>\})\}\s*$"
)
CLOSING = re.compile(r"\{(?:%-? *end|\{< */ *)(?:highlight|codeblock) *(?:-?%|>\})\}\s*$")


def plugin(md: MarkdownIt) -> None:
    md.block.ruler.before("fence", "code_tags", tagged_code, INTERRUPTS)  # type: ignore[arg-type]


def tagged_code(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    found = not state.is_code_block(start) and OPENING.match(text_of(state, start))
    if not found:
        return False
    for line in range(start + 1, end):
        if not is_inside(state, line) or OPENING.match(text_of(state, line)):
            break
        if CLOSING.match(text_of(state, line)):
            if not silent:
                token = state.push("fence", "code", 0)
                token.info = found[1] or found[2] or ""
                token.content = state.getLines(start + 1, line, state.sCount[start], True)
                token.map, state.line = [start, line + 1], line + 1
            return True
    return False
