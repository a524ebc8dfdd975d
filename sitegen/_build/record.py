"""The record of which files sitegen wrote. It lies among other people's, so it is not trusted."""

import json
import re
import stat
import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sitegen._errors import SitegenError, Warn
from sitegen._project.sources import DEEPEST

NAME = ".sitegen-files.json"
FORMAT = 1
LARGEST = 64 * 2**20
CHUNK = 2**20

# For each path, the fingerprints that its file may have: two while a build is replacing it.
Files = dict[str, list[str]]
KEPT = "kept"  # after the fingerprints of a dropped file that was edited, and so not removed

# Nothing that could leave the folder, and nothing hidden such as .git. Only on Windows does a
# colon name a drive.
UNSAFE = re.compile(r"[\\\0\ud800-\udfff]|(^|/)(\.|/|$)")


class Record(NamedTuple):
    files: Files
    stamps: frozenset[str] = frozenset()  # optional: without them, a build renders everything


def is_safe(path: str) -> bool:
    if path.count("/") > DEEPEST or (sys.platform == "win32" and ":" in path):
        return False
    return path == ".nojekyll" or not UNSAFE.search(path)


def encode(record: Record) -> bytes:
    """A line for each file and each stamp, for the sake of a site that is kept in git."""
    stored = {
        "format": FORMAT,
        "files": dict(sorted(record.files.items())),
        "stamps": sorted(record.stamps),
    }
    return json.dumps(stored, separators=(",\n", ": ")).encode() + b"\n"


def read_record(folder: Path, warn: Warn, name: str = NAME) -> Record:
    path = folder / name
    try:
        status = path.lstat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > LARGEST:
            raise ValueError("not a record")
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise SitegenError(f"{path} was written by a newer sitegen; upgrade to build here")
        listed = stored["files"].items()
        files = {file: list(map(str, prints)) for file, prints in listed if is_safe(file)}
        stamps = stored.get("stamps")
    except FileNotFoundError:
        return Record({})
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        warn(f"{path} is damaged, so no file already there counts as sitegen's")
        return Record({})
    if len(files) < len(listed):
        warn(f"{path} names paths that sitegen never writes; they were left alone")
    return Record(files, frozenset(map(str, stamps if isinstance(stamps, list) else [])))


def fingerprint(chunks: Iterable[bytes]) -> str:
    """Tells a file that we wrote from one that someone has since changed or replaced."""
    length = checksum = 0
    for chunk in chunks:
        length += len(chunk)
        checksum = zlib.crc32(chunk, checksum)
    return f"{length}-{checksum:08x}"


def fingerprints_of(file: Path) -> Iterator[str]:
    """As the file is, and as it may have been before git changed its line endings."""
    yield fingerprint(chunks_of(file))
    yield fingerprint(with_lf(file))
    yield fingerprint(chunk.replace(b"\n", b"\r\n") for chunk in with_lf(file))


def chunks_of(file: Path | str) -> Iterator[bytes]:
    with open(file, "rb", buffering=0) as stream:
        while chunk := stream.read(CHUNK):
            yield chunk


def with_lf(file: Path) -> Iterator[bytes]:
    held = b""  # a chunk may end between a CR and its LF
    for chunk in chunks_of(file):
        joined = held + chunk
        held = b"\r" if joined.endswith(b"\r") else b""
        yield joined.removesuffix(held).replace(b"\r\n", b"\n")
    yield held
