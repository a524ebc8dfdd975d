"""The public functions. Each checks its arguments and raises `UsageError` for a wrong one."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path

from sitegen._errors import SitegenError, UsageError, choose
from sitegen._limits import LARGEST_PICTURE, LARGEST_TEXT, within_limit
from sitegen._project.text import decode_answer
from sitegen._puzzles import puzzle_named
from sitegen._puzzles.puzzle import RULES
from sitegen._puzzles.solution import solution_of
from sitegen._wording.catalogue import bundled_words
from sitegen._wording.verdicts import Verdict, verdict_of

__all__ = ["SitegenError", "UsageError", "Verdict", "build", "check", "draw", "solve"]


def solve(puzzle: str, n: int, *, method: str | None = None) -> list[list[int]]:
    """The checked answer, a list for each line: a square's rows, or K and the pictures removed."""
    return solution_of(puzzle, n, method, LARGEST_TEXT, "text").answer


def check(
    puzzle: str,
    n: int,
    answer: str | bytes | Iterable[str | Iterable[int]],
    *,
    rules: str = "sgu",
    lang: str = "en",
) -> Verdict:
    """Judge an answer: its text, a file's bytes, or its lines, as text or as numbers."""
    chosen = puzzle_named(puzzle)
    chosen.require_size(n, LARGEST_TEXT, "text")
    if not isinstance(answer, str | bytes):
        answer = as_text(answer)
    within_limit(len(answer), "the answer")
    text = decode_answer(answer) if isinstance(answer, bytes) else answer
    words = bundled_words(lang)
    return verdict_of(chosen.examine(n, text, choose("rules", rules, RULES)), words)


def as_text(lines: Iterable[str | Iterable[int]]) -> str:
    try:
        return "\n".join(map(as_line, lines))
    except TypeError:
        raise UsageError("an answer is text, bytes, or lines of text or of numbers") from None


def as_line(line: str | Iterable[int]) -> str:
    if isinstance(line, bytes):  # from a file opened as binary; its values are not the numbers
        raise TypeError
    return line.rstrip("\r\n") if isinstance(line, str) else " ".join(map(str, line))


def draw(
    puzzle: str,
    n: int,
    *,
    method: str | None = None,
    step: int | None = None,
    format: str = "svg",
    lang: str = "en",
) -> bytes:
    """One step, or the whole solution, as a file's bytes. The text formats are UTF-8."""
    from sitegen._drawing.figure import FORMATS, PICTURES, figure

    is_picture = choose("format", format, FORMATS) in PICTURES
    limit = (LARGEST_PICTURE, "pictures") if is_picture else (LARGEST_TEXT, "text")
    return figure(solution_of(puzzle, n, method, *limit), step, format, bundled_words(lang))


def build(
    output: str | os.PathLike[str] | None = None,
    *,
    config: str | os.PathLike[str] | None = None,
    max_n: int | None = None,
    base_url: str | None = None,
    force: bool = False,
    jobs: int = 1,
    keep_going: bool = False,
) -> Path:
    """Build the site as `sitegen build` does, and return its folder.

    With `jobs` above 1, a script on Windows or macOS needs the usual `__main__` guard.
    """
    from sitegen._build.build import build_site
    from sitegen._project.settings import load_settings

    settings = load_settings(
        None if config is None else Path(config),
        output=output,
        max_n=max_n,
        base_url=base_url,
        keep_going=keep_going,
    )
    build_site(settings, force=force, jobs=jobs, warn=warnings.warn)
    return settings.output
