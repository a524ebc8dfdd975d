"""Causes that lie in a program or in how it was called, where the checker cannot see them."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from sitegen._errors import printable
from sitegen._judge.cases import Case
from sitegen._judge.compiler import Remark
from sitegen._judge.program import Program
from sitegen._limits import LARGEST_FILE
from sitegen._puzzles.model import Phrase, phrase

INPUT_IN_ERROR = re.compile(r"([\w-]+)\.in\b")
INPUT_IN_PROGRAM = re.compile(rb"""["'\0]([\w-]+)\.in["'\0]""")  # in a source, or once compiled

# Errors that do not name the file: Pascal's, and those of C++ that goes on without an N.
FILE_IS_MISSING = re.compile(r"Runtime error 2\b|File not found|bad_alloc|max_size|null pointer")
INPUT_IS_EMPTY = re.compile(
    r"EOF|NoSuchElement|NumberFormat|''$|index out of range|bad_alloc|max_size"
)

# What a Chinese keyboard or a word processor puts in place of plain punctuation.
PLAIN = {
    **{chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)},
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict(zip("“”‘’。【】《》×÷\u3000\xa0", "\"\"''.[]<>*/  ", strict=True)),
}
COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
QUOTED_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\])*"|//.*|/\*.*|#(?!\s*(?:include|define)).*')
OPENS_A_FILE = re.compile(r"\b(?:f|fre)?open\s*\((?!0)|fstream\s+\w")
WINDOWS_FORMAT = re.compile(r"%\d*I64[diu]")
UNSYNCED = re.compile(r"sync_with_stdio\s*\(\s*(?:false|0|NULL)\s*\)")
SPOILS_COUT = {
    "unsynced-mixed": re.compile(r"\b(?:printf|puts|putchar)\s*\("),
    "unsynced-closed": re.compile(r"\bfclose\s*\(\s*stdout"),
}
# In GCC's words, and in Clang's.
NEEDS_ADDRESS = re.compile(r"type '[\w ]+\*',? but (?:the )?argument (?:\d+ )?has type '[\w ]+'")
NEEDS_HEADER = re.compile(r"(?:#include|include the header) (<[\w./]+>)")


def hints_on_compile_error(line: str, said: str, saved: bytes) -> Iterator[Phrase]:
    """`line` is the source's faulty one, and `said` all that the compiler said."""
    odd = next((sign for sign in QUOTED_OR_COMMENT.sub("", line) if sign in PLAIN), None)
    if b"\0" in saved or "Non-UTF-8 code" in said:
        yield phrase("judge.hints.encoding")
    elif odd and odd.isspace():
        yield phrase("judge.hints.odd-space")
    elif odd:
        yield phrase("judge.hints.odd-sign", found=odd, plain=PLAIN[odd])
    elif header := NEEDS_HEADER.search(said):
        yield phrase("judge.hints.header", name=header[1])


def hints_on_cpp(lines: Sequence[str], warnings: Sequence[Remark]) -> Iterator[Phrase]:
    """For a C or C++ program that failed: what compiles, but goes wrong on a Linux judge."""
    text = COMMENT.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(lines))

    def line_of(found: re.Match[str]) -> int:
        return text.count("\n", 0, found.start()) + 1

    for warning in warnings:
        if NEEDS_ADDRESS.search(warning.text):
            yield phrase("judge.hints.ampersand", line=warning.line)
    if found := WINDOWS_FORMAT.search(text):
        yield phrase("judge.hints.windows-format", line=line_of(found))
    if UNSYNCED.search(text) and re.search(r"cout\s*<<", text):
        for name, pattern in SPOILS_COUT.items():
            if found := pattern.search(text):
                yield phrase(f"judge.hints.{name}", line=line_of(found))


def hints_on_opened_files(lines: Sequence[str], name: str | None) -> Iterator[Phrase]:
    """For a source that answered nothing."""
    text = COMMENT.sub("", "\n".join(lines))
    if name and OPENS_A_FILE.search(text) and not (f"{name}.in" in text and f"{name}.out" in text):
        yield phrase("judge.hints.files", name=printable(name))


def with_hints_on_files(cases: Iterable[Case], program: Program) -> Iterator[Case]:
    """A command that looks for N in the wrong place gives no answer, and may crash or hang."""
    has_answered = False
    for case in cases:
        has_answered = has_answered or bool(case.run.answer.strip())
        needs_hint = not has_answered and case.has_run
        hint = hint_on_files(program, case.run.complaint) if needs_hint else None
        yield case.explained(hint) if hint else case


def hint_on_files(program: Program, error: str) -> Phrase | None:
    """How to call a command that answered nothing, unless its error shows another cause."""
    if named := INPUT_IN_ERROR.search(error):
        return None if named[1] == program.files else phrase("judge.try-files", name=named[1])
    if error and not (INPUT_IS_EMPTY if program.files else FILE_IS_MISSING).search(error):
        return None
    name = input_named_in(program)
    if program.files and name in (None, program.files):
        return phrase("judge.try-without-files", name=printable(program.files))
    return phrase("judge.try-files", name=name or "NAME")


def input_named_in(program: Program) -> str | None:
    """The NAME of a NAME.in in the program's file, which comes after any interpreter."""
    files = [word for word in program.command if os.path.isfile(word) and os.access(word, os.R_OK)]
    if not files:
        return None
    with open(files[-1], "rb") as stream:
        found = INPUT_IN_PROGRAM.search(stream.read(LARGEST_FILE))
    return found[1].decode() if found else None
