"""A small file can ask for a vast page. What it expands to is counted as it grows."""

from collections.abc import Callable
from typing import Any

from markdown_it.token import Token

from sitegen._errors import SitegenError
from sitegen._limits import LARGEST_PAGE, LONGEST_TEX, MOST_PARTS

Parse = Callable[[str, Any, Any, list[Token]], Any]


class TooLarge(SitegenError):
    """Whoever catches it names the file."""


class Allowance:
    def __init__(self, limit: int, wording: str) -> None:
        self.left, self.wording = limit, wording

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TooLarge(f"the page is over the limit of {self.wording}; split it")


def for_output() -> Allowance:
    return Allowance(LARGEST_PAGE, f"{LARGEST_PAGE >> 20} MB with its figures, listings and links")


def for_parts() -> Allowance:
    return Allowance(MOST_PARTS, f"{MOST_PARTS:,} lines, tags and runs of text")


def for_tex() -> Allowance:
    return Allowance(LONGEST_TEX, f"{LONGEST_TEX:,} characters of TeX with its macros written out")


class CountedTokens(list[Token]):
    allowance: Allowance

    def append(self, token: Token) -> None:
        self.allowance.spend(1)
        super().append(token)


def counting(parse: Parse) -> Parse:
    """The same stage of the parser, which now counts each token as it makes it."""

    def counted(text: str, md: Any, env: Any, tokens: list[Token]) -> list[Token]:
        made = CountedTokens()
        made.allowance = env["allowance"]
        parse(text, md, env, made)
        tokens += made
        return tokens

    return counted
