"""What to ask of the parser's tokens: their line, their URL, and what a reader sees of them."""

from collections.abc import Iterable, Iterator
from html import escape, unescape

from markdown_it.token import Token

from sitegen._markdown.formulas import readable

TEXTS = ("text", "text_special", "as_typed", "mistake", "code_inline", "code_block", "fence")


def within(tokens: Iterable[Token]) -> Iterator[Token]:
    """These tokens and all that they hold, in order."""
    for token in tokens:
        yield token
        yield from within(token.children or [])


def line_of(token: Token) -> int:
    return token.map[0] + 1 if token.map else 1


def url_in(token: Token) -> str:
    return str(token.attrs.get("src") or token.attrs.get("href", ""))


def leaves(tokens: Iterable[Token]) -> Iterator[Token]:
    """A picture's description is no part of the text around it."""
    for token in tokens:
        yield from (token.children or []) if token.type == "inline" else [token]


def text_in(token: Token) -> str:
    if token.type == "formula":
        return readable(token.meta["mathml"])
    if token.type == "raw" and token.meta["piece"].is_text:
        return unescape(token.content)
    if token.type in ("softbreak", "hardbreak"):
        return " "
    return token.content if token.type in TEXTS else ""


def plain(tokens: Iterable[Token]) -> str:
    """For a place that takes no markup."""
    return " ".join("".join(map(text_in, leaves(tokens))).split())


def label(tokens: Iterable[Token]) -> str:
    """HTML with no markup but math, fit to stand inside a link."""
    parts = (token.meta.get("mathml") or escape(text_in(token)) for token in leaves(tokens))
    return "".join(parts).strip()
