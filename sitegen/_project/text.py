"""From a file's bytes to its text."""

import codecs
from pathlib import Path

from sitegen._errors import UsageError, Warn
from sitegen._limits import read_within_limit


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


def decode_answer(saved: bytes) -> str:
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return saved.decode("utf-16", errors="replace")
    try:
        return saved.decode("utf-8")
    except UnicodeDecodeError:
        # Wrong in any case, but a Chinese console's prompt can still be quoted legibly.
        return saved.decode("gb18030", errors="replace")
