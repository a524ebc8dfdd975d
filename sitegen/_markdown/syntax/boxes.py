"""Boxes, written in three ways and shown in one; and the tick boxes of task lists."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon.index import admonition
from mdit_py_plugins.container import container_plugin

from sitegen._markdown.syntax.places import inline, text_of

KINDS = (
    "note|info|tip|hint|important|warning|caution|attention|danger|error|success|failure|bug"
    "|question|example|quote|abstract|summary|details|epigraph|align"
)
KIND = re.compile(rf"\s*({KINDS})(?![\w-])\s*")
# MkDocs' !!! note more classes "Title", and Luogu's :::info[Title]{open} and :::align{center}
INDENTED = re.compile(r"(?:!!!|\?\?\?\+?) *\w")
CLASSES = re.compile(r"\s*(?P<kind>[A-Za-z][\w-]*)(?P<more>(?: +[a-z][a-z0-9_-]*)*+)\s*")
QUOTED = re.compile(rf'{CLASSES.pattern}(?<= )"(?P<title>.*)"\s*')
BRACKETED = re.compile(
    r"\s*(?P<kind>[A-Za-z][\w-]*)\s*(?=[\[{])(?:\[(?P<title>.*)\])?(?:\{(?P<style>[a-z]+)\})?\s*"
)
ALERT = re.compile(rf"\[!({KINDS})\][+-]? *(.*)\n?", re.IGNORECASE)
TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}  # characters, since a control would need a label


def plugin(md: MarkdownIt) -> None:
    ends = {"alt": ["paragraph", "reference", "blockquote", "list"]}
    md.block.ruler.before("fence", "admonition", indented_box, ends)  # type: ignore[arg-type]
    md.use(container_plugin, "box", validate=lambda info, _: bool(info.strip()))
    md.core.ruler.before("inline", "boxes", boxes)
    md.core.ruler.push("tasks", tasks)


def indented_box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A longer run of marks is an exclamation."""
    return bool(INDENTED.match(text_of(state, start))) and admonition(state, start, end, silent)


def boxes(state: StateCore) -> None:
    tokens: list[Token] = []
    for index, token in enumerate(state.tokens):
        tokens.append(token)
        if token.type == "admonition_title_close":  # we have made our own
            del tokens[-3:]
        elif token.type in ("admonition_open", "container_box_open"):
            tokens += open_box(token, *kind_and_title(token))
        elif token.type == "blockquote_open" and state.tokens[index + 1].type == "paragraph_open":
            paragraph, text = state.tokens[index + 1 : index + 3]
            if text.map and (alert := ALERT.match(text.content)):
                tokens += open_box(token, alert[1], alert[2] or alert[1].capitalize())
                text.content, text.map = text.content[alert.end() :], [n + 1 for n in text.map]
                paragraph.hidden = not text.content
    state.tokens[:] = tokens


def kind_and_title(box: Token) -> tuple[str, str]:
    """A first word that is no known kind may be the author's own, so it stays in the title."""
    found = QUOTED.fullmatch(box.info) or CLASSES.fullmatch(box.info)
    if found and box.type == "admonition_open":
        return classes_and_title(box, found)
    if found and found.re is QUOTED and not found["more"]:
        return found["kind"], found["title"]
    if found := BRACKETED.fullmatch(box.info):
        kind, title = found["kind"], found["title"] or ""
        return f"align-{found['style'] or 'center'}" if kind == "align" else kind, title
    if found := KIND.match(box.info):
        kind, title = found[1], box.info[found.end() :].strip()
        if kind == "align":
            return "align-center", title
        return kind, title or (kind.capitalize() if box.type == "admonition_open" else "")
    return box.info.strip().partition(" ")[0], box.info.strip()


def classes_and_title(box: Token, found: re.Match[str]) -> tuple[str, str]:
    """Words in small letters are classes to MkDocs. Their author may have meant a title."""
    kind, more = found["kind"], found["more"].split()
    classes, title = " ".join([kind, *more]), found.groupdict().get("title")
    if set(more) <= {"inline", "end"}:
        return classes, kind.capitalize() if title is None else title
    if title is None:
        return classes, " ".join(more) if KIND.fullmatch(kind) else classes
    box.meta["warning"] = f"{' '.join(more)!r:.40} is not shown; a title goes wholly in the quotes"
    return classes, title


def open_box(box: Token, kind: str, title: str) -> list[Token]:
    """Make `box` one, and give the tokens of its title."""
    box.tag, box.attrs = "div", {"class": f"admonition {kind.lower()}"}
    if not title or not box.map:
        return []
    opening = Token("title_open", "p", 1, attrs={"class": "admonition-title"}, block=True)
    return [opening, inline(title, box.map[0]), Token("title_close", "p", -1, block=True)]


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
