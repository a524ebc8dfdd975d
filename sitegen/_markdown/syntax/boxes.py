"""Boxes, written in many ways and shown in one."""

import re
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from sitegen._markdown.syntax.places import inline, is_inside, text_of
from sitegen._markdown.tokens import line_of

Fold = Literal["closed", "open"] | None

# Each has a name in the catalogue, under box.KIND.
KINDS = (
    *("note", "info", "tip", "hint", "important", "warning", "caution", "attention", "danger"),
    *("error", "success", "failure", "bug", "question", "example", "quote", "abstract"),
    *("summary", "details", "spoiler"),
)
# The kinds that fold, whichever way their box is written.
FOLDING = (
    r"(?i:spoilers?|details?|collaps(?:ed?|ible|ecard)|fold(?:ing)?|dropdown|(?:hide)?toggle"
    r"|hide(?:block)?|hidden|expand|剧透|折叠)"
)
FOLDING_KIND = re.compile(rf"\{{?\.?({FOLDING})(?![\w-])\}}?")
COLLAPSED = re.compile(r'\{[^{}]*\bcollaps\w++(?!="?false)[^{}]*\}')  # as in Quarto
FOLDS: dict[str, Fold] = {"???": "closed", "???+": "open", "-": "closed", "+": "open"}
INDENTED = re.compile(r'(!!!|\?\?\?\+?)( *\w.*|(?<!!) +".*"$)')
FENCED = re.compile(r"(:{3,}+)\s*+(?!cute-table)(.*)")
CLASSES = re.compile(r'([\w-]+(?>(?: +[a-z][a-z0-9_-]*)+)) +"(.*)"|([\w-]+ inline(?: end)?)')
HEAD = re.compile(
    r"""(?P<kind>[^\s[{"]*) \s* (?: \[(?P<bracketed>.*)\] | "(?P<quoted>.*)" | (?P<words>.*?) )
    (?: \{(?P<option>open|left|center|right)\} | (?<=\])\{[^{}]*\} )?""",
    re.VERBOSE,
)
ALERT = re.compile(r"\[!(?P<kind>[\w-]+)(?:\|[^][]*)?\](?P<sign>[+-]?) *(?P<title>.*)\n?")
INTERRUPTS = {"alt": ["paragraph", "reference", "blockquote", "list"]}


class Box(NamedTuple):
    """A box's opening token has this in its `meta`, under "box"."""

    kind: str
    title: str | None  # None for the kind's name, and empty for no title at all
    fold: Fold = None


def plugin(md: MarkdownIt) -> None:
    for rule in indented, fenced:
        md.block.ruler.before("fence", rule.__name__, rule, INTERRUPTS)  # type: ignore[arg-type]
    md.core.ruler.before("inline", "boxes", boxes)


def indented(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """MkDocs' !!! note. It holds the lines that are indented below it."""
    found = not state.is_code_block(start) and INDENTED.match(text_of(state, start))
    if not found or silent:
        return bool(found)
    last, indent = start + 1, state.sCount[start] + 4
    while last < end and (state.isEmpty(last) or state.sCount[last] > state.sCount[start]):
        indent = indent if state.isEmpty(last) else min(indent, state.sCount[last])
        last += 1
    outer, state.blkIndent = state.blkIndent, indent
    push_box(state, start, range(start + 1, last), found[1], found[2])
    state.blkIndent = outer
    return True


def fenced(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Luogu's :::info. It ends at the ::: that ends no box within it."""
    found = not state.is_code_block(start) and FENCED.match(text_of(state, start))
    if not found or not found[2] or silent:
        return bool(found and found[2])
    last, inner = start + 1, []
    while last < end and is_inside(state, last):
        if fence := not state.is_code_block(last) and FENCED.match(text_of(state, last)):
            if fence[2]:
                inner.append(fence[1])
            elif inner and (fence[1] == inner[-1] or fence[1] < found[1]):
                inner.pop()
            elif fence[1] >= found[1]:
                break
        last += 1
    push_box(state, start, range(start + 1, last), found[1], found[2])
    state.line += last < end and is_inside(state, last)
    return True


def push_box(state: StateBlock, start: int, body: range, markup: str, info: str) -> Token:
    opening = state.push("box_open", "div", 1)
    opening.markup, opening.info, opening.map = markup, info, [start, body.stop]
    outer, state.lineMax = state.lineMax, body.stop  # so no paragraph runs on past the box
    state.md.block.tokenize(state, body.start, body.stop)
    state.push("box_close", "div", -1)
    state.lineMax, state.line = outer, body.stop
    return opening


def boxes(state: StateCore) -> None:
    """Give each box its tag and title. An empty folded one takes in what it was meant to hide."""
    tokens: list[Token] = []
    opened: list[Token] = []
    postponed: list[Token] = []  # the closings of such boxes
    for index, token in enumerate(state.tokens):
        if token.meta.get("is_emptied"):
            continue
        if token.nesting < 0:
            opening = opened.pop()
            token.tag = opening.tag
            while postponed and postponed[-1].level > token.level:
                tokens.append(postponed.pop())
            if tokens[-1].tag == "summary" and hides_nothing(opening):
                postponed.append(token)
                continue
        tokens.append(token)
        if token.nesting > 0:
            opened.append(token)
        if token.type == "box_open":
            tokens += open_box(token, box_of(token))
        elif token.type == "blockquote_open" and (
            box := alert(state.tokens[index + 1 : index + 4])
        ):
            tokens += open_box(token, box)
    state.tokens[:] = [*tokens, *reversed(postponed)]


def hides_nothing(opening: Token) -> bool:
    remedy = {"?": "indent its text", "!": "indent its text", ">": "put > before its text"}
    if opening.meta["box"].fold == "closed" and opening.markup[0] in remedy:
        opening.meta["mistake"] = f"this folded box is empty; {remedy[opening.markup[0]]}"
        return True
    return False


def alert(paragraph: list[Token]) -> Box | None:
    """GitHub's > [!NOTE], which is taken off the quote's first paragraph."""
    found = paragraph[0].type == "paragraph_open" and ALERT.match(paragraph[1].content)
    if not found:
        return None
    text, (kind, fold) = paragraph[1], folding(found["kind"], FOLDS.get(found["sign"]))
    if not fold and kind.lower() not in KINDS:
        return None
    text.content, text.map = text.content[found.end() :], [line_of(text), line_of(text) + 1]
    for token in paragraph:
        token.meta["is_emptied"] = not text.content
    return Box(kind, found["title"].strip() or None, fold)


def folding(info: str, fold: Fold) -> tuple[str, Fold]:
    """The words that open a box, with our own name for a kind that folds; and how it folds."""
    if not (found := FOLDING_KIND.match(info)):
        return info, fold
    kind = "spoiler" if found[1].lower().startswith(("spoiler", "剧透")) else "details"
    return f"{kind} {info[found.end() :].lstrip(':： ')}".strip(), fold or "closed"


def box_of(token: Token) -> Box:
    """From MkDocs' !!! note "Title", Luogu's :::info[Title]{open}, or :::info Title."""
    info, fold = folding(token.info.strip(), FOLDS.get(token.markup))
    is_fenced = ":" in token.markup
    if COLLAPSED.search(info):
        info, fold = COLLAPSED.sub("", info).strip() or "details", "closed"
    if not is_fenced and (styled := CLASSES.fullmatch(info)):
        classes = styled[1] or styled[3]
        if unknown := [word for word in classes.split()[1:] if word not in ("inline", "end")]:
            token.meta["mistake"] = f"{unknown[0]!r:.40} is not shown; put a whole title in quotes"
        return Box(classes, styled[2], fold)
    found = HEAD.fullmatch(info)
    assert found, "any line is some words"
    kind, bracketed, quoted, words, option = found.groups()
    if kind in ("align", "epigraph"):
        kind = f"align-{option or 'center'}" if kind == "align" else kind
        return Box(kind, bracketed or quoted or words or "")
    if is_fenced and (bracketed is not None or option):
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
    if box.title == "" and not box.fold:
        return []
    tag, title, kind = "summary" if box.fold else "p", box.title or "", box.kind.split()[0]
    opening = Token("title_open", tag, 1, attrs={"class": "admonition-title"}, block=True)
    if not title and kind.lower() in KINDS:
        opening.meta["kind"] = kind.lower()  # it is worded when the page's language is known
    elif not title:
        title = kind.capitalize() if kind.replace("-", "").isalnum() else kind
    return [opening, inline(title, line_of(token) - 1), Token("title_close", tag, -1, block=True)]
