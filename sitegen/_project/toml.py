"""Where something stands in a TOML file, which tomllib does not say."""

import re


def toml_problem(error: Exception, text: str) -> tuple[int, str]:
    """The line and the cause, which tomllib gives only as one sentence."""
    cause, _, place = str(error).partition(" (at ")
    line = re.match(r"line (\d+)", place)
    return int(line[1]) if line else text.rstrip().count("\n") + 1, cause


def line_of(key: str, text: str) -> int:
    """tomllib keeps no places, so follow the tables down to the key."""
    table = ""
    for number, line in enumerate(text.split("\n"), start=1):
        name = re.sub(r"[=#].*|[\s\"']", "", line)
        if name.startswith("["):
            table = name.strip("[]") + "."
        elif name and f"{key}.".startswith(f"{table}{name}."):
            return number
    return 1
