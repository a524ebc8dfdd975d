"""The parser's tokens, made ready for a page. What is wrong in them is noted on the way."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it.token import Token

from sitegen._markdown.address import is_address
from sitegen._markdown.code import language_and_caption
from sitegen._markdown.findings import Findings
from sitegen._markdown.formulas import PERCENT, typeset
from sitegen._markdown.html_findings import note_raw_html
from sitegen._markdown.tokens import line_of, url_in, within

HIDES = re.compile(
    r"(?is)<(?:template|(?:div|span|p|section)\s.*(?:(?<!-)\bhidden|spoiler|display: *none))"
)
MOST_CONTENTS = 5  # each [TOC] lists every heading, so a page could grow as its square


def prepared(tokens: list[Token], findings: Findings) -> list[Token]:
    """Raw HTML becomes a "raw" token for each piece, and each formula gets its "mathml"."""
    note_raw_html(tokens, findings)
    for token in within(tokens):
        if "warning" in token.meta:
            findings.warning(line_of(token), token.meta["warning"])
        if "mistake" in token.meta:
            findings.mistake(line_of(token), token.meta["mistake"])
        if token.type == "fence" and language_and_caption(token.info)[0] == "math":
            meta = {"typed": token.content, "display": True, "is_guess": False}
            token.children = [token.copy(type="formula", content=f"\n{token.content}", meta=meta)]
    add_mathml([token for token in within(tokens) if token.type == "formula"], findings)
    mark_contents(tokens, findings)
    for opening, block in pairwise(tokens):
        mark_row(opening, block.children or [])
    tokens = list(with_raw_pieces(tokens))
    mark_folded(tokens)
    return tokens


def add_mathml(formulas: list[Token], findings: Findings) -> None:
    results = typeset([(token.content, token.meta["display"]) for token in formulas])
    for token, (mathml, error, warnings) in zip(formulas, results, strict=True):
        line = line_of(token) + token.content.removesuffix(token.content.lstrip()).count("\n")
        for warning in warnings:
            findings.warning(line, warning)
        if not error:
            token.meta["mathml"] = mathml
        elif token.meta["is_guess"]:
            findings.warning(line, f"{error} It is shown as typed.")
            token.type, token.content = "text", token.meta["typed"]
        else:
            findings.mistake(line, error)
            token.type = "mistake"
            token.content = re.sub(f"{PERCENT.pattern}.*", r"\1%…", token.meta["typed"])


def mark_contents(tokens: list[Token], findings: Findings) -> None:
    places = [
        index
        for index, (text, closing) in enumerate(pairwise(tokens))
        if text.content == "[TOC]" and closing.type == "paragraph_close"
    ]
    if len(places) > MOST_CONTENTS:
        findings.warning(1, f"the limit is {MOST_CONTENTS} [TOC]; more are shown as typed")
    for index in reversed(places[:MOST_CONTENTS]):
        tokens[index - 1 : index + 2] = [Token("contents", "", 0)]


def mark_row(opening: Token, text: list[Token]) -> None:
    """Figures that have a paragraph to themselves stand side by side."""
    shown = [t for t in text if t.type not in ("text", "softbreak") or t.content.strip()]
    is_row = shown and all(token.type == "image" and is_address(url_in(token)) for token in shown)
    if is_row and opening.type == "paragraph_open" and not opening.hidden:
        for token in opening, *shown:
            token.meta["is_row"] = True


def mark_folded(tokens: list[Token]) -> None:
    """What a reader does not see at first may not stand for the page either."""
    tag, depth = "", 0
    for token in within(tokens):
        if not depth and token.nesting > 0:
            is_folding = token.tag == "details" or (
                token.type == "raw" and HIDES.match(token.content)
            )
            tag = token.tag if is_folding else ""
        if tag:
            depth += token.nesting if token.tag == tag else 0
            token.meta["is_folded"] = True
        tag = tag if depth else ""


def with_raw_pieces(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        token.children = token.children and list(with_raw_pieces(token.children))
        if "html" not in token.meta:
            yield token
            continue
        for piece in token.meta["html"].pieces:
            line = line_of(token) - 1 + piece.line
            raw = Token("raw", piece.tag.lstrip("/"), 0, map=[line, line + 1], level=token.level)
            raw.content, raw.meta = piece.html, {"piece": piece, "typed": piece.html}
            if piece.tag:
                raw.nesting = -1 if piece.tag.startswith("/") else 1
            yield raw
