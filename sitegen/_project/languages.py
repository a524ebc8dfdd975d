"""The languages of a site."""

LANGUAGES = ("en", "zh")

# What Notepad saves in, where each language is spoken.
LEGACY_ENCODINGS = {"en": "Windows-1252", "zh": "GB18030"}


def home_of(language: str) -> str:
    """Where a language's pages lie in a site."""
    return "" if language == "en" else f"{language}/"
