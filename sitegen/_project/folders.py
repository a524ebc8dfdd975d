"""The files in a folder, without the litter."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from sitegen._errors import SitegenError

DEEPEST = 100  # folders within folders

# What editors, file managers, archivers and merge tools leave behind.
LITTER = re.compile(
    r"\..*|~.*|.*~|#.*#|Icon\r|4913|__MACOSX|__pycache__|\$RECYCLE\.BIN|@eaDir"
    r"|(e?h?thumbs\.db|desktop\.ini)|.*:Zone\.Identifier|.*___jb_(tmp|old)___"
    r"|.*\.(bak|sw[a-p]|tmp|orig|rej|lnk|crdownload|part|kate-swp)",
    re.IGNORECASE | re.DOTALL,
)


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
