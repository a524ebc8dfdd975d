"""The languages of a site: the two that sitegen comes with, and a host's own."""

import re
from pathlib import Path

LANGUAGES = ("en", "zh")
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")  # ru, pt-BR, zh-Hant

# What Notepad saves in, where each language is written. A Chinese host writes English too.
LEGACY_ENCODINGS = {"en": ("cp1252", "gb18030"), "zh": ("gb18030",)}


def languages_of(project: Path) -> tuple[str, ...]:
    """Ours, and then each that the project has messages for."""
    files = project.glob("content/*/messages.toml")
    folders = (file.parent.name for file in files if file.is_file())
    own = (name for name in folders if LANGUAGE_CODE.fullmatch(name) and name not in LANGUAGES)
    return (*LANGUAGES, *sorted(own))


def home_of(language: str) -> str:
    """Where a language's pages lie in a site."""
    return "" if language == "en" else f"{language}/"
