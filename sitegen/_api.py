"""The public functions. Each checks its arguments and raises `UsageError` for a wrong one."""

import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path

from sitegen._errors import SitegenError, UsageError, choose, printable
from sitegen._limits import LARGEST_PICTURE, LARGEST_TEXT, within_limit
from sitegen._project.text import decode_answer
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.puzzle import RULES
from sitegen._puzzles.replay import Attempt, Replay, Solution, solution_of
from sitegen._wording.own_language import words_in
from sitegen._wording.verdicts import Verdict, verdict_of

__all__ = ["SitegenError", "UsageError", "Verdict", "build", "check", "draw", "solve"]

AnyAnswer = str | bytes | Iterable[str | Iterable[int]]


def solve(puzzle: str, n: int, *, method: str | None = None, rules: str = "sgu") -> list[list[int]]:
    """A method's answer, a list for each line: a square's rows, or K and the pictures removed."""
    require_writable(puzzle, n, method, rules)
    return solution_of(puzzle, n, method, rules).answer


def check(
    puzzle: str, n: int, answer: AnyAnswer, *, rules: str = "sgu", lang: str = "en"
) -> Verdict:
    """Judge an answer: its text, a file's bytes, or its lines, as text or as numbers."""
    require_writable(puzzle, n, rules, lang)
    chosen, words = puzzle_named(puzzle), words_in(lang, Path(), warn)
    chosen.require_board(n, LARGEST_TEXT, "text")
    return verdict_of(chosen.check_text(n, as_text(answer), choose("rules", rules, RULES)), words)


def draw(
    puzzle: str,
    n: int,
    *,
    method: str | None = None,
    answer: AnyAnswer | None = None,
    rules: str = "sgu",
    step: int | str | None = None,
    format: str = "svg",
    lang: str = "en",
) -> bytes:
    """One step, or the whole, of a solution or of any `answer`, as a file's bytes.

    The text formats are UTF-8. A notebook shows the result as a picture.
    """
    from sitegen._drawing.figure import DISPLAYED, FORMATS, PICTURES, drawn
    from sitegen._drawing.view import view_of

    require_writable(puzzle, n, method, rules, step, format, lang)
    chosen, words = puzzle_named(puzzle), words_in(lang, Path(), warn)
    choose("rules", rules, RULES)
    is_picture = choose("format", format, FORMATS) in PICTURES
    limit = (LARGEST_PICTURE, "pictures") if is_picture else (LARGEST_TEXT, "text")
    replay: Replay
    if answer is None:
        chosen.require_size(n, *limit)
        replay = Solution(chosen, n, chosen.method_named(method), rules)
    elif method is None:
        chosen.require_board(n, *limit)
        replay = Attempt(chosen, n, as_text(answer), rules, words.say)
    else:
        raise UsageError("a figure is of a method or of an answer, not of both")
    return DISPLAYED.get(format, bytes)(drawn(view_of(replay, step), format, words))


def as_text(answer: AnyAnswer) -> str:
    if isinstance(answer, str | bytes):
        within_limit(len(answer), "the answer")
        return decode_answer(answer) if isinstance(answer, bytes) else answer
    lines, size = [], 0
    try:
        for line in map(as_line, answer):
            size += len(line) + 1
            within_limit(size, "the answer")  # as it comes, since the lines may never end
            lines.append(line)
    except TypeError:
        raise UsageError("an answer is text, bytes, or lines of text or of numbers") from None
    return "\n".join(lines)


def as_line(line: str | Iterable[int]) -> str:
    if isinstance(line, bytes):  # from a file opened as binary; its values are not the numbers
        raise TypeError
    if isinstance(line, str):
        return line.rstrip("\r\n")
    numbers = list(line)
    require_writable(numbers)
    return " ".join(map(str, numbers))


def require_writable(*values: object) -> None:
    """Python refuses to write an integer of thousands of digits, as any message about it would."""
    try:
        repr(values)
    except ValueError:
        raise UsageError("a number is too long: it has thousands of digits") from None


def build(
    output: str | os.PathLike[str] | None = None,
    *,
    config: str | os.PathLike[str] | None = None,
    max_n: int | None = None,
    base_url: str | None = None,
    force: bool = False,
    jobs: int = 1,
    keep_going: bool = False,
    run: Sequence[str] | None = None,
) -> Path:
    """Build the site as `sitegen build` does, and return its folder.

    With `jobs` above 1, a script on Windows or macOS needs the usual `__main__` guard.
    """
    from sitegen._build.build import build_site
    from sitegen._project.settings import load_settings

    require_writable(output, config, max_n, base_url, jobs, run)
    settings = load_settings(
        config, output=output, max_n=max_n, base_url=base_url, keep_going=keep_going, run=run
    )
    build_site(settings, force=force, jobs=jobs, warn=warn)
    return settings.output


def warn(text: str) -> None:
    warnings.warn(printable(text), stacklevel=2)
