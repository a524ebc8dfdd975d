"""The converter writes macros out with no limit on the result, so we measure that beforehand."""

import re
from collections.abc import Iterable

from sitegen._markdown import size

PART = re.compile(r"\\[A-Za-z]+|\\.|#\d|\[\d\]|[{}=]|[^\\{}#\s=[]+|\S", re.DOTALL)
DEFINES = re.compile(r"\\(?:(?:new|renew|provide)command|g?def|let)(?![A-Za-z])")
PARAMETER = re.compile(r"#[1-9]")
BEFORE_BODY = re.compile(r"#\d|\[\d\]|=")
MOST_EXPANSIONS = 1000  # in one formula. There the converter gives up


def require_within_limit(formulas: Iterable[str]) -> None:
    allowance = size.for_tex()
    macros: dict[str, list[str]] = {}
    for tex in formulas:
        allowance.spend(len(tex))
        if not (macros or DEFINES.search(tex)):
            continue
        unread, expansions = PART.findall(tex)[::-1], 0  # the next part is the last
        while unread and expansions < MOST_EXPANSIONS:
            part = unread.pop()
            if DEFINES.match(part):
                name = "".join(argument(unread))
                while unread and BEFORE_BODY.fullmatch(unread[-1]):
                    unread.pop()
                macros[name] = argument(unread)
            elif part in macros:
                expansions += 1
                expand(macros[part], unread, allowance)


def expand(body: list[str], unread: list[str], allowance: size.Allowance) -> None:
    count = max((int(part[1]) for part in body if PARAMETER.fullmatch(part)), default=0)
    arguments = {f"#{number + 1}": argument(unread) for number in range(count)}
    for part in body:
        written = arguments.get(part, [part])
        allowance.spend(sum(map(len, written)) or 1)
        unread += written


def argument(unread: list[str]) -> list[str]:
    """Take the next part, or what the next braces hold. It comes last part first, as it lay."""
    taken, depth = [], 0
    while unread:
        taken.append(unread.pop())
        depth += {"{": 1, "}": -1}.get(taken[-1], 0)
        if depth <= 0:
            break
    return (taken[1:-1] if len(taken) > 1 else taken)[::-1]
