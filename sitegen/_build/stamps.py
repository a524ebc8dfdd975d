"""A stamp says that these inputs gave these files, so that a later build may keep them.

It is a digest of both. So it cannot go stale: whatever becomes of the output folder or the rest
of its record, a stamp vouches only for the very bytes that it was made from.
"""

import hashlib
import os
import sys
import zlib
from collections.abc import Iterable
from functools import cache
from glob import glob
from pathlib import Path

from sitegen._build.staging import Staged
from sitegen._layout.entry import Batch, Inputs
from sitegen._project.sources import BUNDLED, FOLDERS, LITTER, Source
from sitegen._site.site_map import is_of_tutorials

PACKAGE = Path(__file__).parents[1]


def stamp(inputs: str, files: Iterable[Staged]) -> str:
    """`inputs` is what `digests_of` gave for the batch that made these files."""
    return digest(inputs, [(file.path, file.fingerprint) for file in files])


def digests_of(batches: list[Batch]) -> list[str | None]:
    """For each batch that names its inputs, a digest of them as they are now."""
    once = cache(digest_of)  # many batches have the same
    return [once(batch.inputs) if batch.inputs else None for batch in batches]


def digest_of(inputs: Inputs) -> str:
    return digest(program(), inputs.facts, list(map(contents, inputs.sources)))


@cache  # a running process goes on with what it has loaded, even after an upgrade
def program() -> str:
    """A digest of sitegen's code and bundled files, its libraries, and Python."""
    code = [file for file in matching(PACKAGE, "**/*.py") if not file.name.startswith("_bundled/")]
    bundled = [file for folder in FOLDERS for file in matching(BUNDLED, f"{folder}/**/*.*")]
    files = code + [file for file in bundled if not is_of_tutorials(file)]
    python = sys.version, sys.platform, zlib.ZLIB_RUNTIME_VERSION
    return digest(sorted(map(contents, files)), libraries(), python)


def matching(root: Path, pattern: str) -> list[Source]:
    """Our own files need none of the checks of `find_sources`, which takes three times as long."""
    names = [name.replace(os.sep, "/") for name in glob(pattern, root_dir=root, recursive=True)]
    return [
        Source(name, root / name)
        for name in names
        if not any(map(LITTER.fullmatch, name.split("/")))
    ]


def libraries() -> list[str]:
    """Each installed library has a folder whose name holds its version."""
    return sorted({name for folder in sys.path for name in glob("*-info", root_dir=folder or ".")})


def contents(source: Source) -> tuple[str, str]:
    try:
        with open(source.path, "rb") as stream:
            return source.name, hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:  # if a page needs it, that page will say so
        return source.name, "unreadable"


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]
