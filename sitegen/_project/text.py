"""From a file's bytes to its text."""

from pathlib import Path
from typing import TYPE_CHECKING

from sitegen._errors import UsageError, Warn
from sitegen._limits import read_within_limit

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

UNICODE = ("utf_8", "utf_16", "utf_32")


def decode(data: bytes, *legacy: str) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes  # here, since most short commands read no file

    # With no sample to weigh, it never prefers a legacy reading to valid but odd-looking UTF-8.
    return from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=[*UNICODE, *legacy], preemptive_behaviour=False
    ).best()


def decode_answer(saved: bytes) -> str:
    """GB18030 quotes a Chinese console's prompt legibly. In Latin-1 any bytes get a verdict."""
    return str(decode(saved, "gb18030", "latin_1"))


def read_text(path: Path, name: str, legacy: str | None, warn: Warn) -> str:
    """A text file as people save it: any BOM, any line ending, or Notepad's local encoding."""
    text, _ = read_saved(path, name, legacy, warn)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_saved(path: Path, name: str, legacy: str | None, warn: Warn) -> tuple[str, str]:
    """The text with its BOM and line endings, and the codec that gives the same bytes back."""
    try:
        with path.open("rb") as stream:
            data = read_within_limit(stream, name)
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None

    decoded = decode(data, legacy) if legacy else decode(data)
    if decoded is None:
        nor = f", nor {legacy}" if legacy else ""
        raise UsageError(f"{name}:{first_odd_line(data)}: not valid UTF-8{nor}; save it as UTF-8")
    if "\0" in str(decoded):
        raise UsageError(
            f"{name}:1: not text, or UTF-16 that is cut short or has no BOM; save it as UTF-8"
        )
    if decoded.encoding not in UNICODE:
        warn(f"{name}:{first_odd_line(data)}: not valid UTF-8, so it was read as {legacy}")
    codec = decoded.encoding
    if codec in ("utf_16", "utf_32"):  # these would write in this machine's byte order
        codec += "_le" if data[0] == 0xFF else "_be"
    return data.decode(codec), codec


def first_odd_line(data: bytes) -> int:
    """Where a file stops being UTF-8."""
    return data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
