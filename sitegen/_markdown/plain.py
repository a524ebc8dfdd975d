"""What a reader sees of some tokens, for a place that takes no markup."""

from collections.abc import Iterable, Iterator
from html import escape, unescape

from markdown_it.token import Token

from sitegen._markdown.formulas import readable

TEXTS = ("text", "text_special", "as_typed", "mistake", "code_inline", "code_block", "fence")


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
    return " ".join("".join(map(text_in, leaves(tokens))).split())


def label(tokens: Iterable[Token]) -> str:
    """HTML with no markup but math, fit to stand inside a link."""
    parts = (token.meta.get("mathml") or escape(text_in(token)) for token in leaves(tokens))
    return "".join(parts).strip()
