"""Stars that multiply, Chinese that has no spaces, tick boxes, and other generators' marks."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis, strikethrough
from markdown_it.token import Token

from sitegen._markdown.syntax.places import InlineRule, as_typed, placed

TIMES = re.compile(
    r"(?<=[A-Za-z0-9)\]])\*(?=[\w(（\[$])|(?<=\$)\*(?=\$)|(?<=）)\*(?=[0-9（])"  # n*m, $a$*$b$
    r"|(?<=[A-Za-z0-9)])\*\*(?=[0-9])|(?<=[0-9])\*\*(?=[a-z]\b|\()"  # x**2, 2**n
)
SUFFIX = re.compile(r"\*(?:[a-z]{2}|s\b|[^\x00-\x7f]|_)")  # as in *k*th, or *k*个
FACTOR = re.compile(r"\*[0-9]")

# Nothing here is interpreted. By what a warning calls it:
FOREIGN = {
    "a template tag": r"\{%.{0,300}?%\}|\{\{[<%].{0,300}?[>%]\}\}",
    "a template variable": r"\{\{(?: *[a-z]+\.[a-z]| +['\"a-z])[^{}\n]{0,300}\}\}",
    "an Obsidian link": r"!\[\[[^][\n]+\]\]|(?<![\w\]])\[\[[^\W\d][^][\n,]+\]\](?![(\[])",
    "a MkDocs tab or snippet": r"^(?:===[!+]? +[\"'].*|--8<--.*)",
    "a list of attributes": r"\{: *[.#\w][^{}\n]*\}|\{ *(?:#\w|\.[A-Za-z])[^{}\n]*\}$",
    "a picture's size": r"\{ *(?:width|height)=[^{}\n]*\}|(?<= )=(?:\d+%?x\d*|x\d+)%?\)",
    "a video on Luogu": r"\]\(bilibili:[^\s()]*\)",
    "a table of contents": r"^@\[(?i:toc)\].*|^\[toc\]$",
    "math without dollars": r"^\\begin\{\w+\*?\}|\\eqref\{[^{}]*\}",
}
ANY_FOREIGN = re.compile("|".join(f"({pattern})" for pattern in FOREIGN.values()), re.MULTILINE)
TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}  # characters, since a control would need a label
HEADING_ID = re.compile(r"\{:? *#(\w[\w:.-]*) *\}")


def plugin(md: MarkdownIt) -> None:
    md.inline.ruler.at("emphasis", marks(emphasis.tokenize))
    md.inline.ruler.at("strikethrough", marks(strikethrough.tokenize))
    md.inline.ruler.after("text", "foreign", placed(foreign))
    md.core.ruler.push("tasks", tasks)
    md.core.ruler.push("heading_ids", heading_ids)
    md.core.ruler.push("chinese_lines", join_chinese_lines)


def is_chinese(character: str) -> bool:
    """Or Japanese. Korean is as wide, but has spaces."""
    is_wide = character >= "\u2e80" and unicodedata.east_asian_width(character) in "WF"
    is_emoji = unicodedata.category(character) == "So"
    return is_wide and not is_emoji and not "\uac00" <= character <= "\ud7af"


def marks(rule: InlineRule) -> InlineRule:
    """The same rule for a run of * _ or ~, with our say on whether it may open and close."""

    def adjusted(state: StateInline, silent: bool) -> bool:
        text, start, known = state.src, state.pos, len(state.delimiters)
        if not rule(state, silent):
            return False
        before, after = text[start - 1 : start] or " ", text[state.pos : state.pos + 1] or " "
        for mark in state.delimiters[known:]:
            # CommonMark wants a space outside **注意：**, and Chinese has none.
            if text[start] != "_" and (is_chinese(before) or is_chinese(after)):
                mark.open |= not after.isspace() and before.isalnum()
                is_opening = unicodedata.category(before) in ("Ps", "Pi")  # a bracket or a quote
                mark.close |= not before.isspace() and after.isalnum() and not is_opening
            elif text[start : state.pos] == "**":  # nor has **Note:**this, or a**$x$**b
                mark.open |= after in "$`" and before.isalnum()
                mark.close |= before in "$`:.!?" and after.isalnum()
            if TIMES.match(text, start):
                mark.open = False
                mark.close &= may_close(state, start, known)
            elif FACTOR.match(text, start):
                mark.close = False
        return True

    return adjusted


def may_close(state: StateInline, start: int, known: int) -> bool:
    """The stars that end *k*th and **Step**1 do. The lone one in **n*max** does not."""
    length = state.pos - start
    recent = reversed(state.delimiters[max(0, known - 8) : known])
    opener = next((mark for mark in recent if mark.open and chr(mark.marker) == "*"), None)
    if not opener or opener.length not in (length, 3):
        return False
    return length == 2 or bool(SUFFIX.match(state.src, start))


def foreign(state: StateInline, silent: bool) -> bool:
    found = ANY_FOREIGN.match(state.src, state.pos, state.posMax)
    if not found or silent:
        return False
    cause = list(FOREIGN)[(found.lastindex or 1) - 1]
    warning = f"{found[0]:.60} is {cause} in another generator's syntax, so it is shown as typed"
    return as_typed(state, found, warning=warning)


def tasks(state: StateCore) -> None:
    lists: dict[int, Token] = {}  # the latest at each depth
    for index, token in enumerate(state.tokens):
        if token.type in ("bullet_list_open", "ordered_list_open"):
            lists[token.level + 1] = token
        elif token.type == "list_item_open" and state.tokens[index + 1].type == "paragraph_open":
            text = state.tokens[index + 2]
            if text.children and text.content[:4] in TASKS and text.children[0].type == "text":
                first = text.children[0]
                first.content = TASKS[text.content[:4]] + first.content[4:]
                token.attrSet("class", "task-list-item")
                lists[token.level].attrSet("class", "task-list")


def heading_ids(state: StateCore) -> None:
    """## Rules {#rules}"""
    for opening, block in pairwise(state.tokens):
        if opening.type == "heading_open" and block.children:
            last = block.children[-1]
            if last.type == "as_typed" and (found := HEADING_ID.fullmatch(last.content)):
                last.type, last.content = "heading_id", found[1]
                del last.meta["warning"]


def join_chinese_lines(state: StateCore) -> None:
    """A browser would show the line break as a space."""
    for opening, block in pairwise(state.tokens):
        if opening.type != "paragraph_open":
            continue
        tokens = block.children or []
        for index, token in enumerate(tokens):
            if token.type == "softbreak":
                before = nearest_text(reversed(tokens[max(0, index - 8) : index]))[-1]
                after = nearest_text(tokens[index + 1 : index + 9])[0]
                if is_seamless(before, after) or is_seamless(after, before):
                    token.type = "text"


def nearest_text(tokens: Iterable[Token]) -> str:
    return next((token.content for token in tokens if token.content), " ")


def is_seamless(one: str, other: str) -> bool:
    """A Chinese stop or bracket has its own space, whatever is on its other side."""
    return is_chinese(one) and (not one.isalnum() or is_chinese(other) or other in "“”‘’…—·")
