"""A program's output, read as strictly as the contest did. `rules/output.ts` is its twin."""

import re

from sitegen._puzzles.answers import NUMBER, NUMBERS, WORD, shortened
from sitegen._puzzles.model import Fault, Review, phrase
from sitegen._puzzles.puzzle import Puzzle

LONGEST_SIFTED = 1_000_000  # characters, past which no answer is sought among extra text
LINE_BREAK = re.compile(r"\r\n?|\n")
LABEL = re.compile(r"[A-Za-z=\u4e00-\u9fff]")


def check_output(puzzle: Puzzle, n: int, text: str, rules: str) -> Review:
    """Unlike `check_text`, which people type into, it minds how a right answer is written."""
    review = puzzle.check_text(n, text, rules)
    if review.fault:
        return review._replace(fault=blame_extra_text(puzzle, n, text, rules, review.fault))
    fault = presentation_fault(text) if puzzle.is_compared_as_text else None
    return Review(fault) if fault else review


def presentation_fault(text: str) -> Fault | None:
    """Blanks at a line's end pass, and so do blank lines after the last."""
    for number, padded in enumerate(text.rstrip().split("\n"), start=1):
        line = padded.rstrip()
        words = line.split()
        odd = next((w for w in words if NUMBER.fullmatch(w) and w != str(int(w))), None)
        if not line:
            why = phrase("presentation.blank-line")
        elif "\ufeff" in line or "\r" in line:
            why = phrase("presentation.invisible")
        elif odd:
            why = phrase("presentation.number", found=odd, plain=int(odd))
        elif line != " ".join(words):
            why = phrase("presentation.spaces")
        else:
            continue
        return Fault("presentation", [phrase("presentation.right"), why], number)
    return None


def blame_extra_text(puzzle: Puzzle, n: int, text: str, rules: str, fault: Fault) -> Fault:
    """The same fault, with its cause where that is debugging printed beside the answer."""
    if len(text) > LONGEST_SIFTED:
        return fault
    lines = LINE_BREAK.split(text.removeprefix("\ufeff"))
    written = {number: line for number, line in enumerate(lines, start=1) if WORD.search(line)}
    numeric = {
        number: [int(word) for word in line.split()]
        for number, line in written.items()
        if NUMBERS.fullmatch(line)
    }
    answer = puzzle.answer_among(n, numeric)
    extra = next((number for number in written if number not in answer), None)
    if extra is None:
        return fault
    advice = phrase("extra-text.advice")
    if answer and not puzzle.check(n, list(answer.values()), rules).fault:
        found = shortened(" ".join(WORD.findall(written[extra])))
        cause = [phrase("extra-text.cause", found=found), advice]
        if fault.turn:  # the extra line was played as a turn, which the board shows
            return fault._replace(why=[*fault.why, *cause])
        return Fault(fault.name, cause, extra)
    has_label = fault.name == "format" and LABEL.search(written.get(fault.line or 0, ""))
    if has_label or (answer and fault.name == "wrong-size"):
        return fault._replace(why=[*fault.why, advice])
    return fault
