"""Why a program crashed, in its own words where it left any."""

import re
import signal
from itertools import pairwise

from sitegen._project.text import decode_answer
from sitegen._puzzles.model import Phrase, phrase

QUOTED_LENGTH = 200
SEARCHED_LINES = 2000  # Java prints 1,024 frames of a stack overflow

# Most languages name the error and then list the stack, indented, and perhaps their own version.
NAMES_AN_ERROR = re.compile(r"(?i)error|exception|panic|assert|fatal|what\(\):")
# Older Pascals report on standard output, perhaps in the middle of a row.
PASCAL_ERROR = re.compile(rb"Runtime error \d+.*")


def complaint_of(printed: bytes, errors: bytes) -> str:
    """The line in which a program that crashed names its error."""
    said = errors or b"".join(PASCAL_ERROR.findall(printed))
    return quotable(telling_line(decode_answer(said)))


def explain_crash(status: int, complaint: str) -> list[Phrase]:
    if status < 0:
        why = phrase("judge.signal", name=signal.strsignal(-status))
    else:
        why = phrase("judge.status", status=status)
    return [why, phrase("judge.last-words", line=complaint)] if complaint else [why]


def quotable(line: str) -> str:
    return "".join(filter(str.isprintable, line)).strip()[:QUOTED_LENGTH]


def telling_line(errors: str) -> str:
    """The last line that names an error, or else the last of all."""
    lines = errors.rstrip().rsplit("\n", SEARCHED_LINES)[-SEARCHED_LINES:]
    for line, following in reversed(list(pairwise([*lines, ""]))):
        is_a_frame = line.startswith((" ", "\t")) and "what():" not in line
        if NAMES_AN_ERROR.search(line) and not is_a_frame:
            goes_on = line.rstrip().endswith(":")
            return f"{line} {following}" if goes_on else line
    return lines[-1]
