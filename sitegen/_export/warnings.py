"""Warnings of what may not show as its author meant, once a post has left its site."""

from collections import Counter
from collections.abc import Iterable, Iterator

from markdown_it.token import Token

from sitegen._export.formulas import Formula, is_math_fence
from sitegen._export.links import Links
from sitegen._export.markup import plain_reader
from sitegen._export.platforms.platform import Platform
from sitegen._export.tables import is_merged
from sitegen._markdown.html_findings import note_raw_html
from sitegen._markdown.tokens import url_in, within


def note_warnings(links: Links, platform: Platform | None) -> None:
    post, line = links.post, 1
    note_raw_html(post.tokens, post.findings)  # what raw HTML hides here, it does elsewhere
    for token in within(post.tokens):
        line = token.map[0] + 1 if token.map else line
        formula = post.formulas.get(id(token))
        if "mistake" in token.meta:  # left as typed, it may be right for the other platform
            note = post.findings.mistake if platform else post.findings.warning
            note(line, token.meta["mistake"])
        if formula and "(??)" in formula.tex and formula.error:
            post.findings.mistake(line, formula.error)
        if not platform:
            for problem in our_own_syntax(token, formula, links):
                post.findings.warning(line, f"{problem}; add --for to have it rewritten")
        # A post for a platform is written from our reading, so a build's warnings hold for it.
        elif formula:
            for problem in [formula.error] if formula.error else formula.warnings:
                post.findings.warning(line, problem)
        elif "warning" in token.meta and not platform.own_syntax.match(token.content):
            post.findings.warning(line, token.meta["warning"])


def our_own_syntax(token: Token, formula: Formula | None, links: Links) -> Iterator[str]:
    """What works on our pages, and will not in a post that stays as it was typed."""
    typed = token.meta.get("typed", "")
    if "box" in token.meta:
        yield "many platforms show this box as raw text"
    if token.type == "image" and links.listing(url_in(token)):
        yield f"elsewhere {url_in(token)} is a broken picture, not a listing"
    if formula and (is_math_fence(token) or typed.startswith(("\\", "$`"))):
        yield "many platforms take a formula only between plain dollars"
    if formula and formula.leans_on_others:
        yield "elsewhere a formula cannot use the macros or labels of another"
    if is_merged(token):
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
