"""A post's formulas, each made to stand alone.

On our pages they share macros and labels. KaTeX, on Luogu and in Hugo, is given one at a time.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markdown_it.token import Token

from sitegen._markdown.code import language_and_caption
from sitegen._markdown.formulas import PERCENT, readable, trim, typeset
from sitegen._markdown.katex import COMMAND, DEFINES
from sitegen._markdown.tokens import within

# KaTeX refuses \newcommand for a name of its own, such as \R. \def always works.
NEW_COMMAND = re.compile(
    rf"{DEFINES}\{{?(?P<name>{COMMAND})\}}?\s*(?:\[(?P<count>\d)\])?\s*(?=\{{)"
)
DEFINITION = re.compile(rf"\\g?def\s*(?P<name>{COMMAND})\s*(?:#\d)*\s*(?=\{{)")
LABEL = re.compile(r"\\label\s*\{[^{}]*\}")
REFERENCE = re.compile(r"\\eqref\s*\{[^{}]*\}")


class Formula(NamedTuple):
    tex: str  # empty if it only defined macros
    is_displayed: bool
    leans_on_others: bool
    mathml: str
    error: str  # if there is no MathML
    warnings: list[str]

    @property
    def one_line(self) -> str:
        tex = re.sub(f"{PERCENT.pattern}.*", r"\1", self.tex) if "\n" in self.tex else self.tex
        return trim(re.sub(r"\s*\n\s*", " ", tex))

    @property
    def in_line(self) -> str:
        """For a place that holds no block, such as a cell."""
        return rf"\displaystyle {self.one_line}" if self.is_displayed else self.one_line


def formulas_of(tokens: Iterable[Token]) -> dict[int, Formula]:
    """By the id of each one's token."""
    found = [token for token in within(tokens) if token.type == "formula" or is_math_fence(token)]
    asked = [(token.content, token.meta.get("display", True)) for token in found]
    references = sorted({one for tex, _ in asked for one in REFERENCE.findall(tex)})
    results = typeset([*asked, *((reference, False) for reference in references)])
    numbers = {
        reference: readable(result.html) if result.html else "(??)"
        for reference, result in zip(references, results[len(asked) :], strict=True)
    }

    formulas: dict[int, Formula] = {}
    macros: dict[str, str] = {}
    for token, (typed, is_displayed), result in zip(found, asked, results, strict=False):
        tex = NEW_COMMAND.sub(as_def, trim(LABEL.sub("", typed)))
        tex = REFERENCE.sub(lambda reference: rf"\text{{{numbers[reference[0]]}}}", tex)
        own = dict(definitions_in(tex))
        borrowed = "".join(macros[name] for name in needed(tex, macros) if name not in own)
        macros |= own
        only_defines = without_blanks(tex) == without_blanks("".join(own.values()))
        leans = bool(borrowed or REFERENCE.search(typed))
        tex = "" if only_defines else borrowed + tex
        formulas[id(token)] = Formula(tex, is_displayed, leans, *result)
    return formulas


def is_math_fence(token: Token) -> bool:
    return token.type == "fence" and language_and_caption(token.info)[0] == "math"


def without_blanks(tex: str) -> str:
    return "".join(tex.split())


def as_def(command: re.Match[str]) -> str:
    parameters = "".join(f"#{number + 1}" for number in range(int(command["count"] or 0)))
    return rf"\def{command['name']}{parameters}"


def definitions_in(tex: str) -> Iterator[tuple[str, str]]:
    """Each macro's name, and the TeX that defines it."""
    position = 0
    while found := DEFINITION.search(tex, position):
        depth, position = 0, len(tex)
        for brace in re.compile(r"\\.|[{}]").finditer(tex, found.end()):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if depth == 0:
                position = brace.end()
                break
        yield found["name"], tex[found.start() : position]


def needed(tex: str, macros: dict[str, str]) -> list[str]:
    """The macros that a formula uses, and those that they use."""
    names: dict[str, None] = {}
    unread = [tex]
    while unread:
        for name in re.findall(COMMAND, unread.pop()):
            if name in macros and name not in names:
                names[name] = None
                unread.append(macros[name])
    return list(names)
