"""From a file's bytes to its text."""

import re
from collections.abc import Sequence
from pathlib import Path

from sitegen._errors import UsageError, Warn
from sitegen._limits import read_file

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
LEGACY_NAMES = {"cp1252": "Windows-1252", "gb18030": "GB18030"}
WORD_BEYOND_ASCII = re.compile(rb"(?<!\S)[^\s\x80-\xff]*+[\x80-\xff]\S*")
# Bytes that other encodings all but never hold: Chinese, curly quotes and accents in UTF-8.
WIDE = rb"(?:[\xe2-\xe9\xef][\x80-\xbf]{2})"
SURELY_UTF8 = rb"%b{4}|(?<![\x80-\xff])%b+(?![\x80-\xff])" % (WIDE, WIDE)
MIXED = {"gb18030": SURELY_UTF8, "cp1252": SURELY_UTF8 + rb"|[\xc2\xc3][\xa0-\xbf]"}


def codec_of(data: bytes, legacy: Sequence[str]) -> str:
    if data.isascii():  # spares most commands the loading of chardet's models
        return "utf-8"
    from chardet import detect

    # ASCII is the same in each encoding, and a page of it would outweigh a few Chinese words.
    words = dict.fromkeys(found[0] for found in WORD_BEYOND_ASCII.finditer(data))
    detected = detect(
        data if b"\0" in data else b" ".join(words),  # UTF-16 and UTF-32 cannot be cut so
        include_encodings=[*UNICODE, *legacy],
        no_match_encoding=legacy[0] if legacy else None,
        compat_names=False,
    )
    return detected["encoding"] or "utf-8"


def decode_answer(saved: bytes) -> str:
    """Any bytes get a verdict. GB18030 quotes a Chinese console's prompt legibly."""
    return saved.decode(codec_of(saved, ["cp1252", "gb18030"]), errors="replace")


def read_text(path: Path, name: str, legacy: Sequence[str], warn: Warn) -> str:
    """A text file as people save it: any BOM, any line ending, or Notepad's local encoding."""
    return with_plain_lines(read_saved(path, name, legacy, warn)[0])


def with_plain_lines(saved: str) -> str:
    return saved.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_saved(path: Path, name: str, legacy: Sequence[str], warn: Warn) -> tuple[str, str]:
    """The text with its line endings, and the codec that saves it in the same way."""
    data = read_file(path, name)
    codec = codec_of(data, legacy)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = f"not valid {codec.removesuffix('-sig').upper() if codec in UNICODE else 'UTF-8'}"
        raise UsageError(f"{name}:{line}: {cause}; save it as UTF-8") from None
    if "\0" in text:
        raise UsageError(f"{name}:1: not text, or UTF-16 that has no BOM; save it as UTF-8")
    if codec not in UNICODE:
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        if re.search(MIXED[codec], data):
            raise UsageError(f"{name}:{line}: not valid UTF-8, though other text is; retype it")
        warn(f"{name}:{line}: not valid UTF-8, so it was read as {LEGACY_NAMES[codec]}")
    return text, codec
