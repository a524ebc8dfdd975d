"""The files that a site is made from: the bundled ones, and over them the project's own."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._project.languages import LANGUAGES, LEGACY_ENCODINGS, languages_of
from sitegen._project.text import read_text, with_plain_lines
from sitegen._puzzles import PUZZLES

FOLDERS = ("content", "templates")
UNREADABLE = re.compile("[\ud800-\udfff]")
DEEPEST = 100  # folders within folders

# What editors, file managers, archivers and merge tools leave behind.
LITTER = re.compile(
    r"\..*|~.*|.*~|#.*#|Icon\r|4913|__MACOSX|__pycache__|\$RECYCLE\.BIN|@eaDir"
    r"|(e?h?thumbs\.db|desktop\.ini)|.*:Zone\.Identifier|.*___jb_(tmp|old)___"
    r"|.*\.(bak|sw[a-p]|tmp|orig|rej|lnk|crdownload|part|kate-swp)",
    re.IGNORECASE | re.DOTALL,
)

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folders inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


class Source(NamedTuple):
    name: str  # as errors give it, such as content/en/tutorials/first.md
    path: Path
    languages: tuple[str, ...] = LANGUAGES  # those of its project
    is_utf8: bool = False  # known for our own files, so a build need not load chardet for them

    @property
    def language(self) -> str | None:
        folder, language, *_ = self.name.split("/")
        return language if folder == "content" and language in self.languages else None

    @property
    def is_bundled(self) -> bool:
        """Is this one of sitegen's own files, or an unchanged copy?"""
        if self.path.is_relative_to(BUNDLED / self.name.partition("/")[0]):
            return True
        ours = BUNDLED / self.name
        return ours.is_file() and ours.read_bytes() == self.read_bytes()

    def open(self) -> BinaryIO:
        try:
            return self.path.open("rb")
        except OSError as error:
            raise SitegenError(f"cannot read {self.name}: {error.strerror}") from None

    def read_bytes(self) -> bytes:
        with self.open() as stream:
            return stream.read()

    def read_text(self, warn: Warn) -> str:
        if self.is_utf8:
            return with_plain_lines(self.read_bytes().decode())
        try:
            legacy = LEGACY_ENCODINGS.get(self.language or "", ())
            return read_text(self.path, self.name, legacy, warn)
        except UsageError as error:  # the call was right; it is the build that fails
            raise SitegenError(str(error)) from None


def find_sources(project: Path | None) -> dict[str, Source]:
    """Every source by name, in order of name. A project's file replaces the bundled one."""
    found, languages = {}, languages_of(project or BUNDLED)
    for root in dict.fromkeys([BUNDLED, project or BUNDLED]):
        for folder in FOLDERS:
            for path in files_under(root / folder):
                name = name_of(path.relative_to(root))
                found[name] = Source(name, path, languages, is_utf8=root != project)
    for puzzle in PUZZLES.values():  # code/PUZZLE.cpp is also the default method's program
        ours = BUNDLED / f"content/code/{puzzle.name}-{puzzle.default_method}.cpp"
        name = f"content/code/{puzzle.name}.cpp"
        if ours.is_file():
            found.setdefault(name, Source(name, ours))
    return dict(sorted(found.items()))


def name_of(path: Path) -> str:
    name = path.as_posix()
    if UNREADABLE.search(name):  # perhaps only in this locale
        name = os.fsencode(name).decode(errors="surrogateescape")
    if UNREADABLE.search(name) or "\\" in name:
        raise SitegenError(f"{name!a}: a web address cannot hold this name; rename it")
    # macOS spells accented names in another form than people type in links.
    return unicodedata.normalize("NFC", name)


def files_under(top: Path) -> Iterator[Path]:
    for folder, names in walk(top):
        yield from (folder / name for name in names if (folder / name).is_file())


def walk(top: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with its file names, without litter. Links are followed, but not in circles."""

    def refuse(error: OSError) -> None:
        if isinstance(error, PermissionError):
            raise SitegenError(f"cannot read {error.filename}: {error.strerror}")

    for name, folders, files in os.walk(top, onerror=refuse, followlinks=True):
        folder = Path(name)
        if len(folder.parts) - len(top.parts) >= DEEPEST:
            raise SitegenError(f"{name:.80}... is {DEEPEST} folders deep, which is past the limit")
        above = {path.resolve() for path in (folder, *folder.parents)} if folders else set()
        folders[:] = (
            inner
            for inner in folders
            if not LITTER.fullmatch(inner) and (folder / inner).resolve() not in above
        )
        yield folder, [file for file in files if not LITTER.fullmatch(file)]
