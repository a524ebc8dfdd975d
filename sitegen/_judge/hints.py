"""A program that looks for N in the wrong place gives no answer, and may crash or hang."""

import os
import re

from sitegen._judge.program import Program
from sitegen._limits import LARGEST_FILE
from sitegen._puzzles.model import Fault, Phrase, phrase

INPUT_IN_ERROR = re.compile(r"([\w-]+)\.in\b")
INPUT_IN_PROGRAM = re.compile(rb"""["'\0]([\w-]+)\.in["'\0]""")  # in a source, or once compiled

# Errors that do not name the file: Pascal's, and those of C++ that goes on without an N.
FILE_IS_MISSING = re.compile(r"Runtime error 2\b|File not found|bad_alloc|max_size|null pointer")
INPUT_IS_EMPTY = re.compile(
    r"EOF|NoSuchElement|NumberFormat|''$|index out of range|bad_alloc|max_size"
)


def hint_on_files(program: Program, fault: Fault) -> Phrase | None:
    """How to call a program that answered nothing, unless its error shows another cause."""
    error = next(
        (str(why.values["line"]) for why in fault.why if why.key == "judge.last-words"), ""
    )
    if named := INPUT_IN_ERROR.search(error):
        return None if named[1] == program.files else phrase("judge.try-files", name=named[1])
    if error and not (INPUT_IS_EMPTY if program.files else FILE_IS_MISSING).search(error):
        return None
    name = input_named_in(program)
    if program.files and name in (None, program.files):
        return phrase("judge.try-without-files", name=program.files)
    return phrase("judge.try-files", name=name or "NAME")


def input_named_in(program: Program) -> str | None:
    """The NAME of a NAME.in in the program's file, which comes after any interpreter."""
    files = [word for word in program.command if os.path.isfile(word) and os.access(word, os.R_OK)]
    if not files:
        return None
    with open(files[-1], "rb") as stream:
        found = INPUT_IN_PROGRAM.search(stream.read(LARGEST_FILE))
    return found[1].decode() if found else None
