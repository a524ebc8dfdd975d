"""The files that a site is made from: the bundled ones, and over them the project's own."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._limits import read_within_limit

LANGUAGES = ("en", "zh")
FOLDERS = ("content", "templates")

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

LEGACY_ENCODINGS = {"en": "Windows-1252", "zh": "GB18030"}

# What editors, file managers, archivers and merge tools leave behind.
LITTER = re.compile(
    r"\..*|~.*|.*~|#.*#|Icon\r|4913|__MACOSX|__pycache__|\$RECYCLE\.BIN|@eaDir"
    r"|(e?h?thumbs\.db|desktop\.ini)|.*:Zone\.Identifier|.*___jb_(tmp|old)___"
    r"|.*\.(bak|sw[a-p]|tmp|orig|rej|lnk|crdownload|part|kate-swp)",
    re.IGNORECASE | re.DOTALL,
)


def home_of(language: str) -> str:
    """Where a language's pages lie in a site."""
    return "" if language == "en" else f"{language}/"


class Source(NamedTuple):
    name: str  # as errors give it, such as content/en/tutorials/first.md
    path: Path

    @property
    def language(self) -> str | None:
        folder, language, *_ = self.name.split("/")
        return language if folder == "content" and language in LANGUAGES else None

    @property
    def is_bundled(self) -> bool:
        """Is this one of sitegen's own files, or an unchanged copy?"""
        ours = BUNDLED / self.name
        return ours == self.path or (ours.is_file() and ours.read_bytes() == self.read_bytes())

    def read_bytes(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise SitegenError(f"cannot read {self.name}: {error.strerror}") from None

    def read_text(self, warn: Warn) -> str:
        try:
            return read_text(self.path, self.name, LEGACY_ENCODINGS.get(self.language or ""), warn)
        except UsageError as error:  # the call was right; it is the build that fails
            raise SitegenError(str(error)) from None


def find_sources(project: Path | None) -> dict[str, Source]:
    """Every source by name, in order of name. A project's file replaces the bundled one."""
    found = {}
    for root in dict.fromkeys([BUNDLED, project or BUNDLED]):
        for folder in FOLDERS:
            for path in files_under(root / folder):
                # macOS spells accented names in another form than people type in links.
                name = unicodedata.normalize("NFC", path.relative_to(root).as_posix())
                if re.search("[\ud800-\udfff\\\\]", name):
                    raise SitegenError(f"{name!a}: a web address cannot hold this name; rename it")
                found[name] = Source(name, path)
    return dict(sorted(found.items()))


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
        above = {path.resolve() for path in (folder, *folder.parents)} if folders else set()
        folders[:] = (
            inner
            for inner in folders
            if not LITTER.fullmatch(inner) and (folder / inner).resolve() not in above
        )
        yield folder, [file for file in files if not LITTER.fullmatch(file)]


def read_text(path: Path, name: str, legacy: str | None, warn: Warn) -> str:
    """A text file as people save it: any BOM, any line ending, or Notepad's local encoding."""
    try:
        with path.open("rb") as stream:
            data = read_within_limit(stream, name)
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None

    encoding = "UTF-8"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "UTF-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "UTF-16"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, errors="ignore").count("\n") + 1
        problem = f"{name}:{line}: not valid {encoding}"
        if not legacy or encoding != "UTF-8" or data.startswith(codecs.BOM_UTF8):
            raise UsageError(f"{problem}; save it as UTF-8") from None
        try:
            text = data.decode(legacy)
        except UnicodeDecodeError:
            raise UsageError(f"{problem}, nor {legacy}; save it as UTF-8") from None
        warn(f"{problem}, so it was read as {legacy}")
    if "\0" in text:
        raise UsageError(f"{name}:1: not text, or UTF-16 without a BOM; save it as UTF-8")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def toml_problem(error: Exception, text: str) -> tuple[int, str]:
    """The line and the cause, which tomllib gives only as one sentence."""
    cause, _, place = str(error).partition(" (at ")
    line = re.match(r"line (\d+)", place)
    return int(line[1]) if line else text.rstrip().count("\n") + 1, cause
