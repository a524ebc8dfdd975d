"""A program that a page shows."""

import re

from sitegen._errors import Warn
from sitegen._project.sources import Source
from sitegen._wording.catalogue import Words, bundled_words

LISTED = re.compile(r"[^:]+\.(c|cc|cpp|h|py|java|go|rs|js|txt)")  # ![](file.cpp) shows its code
COMMENT_MARKS = {"c": "//", "cpp": "//", "py": "#"}  # by a program's suffix
COMMENT_KEYS = "program.comments."


def program_in(source: Source, words: Words, warn: Warn) -> str:
    """What a listing shows. The comments of our own programs are in the page's language."""
    program, suffix = source.read_text(warn), source.name.rpartition(".")[2]
    if source.is_bundled and suffix in COMMENT_MARKS:
        return translated(program, suffix, words)
    return program


def translated(program: str, suffix: str, words: Words) -> str:
    """A comment that is one of the English messages becomes that message in `words`."""
    comments = {
        # A line break would end a comment early, and in C++ a last backslash would extend it.
        english: " ".join(words.messages[key].split()).rstrip("\\ ")
        for key, english in bundled_words("en").messages.items()
        if key.startswith(COMMENT_KEYS)
    }
    comment = rf"(?<={COMMENT_MARKS[suffix]} ).+"
    return re.sub(comment, lambda found: comments.get(found[0], found[0]), program)
