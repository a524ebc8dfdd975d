"""The judge's format, lines of whole numbers: writing it, and reading it as people save it."""

import re
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import NamedTuple

from sitegen._puzzles.model import Answer, Fault, phrase

MOST_DIGITS = 15  # the browser's checker is exact up to here
QUOTED_LENGTH = 20

WORD = re.compile(r"[^ \t\f\v]+")
NUMBER = re.compile(rf"[+-]?[0-9]{{1,{MOST_DIGITS}}}")
NUMBERS = re.compile(rf"[ \t\f\v]*+(?:{NUMBER.pattern}(?:[ \t\f\v]++|$))*+")

# What a judge would choke on, in a word that is no number. The first match explains it.
OBSTACLES = {
    "binary": r"[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f\ufffd]",
    "escape": r"\x1b",
    "long-number": r"^[+-]?[0-9]+$",
    "wide-digits": r"[０-９]",
    "odd-space": r"[\xa0\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]",
    "brackets": r"[\[\](){}（）【】]",
    "commas": r"[,;，；、]",
    "fraction": r"^[+-]?[0-9]*\.[0-9]+$",
    "text": r"",
}


class Reading(NamedTuple):
    answer: Answer  # up to the first line that cannot be read
    lines: list[int]  # where each of its lines stands in the file
    fault: Fault | None


def write_answer(answer: Iterable[Sequence[int]]) -> str:
    return "".join(" ".join(["%d"] * len(line)) % tuple(line) + "\n" for line in answer)


def read_answer(text: str, most_lines: int) -> Reading:
    answer: Answer = []
    lines: list[int] = []
    for number, ended in enumerate(StringIO(text.removeprefix("\ufeff"), newline=None), start=1):
        if ended == "\n":
            continue
        if len(answer) == most_lines:
            break
        line = ended.rstrip("\n")
        if not NUMBERS.fullmatch(line):
            return Reading(answer, lines, obstacle(line, number))
        if words := line.split():
            answer.append(list(map(int, words)))
            lines.append(number)
    return Reading(answer, lines, None if answer else Fault("format", [phrase("format.empty")], 1))


def obstacle(line: str, number: int) -> Fault:
    word = next(found[0] for found in WORD.finditer(line) if not NUMBER.fullmatch(found[0]))
    kind = next(kind for kind, pattern in OBSTACLES.items() if re.search(pattern, word))
    quoted = word[:QUOTED_LENGTH] + "…" * (len(word) > QUOTED_LENGTH)
    return Fault("format", [phrase(f"format.{kind}", found=quoted)], line=number)
