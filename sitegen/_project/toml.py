"""Where something stands in a TOML file, which tomllib does not say."""

import re

STRING_OR_COMMENT = re.compile(r"""(?s)"{3}.*?"{3}|'{3}.*?'{3}|"[^"\n]*"|'[^'\n]*'|#[^\n]*""")


def toml_problem(error: Exception, text: str) -> tuple[int, str]:
    """The line and the cause, which tomllib gives only as one sentence."""
    cause, _, place = str(error).partition(" (at ")
    line = re.match(r"line (\d+)", place)
    return int(line[1]) if line else text.rstrip().count("\n") + 1, cause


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
