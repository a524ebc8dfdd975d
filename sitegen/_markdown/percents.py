"""Obsidian puts a private comment between two %%, but printf and R have that sign too."""

import re
from typing import Literal

Reading = Literal["comment", "signs", "unsure"]

NEARBY = 400  # characters, in which the words around a pair are looked for
BLANK_LINE = re.compile(r"\n[ \t>]*\r?\n")
STARTS_AN_ITEM = re.compile(r"(?:\A|\n)[ \t>]*(?:[-+*]|\d+\.) +\Z")
STARTS_A_LINE = re.compile(r"(?:\A|\n)[ \t>\ufeff]*\Z")
ENDS_A_LINE = re.compile(r"[ \t]*(?:[\r\n]|\Z)")
OPENS = re.compile(r"(?<= )%%(?:[^\W\d]|\r?\n)")
A_COMMENT = re.compile(r"(?<= )%%[^\W\d][^%\n]*(?<! )%%")
CANNOT_OPEN = re.compile(r"""%%(?!\.\.)[,.;:)，。；：、）”’」]|(?<=\S)%%["'\\]""")
AFTER_A_NUMBER = re.compile(r"(?:(?<=\d)|(?<=[%\d][dfs]))%%")  # 50%% and %d%%
OPERATOR = re.compile(r"(?a)(?:(?<=\b\w )|(?<=\d ))%% (?:\w|\d+)\b(?!%)|(?<=\b\w)%%\w\b")
SAME_WORD = re.compile(r"(?<=\S )%% (\w+)\b[^%\n]* %% \1\b")  # row %% size and col %% size
BOW = re.compile(r"%%%(?!%)|%%%+ *[^\s%]")  # as people write to their betters on Luogu
COMMAND = re.compile(r"%%(?:time|timeit|bash|capture|writefile|[a-z~])\b")  # Jupyter, batch files
SUBJECT = re.compile(r"(?i)printf|scanf|percent|modul[ou]|remainder|%[ds]\b|百分号|取[模余]|转义")
THE_SIGN = re.compile(r"(?i)percent sign|百分号")
NEW_CLAUSE = re.compile(r"[,;] |\. +\S|[，；]|。\S")


def reading_of(text: str, prose: str, start: int, closing: re.Match[str] | None) -> Reading:
    """What the %% at `start` is. `prose` is the text with blanks for its code."""
    above = BLANK_LINE.split(text[max(0, start - NEARBY) : start])[-1]
    line = text[start : start + NEARBY].partition("\n")[0]
    if BOW.match(line):
        return "signs"
    if STARTS_A_LINE.search(above):
        is_defined = (THE_SIGN.search(line) or COMMAND.match(line)) and "%%" not in line[2:]
        return "signs" if is_defined else "comment"
    if CANNOT_OPEN.match(text, start) or SAME_WORD.match(text, start):
        return "signs"
    opens = OPENS.match(text, start)
    if not closing:
        is_explained = SUBJECT.search(above) or COMMAND.match(text, start)
        return "comment" if opens and not is_explained else "signs"

    end, after = closing.span()
    inside, ends_its_line = text[start + 2 : end], ENDS_A_LINE.match(text, after)
    uses = AFTER_A_NUMBER, OPERATOR, COMMAND
    if any(use.match(text, start) and use.match(text, end) for use in uses):
        return "signs"  # an opening and a closing would differ
    if not opens and A_COMMENT.match(text, end):
        return "signs"
    is_plain_closing = not AFTER_A_NUMBER.match(text, end)
    if opens and (ends_its_line or inside[-1:].strip()):
        return "unsure" if "\n" in inside and THE_SIGN.search(above) else "comment"
    if not opens and (prose[end] != "%" or (BLANK_LINE.search(inside) and not ends_its_line)):
        return "signs"
    if is_plain_closing and (
        ends_its_line or (STARTS_AN_ITEM.search(above) and "\n" not in inside)
    ):
        return "comment"

    # Within a sentence, only the words can tell.
    around = above + BLANK_LINE.split(text[after : after + NEARBY])[0]
    clues = [
        SUBJECT.search(around) or THE_SIGN.search(inside) or OPERATOR.match(text, start),
        SUBJECT.search(inside) or NEW_CLAUSE.search(inside) or not is_plain_closing,
    ]
    return "signs" if all(clues) else "unsure" if any(clues) else "comment"
