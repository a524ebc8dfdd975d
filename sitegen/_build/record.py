"""The record of which files sitegen wrote. It lies among other people's, so it is not trusted."""

import json
import re
import stat
import zlib
from pathlib import Path

from sitegen._errors import SitegenError, Warn

NAME = ".sitegen-files.json"
FORMAT = 1
LARGEST = 64 * 2**20

# For each path, the fingerprints that its file may have: two while a build is replacing it.
Record = dict[str, list[str]]

# Nothing that could leave the folder on any system, and nothing hidden such as .git.
PART = r"[^./\\:\0\ud800-\udfff][^/\\\0\ud800-\udfff]*"
SAFE_PATH = re.compile(rf"\.nojekyll|(?![A-Za-z]:){PART}(/(?![A-Za-z]:){PART})*")


def fingerprint(data: bytes) -> str:
    """Tells a file that we wrote from one that someone has since changed or replaced."""
    return f"{len(data)}-{zlib.crc32(data):08x}"


def encode(record: Record) -> bytes:
    lines = ",\n".join(f"{json.dumps(path)}: {json.dumps(record[path])}" for path in sorted(record))
    return f'{{"format": {FORMAT}, "files": {{\n{lines}\n}}}}\n'.encode()


def read_record(folder: Path, warn: Warn) -> Record:
    path = folder / NAME
    try:
        status = path.lstat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > LARGEST:
            raise ValueError("not a record")
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise SitegenError(f"{path} was written by a newer sitegen; upgrade to build here")
        files = stored["files"].items()
        record = {k: list(map(str, v)) for k, v in files if SAFE_PATH.fullmatch(k)}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        warn(f"{path} is damaged, so no file already there counts as sitegen's")
        return {}
    if len(record) < len(files):
        warn(f"{path} names paths that sitegen never writes; they were left alone")
    return record
