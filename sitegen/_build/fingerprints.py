"""Telling a file that we wrote from one that someone has since changed or replaced."""

import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

CHUNK = 2**20


def fingerprint(chunks: Iterable[bytes]) -> str:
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
