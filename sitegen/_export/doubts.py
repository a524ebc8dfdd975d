"""Warnings of what works on our pages, and will not in a post that stays as it was typed."""

from collections import Counter
from collections.abc import Iterable, Iterator

from markdown_it.token import Token

from sitegen._export.addresses import Addresses
from sitegen._export.formulas import Formula, formulas_of, is_math_fence
from sitegen._export.markup import plain_reader
from sitegen._export.post import Post
from sitegen._markdown.syntax.links import url_in
from sitegen._markdown.syntax.places import within
from sitegen._markdown.unseen import Unseen


def warn_of_our_syntax(post: Post, addresses: Addresses) -> None:
    formulas, line = formulas_of(post.tokens), 1
    for token in within(post.tokens):
        line = token.map[0] + 1 if token.map else line
        for doubt in doubts_about(token, formulas.get(id(token)), addresses):
            post.findings.warning(line, f"{doubt}; add --for to have it rewritten")


def warn_of_raw_html(post: Post) -> None:
    """What it hides or garbles here, it does elsewhere: a figure within it is not even drawn."""
    unseen = Unseen(post.findings)
    for token in within(post.tokens):
        if token.map and "cut" in token.meta:
            for piece in token.meta["cut"].pieces:
                unseen.take(piece, token.map[0] + piece.line + 1)
    unseen.end()


def doubts_about(token: Token, formula: Formula | None, addresses: Addresses) -> Iterator[str]:
    typed = token.meta.get("typed", "")
    if "box" in token.meta:
        yield "many platforms show this box as raw text"
    if token.type == "image" and addresses.listing(url_in(token)):
        yield f"elsewhere {url_in(token)} is a broken picture, not a listing"
    if formula and (is_math_fence(token) or typed.startswith(("\\", "$`"))):
        yield "many platforms take a formula only between plain dollars"
    if formula and formula.leans_on_others:
        yield "elsewhere a formula cannot use the macros or labels of another"
    if token.attrs.keys() & {"rowspan", "colspan"}:
        yield "only Luogu merges cells"
    if token.type == "heading_id" or (token.type == "inline" and token.content == "[TOC]"):
        yield f"many platforms show {typed or token.content} as it is typed"
    if token.type == "as_typed" and "in_id" in token.meta:
        yield f"elsewhere {token.content} is taken for HTML, and vanishes"
    if token.type == "inline" and "*" in token.content and has_other_emphasis(token):
        yield "other platforms read the stars here in another way"
    if "is_cell" in token.meta and "|" in token.content.replace("\\|", ""):
        yield "elsewhere a bar ends the cell, even in math or code"


def has_other_emphasis(inline: Token) -> bool:
    text = inline.content
    for token in inline.children or []:
        if token.type == "formula":  # a platform that has math looks for no stars in it
            text = text.replace(token.meta["typed"], "$x$", 1)
    return emphases(plain_reader().parseInline(text)) != emphases([inline])


def emphases(tokens: Iterable[Token]) -> Counter[str]:
    return Counter(token.tag for token in within(tokens) if token.tag in ("em", "strong"))
