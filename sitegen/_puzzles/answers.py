"""The judge's format, lines of whole numbers: writing it, and reading it as people save it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO
from typing import NamedTuple

from sitegen._puzzles.model import Answer, Fault, Phrase, phrase

MOST_DIGITS = 15  # the browser's checker is exact up to here
QUOTED_LENGTH = 20
SAMPLE_LENGTH = 4000  # enough to tell what kind of thing was pasted

BLANKS = re.compile(r"[ \t\f\v]+")
WORD = re.compile(r"[^ \t\f\v]+")
NUMBER = re.compile(rf"[+-]?[0-9]{{1,{MOST_DIGITS}}}")
# A thousand at a time, since the matcher needs memory for each repeat until it leaves (?>…).
NUMBERS = re.compile(rf"[ \t\f\v]*+(?>(?:{NUMBER.pattern}(?:[ \t\f\v]++|$)){{1,1000}})*")

# The browser's checker uses the next two tables too, so JavaScript must read them alike.
# What was pasted in place of an answer. The first match in its single-spaced text explains it.
PASTED = {
    "binary": r"\x00",
    "error-output": r"Traceback \(most recent call|:[0-9]+: (?:fatal )?error: ",
    "source-code": (
        r"# ?include ?[<\"]|using namespace|\b(?:int|void|fn|func) main\b|\bcout ?<<"
        r"|\b(?:print|printf|println|scanf|input|range|writeln|readln|console\.log)\("
        r"|\b(?:for|while|if) ?\([^\n]{0,80}[<=>]"
        r"|(?:^|\n) ?(?://|/\*|(?:def|import|var|program|package|public) [A-Za-z_])"
    ),
    "table": r"[0-9*~)·] ?[|│]|[|│] ?[0-9]|-:? ?\||\\begin\{|<t(?:able|d)\b",
    "fence": r"^ ?(?:```|~~~)",
}

# What a judge would choke on, in a word that is no number. The first match explains it.
OBSTACLES = {
    "binary": r"[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f]",
    "encoding": r"\ufffd",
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
    # One format for a whole line is 40% quicker than str() on each number.
    return "".join(" ".join(["%d"] * len(line)) % tuple(line) + "\n" for line in answer)


def read_answer(text: str, most_lines: int) -> Reading:
    answer: Answer = []
    lines: list[int] = []
    stream = StringIO(text.removeprefix("\ufeff"), newline=None)
    for number, raw in enumerate(stream, start=1):
        if raw == "\n":
            continue
        if len(answer) == most_lines:
            break
        line = raw.rstrip("\n")
        if not NUMBERS.fullmatch(line):
            sample = (raw + stream.read(SAMPLE_LENGTH))[:SAMPLE_LENGTH]
            return Reading(answer, lines, Fault("format", [obstacle(line, sample)], number))
        words = line.split()
        if words:
            answer.append(list(map(int, words)))
            lines.append(number)
    return Reading(answer, lines, None if answer else Fault("format", [phrase("format.empty")], 1))


def obstacle(line: str, sample: str) -> Phrase:
    """Why a line cannot be read. `sample` is the text from that line on."""
    word = next(found[0] for found in WORD.finditer(line) if not NUMBER.fullmatch(found[0]))
    kind = first_match(PASTED, BLANKS.sub(" ", sample)) or first_match(OBSTACLES, word)
    return phrase(f"format.{kind}", found=shortened(word))


def shortened(text: str) -> str:
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"


def first_match(patterns: Mapping[str, str], text: str) -> str | None:
    matching = (kind for kind, pattern in patterns.items() if re.search(pattern, text, re.ASCII))
    return next(matching, None)
