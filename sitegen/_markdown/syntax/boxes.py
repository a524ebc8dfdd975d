"""Boxes, written in three ways and shown in one; and the tick boxes of task lists."""

import re
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon.index import admonition
from mdit_py_plugins.container import container_plugin

from sitegen._markdown.syntax.places import inline, text_of

Fold = Literal["closed", "open"] | None

# Each has a name in the catalogue, under box.KIND.
KINDS = (
    *("note", "info", "tip", "hint", "important", "warning", "caution", "attention", "danger"),
    *("error", "success", "failure", "bug", "question", "example", "quote", "abstract"),
    *("summary", "details"),
)
FOLDS: dict[str, Fold] = {"???": "closed", "???+": "open", "-": "closed", "+": "open"}
INDENTED = re.compile(r'(?:!!!|\?\?\?\+?) *\w|\?\?\?\+? +".*"$')
FENCED = re.compile(r"\s*+(?!cute-table).")
CLASSES = re.compile(r'([\w-]+(?>(?: +[a-z][a-z0-9_-]*)+)) +"(.*)"|([\w-]+ inline(?: end)?)')
HEAD = re.compile(
    r"""(?P<kind>[^\s[{"]*) \s* (?: \[(?P<bracketed>.*)\] | "(?P<quoted>.*)" | (?P<words>.*?) )
    (?: \{(?P<option>open|left|center|right)\} )?""",
    re.VERBOSE,
)
ALERT = re.compile(r"\[!(?P<kind>[\w-]+)\](?P<sign>[+-]?) *(?P<title>.*)\n?")
ENDS_OUTER = "the box around this one ends with it; give that more colons"
TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}  # characters, since a control would need a label


class Box(NamedTuple):
    """A box's opening token has this in its `meta`, under "box"."""

    kind: str
    title: str | None  # None for the kind's name, and empty for no title at all
    fold: Fold = None


def plugin(md: MarkdownIt) -> None:
    ends = {"alt": ["paragraph", "reference", "blockquote", "list"]}
    md.block.ruler.before("fence", "admonition", indented_block, ends)  # type: ignore[arg-type]
    md.use(container_plugin, "box", validate=lambda info, _: bool(FENCED.match(info)))
    md.core.ruler.before("inline", "boxes", boxes)
    md.core.ruler.push("tasks", tasks)


def indented_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A longer run of marks is an exclamation."""
    return bool(INDENTED.match(text_of(state, start))) and admonition(state, start, end, silent)


def boxes(state: StateCore) -> None:
    tokens: list[Token] = []
    opened: list[Token] = []
    colons: list[str] = []  # of the ::: boxes that are open
    for index, token in enumerate(state.tokens):
        tokens.append(token)
        if token.type == "admonition_title_close":  # we have made our own
            del tokens[-3:]
        elif token.type == "admonition_open":
            tokens += open_box(token, box_of(token))
        elif token.type == "admonition_close" and tokens[-2].tag == "summary":
            opened[-1].meta["warning"] = "this folded box is empty; indent its text by four spaces"
        elif token.type == "container_box_open":
            if colons and len(token.markup) >= len(colons[-1]):
                token.meta["warning"] = ENDS_OUTER
            colons.append(token.markup)
            tokens += open_box(token, box_of(token))
        elif token.type == "container_box_close":
            colons.pop()
        elif token.type == "blockquote_open" and state.tokens[index + 1].type == "paragraph_open":
            paragraph, text = state.tokens[index + 1 : index + 3]
            alert = ALERT.match(text.content)
            if text.map and alert and (alert["sign"] or alert["kind"].lower() in KINDS):
                box = Box(alert["kind"], alert["title"].strip() or None, FOLDS.get(alert["sign"]))
                tokens += open_box(token, box)
                text.content, text.map = text.content[alert.end() :], [n + 1 for n in text.map]
                paragraph.hidden = not text.content
        if token.nesting > 0:
            opened.append(token)
        elif token.nesting < 0:
            token.tag = opened.pop().tag
    state.tokens[:] = tokens


def box_of(token: Token) -> Box:
    """From MkDocs' !!! note "Title", Luogu's :::info[Title]{open}, or :::info Title."""
    info, fold, is_fenced = token.info.strip(), FOLDS.get(token.markup), ":" in token.markup
    if not is_fenced and (styled := CLASSES.fullmatch(info)):
        classes = styled[1] or styled[3]
        if unknown := [word for word in classes.split()[1:] if word not in ("inline", "end")]:
            token.meta["warning"] = f"{unknown[0]!r:.40} is not shown; put a whole title in quotes"
        return Box(classes, styled[2], fold)
    found = HEAD.fullmatch(info)
    assert found, "any line is some words"
    kind, bracketed, quoted, words, option = found.groups()
    if kind in ("align", "epigraph"):
        kind = f"align-{option or 'center'}" if kind == "align" else kind
        return Box(kind, bracketed or quoted or words or "")
    if is_fenced and (bracketed is not None or option or kind == "details"):
        fold = "open" if option == "open" else "closed"
    if kind not in KINDS and (words or (words == "" and is_fenced and not fold)):
        return Box(kind or "note", info, fold)  # its first word is the author's own
    is_untitled = quoted == "" or (is_fenced and not fold)
    return Box(kind or "note", bracketed or quoted or words or ("" if is_untitled else None), fold)


def open_box(token: Token, box: Box) -> list[Token]:
    """Make `token` open this box, and give the tokens of its title."""
    token.tag, token.meta["box"] = "details" if box.fold else "div", box
    token.attrs = {"class": f"admonition {box.kind.lower()}"}
    if box.fold == "open":
        token.attrSet("open", "open")
    if not token.map or (box.title == "" and not box.fold):
        return []
    tag, title, kind = "summary" if box.fold else "p", box.title or "", box.kind.split()[0]
    opening = Token("title_open", tag, 1, attrs={"class": "admonition-title"}, block=True)
    if not title and kind.lower() in KINDS:
        opening.meta["kind"] = kind.lower()  # it is worded when the page's language is known
    elif not title:
        title = kind.capitalize()
    return [opening, inline(title, token.map[0]), Token("title_close", tag, -1, block=True)]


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
