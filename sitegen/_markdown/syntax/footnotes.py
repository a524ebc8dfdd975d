"""Footnotes, gathered at the end in the order of their definitions, used or not."""

import re
from collections import defaultdict

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from sitegen._markdown.syntax.boxes import Box, open_box
from sitegen._markdown.tokens import within

LABEL = re.compile(r"(\[\^[^][\n]*\])(:?)")
HIDDEN_SPACE = "\0"  # the parser has already replaced any in the text


def plugin(md: MarkdownIt) -> None:
    md.use(footnote_plugin).disable("footnote_inline")  # a^[1] is a power
    md.core.ruler.after("normalize", "hide_spaces", hide_spaces)
    md.core.ruler.after("inline", "restore_spaces", restore_spaces)
    md.core.ruler.at("footnote_tail", gather)


def hide_spaces(state: StateCore) -> None:
    """Posts from MkDocs have labels such as [^my note], which the plugin refuses."""
    defined = {label for label, colon in LABEL.findall(state.src) if colon}
    state.src = LABEL.sub(
        lambda found: found[0].replace(" ", HIDDEN_SPACE) if found[1] in defined else found[0],
        state.src,
    )


def restore_spaces(state: StateCore) -> None:
    for token in within(state.tokens):
        token.content = token.content.replace(HIDDEN_SPACE, " ")
        for name in token.meta.keys() & {"label", "typed"}:
            token.meta[name] = token.meta[name].replace(HIDDEN_SPACE, " ")


def gather(state: StateCore) -> None:
    notes: list[list[Token]] = []
    open_parts: list[list[Token]] = [[]]
    folds = 0
    for token in state.tokens:
        folds += token.nesting if token.tag == "details" else 0
        if token.type == "footnote_reference_open":
            token.meta["is_folded"] = folds > 0
            notes.append([])
            open_parts.append(notes[-1])
        open_parts[-1].append(token)
        if token.type == "footnote_reference_close":
            open_parts.pop()
    if not notes:
        return

    numbers: dict[str, int] = {}
    for number, note in enumerate(notes, start=1):
        numbers.setdefault(note[0].meta["label"], number)
    calls: dict[str, list[str]] = defaultdict(list)  # their ids: fnref:a, fnref2:a and so on
    for token in within(state.tokens):
        if token.type == "footnote_ref":
            name = token.meta["label"]
            nth = len(calls[name]) + 1
            calls[name].append(f"fnref{nth if nth > 1 else ''}:{name}")
            token.attrs = {"id": calls[name][-1], "href": f"#fn:{name}"}
            token.content = str(numbers[name])

    listed = [Token("footnotes_open", "div", 1, {"class": "footnote"}, block=True)]
    listed += [Token("hr", "hr", 0, block=True), Token("notes_open", "ol", 1, block=True)]
    for number, note in enumerate(notes, start=1):
        opening, name = note[0], note[0].meta["label"]
        opening.tag, note[-1].tag, note[-1].block = "li", "li", True
        if numbers[name] == number:
            opening.attrSet("id", f"fn:{name}")
            ways_back = [Token("way_back", "", 0, {"href": f"#{call}"}) for call in calls[name]]
            place = -2 if note[-2].type == "paragraph_close" else -1
            note[place:place] = ways_back
        else:
            opening.meta["warning"] = f"the footnote [^{name}] is defined twice"
        listed += folded(note) if opening.meta["is_folded"] else note
    listed += [Token("notes_close", "ol", -1), Token("footnotes_close", "div", -1)]
    state.tokens[:] = [*open_parts[0], *listed]


def folded(note: list[Token]) -> list[Token]:
    """A note that was written in a folded box stays folded at the end of the page."""
    opening, closing = (Token("box", "details", way, block=True) for way in (1, -1))
    title = open_box(opening, Box("spoiler", None, "closed"))
    return [note[0], opening, *title, *note[1:-1], closing, note[-1]]
