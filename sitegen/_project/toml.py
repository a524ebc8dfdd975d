"""Where something stands in a TOML file, which tomllib does not say."""

import re
import unicodedata

STRING_OR_COMMENT = re.compile(r"""(?s)"{3}.*?"{3}|'{3}.*?'{3}|"[^"\n]*"|'[^'\n]*'|#[^\n]*""")


def toml_problem(error: Exception, text: str) -> tuple[int, str]:
    """The line and the cause, which tomllib gives only as one sentence."""
    cause, _, rest = str(error).partition(" (at ")
    place = re.match(r"line (\d+), column (\d+)", rest)
    line = int(place[1]) if place else text.rstrip().count("\n") + 1
    typed = text.split("\n")[line - 1]
    hint = hint_for(typed, typed[int(place[2]) - 1 :] if place else "")
    explained = f"{cause} ({hint})" if hint else cause
    return line, f"{explained}: {typed.strip()[:80]}"


def hint_for(typed: str, unread: str) -> str | None:
    """The slips that are hard to see, from a Chinese keyboard, a web page or another language."""
    first = unread[:1]
    if not first.isascii() and not first.isalnum():
        name = unicodedata.name(first, "character").lower()
        return f"retype the {name}, U+{ord(first):04X}, in plain ASCII"
    if re.match(r"True\b|False\b", unread):
        return "write true or false in small letters"
    if unread.startswith("```"):
        return "leave out the Markdown fence"
    if "\\" in typed:
        return "in a path, write / for \\"
    if first.isalpha() and "=" in typed.removesuffix(unread):
        return "text goes in quotes"
    return None


def line_of(key: str, text: str) -> int:
    """The first line that gives a dotted key, a part of it, or an inline table that holds it."""
    wanted, table = "".join(key.split()) + ".", ""
    for number, line in enumerate(STRING_OR_COMMENT.sub(bare, text).split("\n"), start=1):
        name, equals, _ = "".join(line.split()).partition("=")
        if equals:
            given = f"{table}{name}."
            if given.startswith(wanted) or wanted.startswith(given):
                return number
        elif name.startswith("["):
            table = name.strip("[]") + "."
            if table.startswith(wanted):
                return number
    return 1


def bare(found: re.Match[str]) -> str:
    """A quoted key without its quotes. Comments and long strings leave only their line breaks."""
    if found[0].startswith(("#", '"""', "'''")):
        return "\n" * found[0].count("\n")
    return found[0][1:-1]
