"""The files that go with a post: its figures, drawn, and its own pictures, copied."""

from collections.abc import Mapping
from hashlib import sha256
from itertools import chain
from pathlib import Path

from sitegen._drawing.figure import drawn
from sitegen._drawing.view import View
from sitegen._export.folder import numbered
from sitegen._project.sources import Source
from sitegen._puzzles.replay import Solution, write_dotted
from sitegen._wording.catalogue import Words


class Pictures:
    """`draw` and `copy` give a picture's name within `folder`."""

    def __init__(self, kind: str, words: Words) -> None:
        self.kind, self.words = kind, words
        self.before = ""  # what comes before a name in its address
        self.folder = ""  # from the post's; if any, it ends in a slash
        self.files: dict[str, bytes] = {}  # by the name that each would like
        self.renamed: Mapping[str, str] = {}  # those that cannot have it
        self.inputs: set[Path] = set()
        self._figures: dict[str, bytes] = {}

    def draw(self, view: View) -> str:
        name = f"{file_stem(view)}.{self.kind}"
        if name not in self._figures:
            self._figures[name] = drawn(view, self.kind, self.words)
        return self._add(name, self._figures[name])

    def copy(self, file: Source, name: str) -> str:
        self.inputs.add(file.path)
        return self._add(name, file.read_bytes())

    def as_named(self) -> dict[str, bytes]:
        return {self.renamed.get(name, name): data for name, data in self.files.items()}

    def _add(self, wanted: str, data: bytes) -> str:
        names = chain([self.folder + wanted], numbered(self.folder + wanted))
        name = next(name for name in names if self.files.get(name, data) == data)
        self.files[name] = data
        return self.renamed.get(name, name).removeprefix(self.folder)


def file_stem(view: View) -> str:
    """The same figure always gets the same name, so posts can share it."""
    replay = view.replay
    # A slip's name would give away what a still figure asks.
    if isinstance(replay, Solution) and not (view.is_still and replay.is_slip):
        name = str(replay).replace("/", "-")
    else:
        digest = sha256(f"{write_dotted(replay.answer)} {replay.rules}".encode()).hexdigest()
        name = f"{replay.puzzle.name}-{replay.n}-answer-{digest[:10]}"
    step = f"-step-{view.position}" if view.position else ""
    return f"puzzle-{name}{step}{'-still' if view.is_still else ''}"
