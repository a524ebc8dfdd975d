"""The settings at the top of a Markdown file: YAML between ---, or TOML between +++."""

import re
import tomllib
from typing import Any, NamedTuple

from sitegen._errors import SitegenError
from sitegen._project.toml import toml_problem

OPENING = re.compile(r"\s*?^(---|\+\+\+)[ \t]*\n", re.MULTILINE)
LOOKS_LIKE_A_KEY = re.compile(r"(?:\s*#.*\n)*\s*[\w\"'-]+[ \t]*[:：=]|(?:.+\n)+title:")
TEXTS = ("title", "description")


class FrontMatter(NamedTuple):
    title: str = ""
    description: str = ""
    body: str = ""


def split_front_matter(source: str, name: str) -> FrontMatter:
    opening = OPENING.match(source)
    if not opening:
        return FrontMatter(body=source)
    fence, start = opening[1], opening.end()
    closing = re.compile(rf"^(?:{re.escape(fence)}|\.\.\.)[ \t]*$", re.MULTILINE).search(
        source, start
    )
    text = source[start : closing.start() if closing else None]
    if fence == "---" and text.strip() and not LOOKS_LIKE_A_KEY.match(text):
        return FrontMatter(body=source)  # only a horizontal rule

    def refuse(line: int, problem: str) -> SitegenError:
        line += source.count("\n", 0, start)
        return SitegenError(f"{name}:{line}: front matter: {problem}")

    if not closing:
        raise refuse(0, f"no closing {fence}")
    try:
        parsed = parse_yaml(text) if fence == "---" else parse_toml(text)
    except Unreadable as error:
        raise refuse(*error.args) from None

    values = {str(key).lower(): value for key, value in parsed.items()}
    for key in TEXTS:
        value = values.setdefault(key, "")
        written = re.search(rf"(?im)^{key}[ \t]*[:=][ \t]*(.*?)[ \t]*$", text)
        typed = written[1] if written else ""
        # In YAML, "Puzzle #1" loses its end to a comment, and "&x y" its start to an anchor.
        altered = fence == "---" and typed[:1] not in "\"'|>" and not str(value).startswith(typed)
        if altered or not isinstance(value, str):
            line = text.count("\n", 0, written.start() if written else 0) + 1
            raise refuse(line, f"put the {key} in quotes")
    title, description = (" ".join(values[key].split()) for key in TEXTS)
    return FrontMatter(title, description, source[closing.end() :])


class Unreadable(Exception):
    """With the line, counted within the front matter, and the cause."""


def parse_yaml(text: str) -> dict[Any, Any]:
    import yaml

    try:
        values = yaml.load(text, yaml.BaseLoader)  # every value stays text: 1.10, no, 2015-11-07
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", "not valid YAML")
        line = min(mark.line + 1, text.count("\n")) if mark else 1
        raise Unreadable(line, f"{cause}; put text with : or # in quotes") from None
    if not isinstance(values, dict | None):
        raise Unreadable(1, "write each line as 'key: value', with a plain colon and a space")
    return values or {}


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Unreadable(*toml_problem(error, text)) from None
