"""The settings at the top of a Markdown file: YAML between ---, or TOML between +++."""

import re
import tomllib
from datetime import date, datetime
from typing import Any, NamedTuple

from sitegen._markdown.findings import Findings
from sitegen._project.toml import toml_problem

OPENING = re.compile(r"(?:[ \t]*\n|<!--(?s:.*?)-->)*+(---|\+\+\+)[ \t]*\n")
LIKE_SETTINGS = re.compile(r"(\s*+#.*\n)*+\s*[\w\"'-]+[ \t]*[:：=]|(.+\n)+(title|draft|published):")
SETTING = re.compile(r"^(\w+)[ \t]*[:：=][ \t]*(.*\S|)", re.MULTILINE)
# Between double quotes, the \t of \times would be a tab.
QUOTED_MATH = re.compile(r'"(?=(?>[^$]*\$.*?(?<!\\)\\[a-z]{2}).*\$)([^"]*)"')
LIKE_A_DRAFT = re.compile(
    r"""(?im)^[ \t"'{<!-]*+(draft\W+(true|yes)|publish(ed)?\W+(false|no)|status\W+draft)\b"""
)
DATE = re.compile(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)日?(?:[ T]+(\d\d?):(\d\d))?")
SWITCHES = {"true": True, "yes": True, "on": True, "1": True}
SWITCHES |= {"false": False, "no": False, "off": False, "0": False}


class FrontMatter(NamedTuple):
    body: str  # with a blank line for each line above it, so that lines keep their numbers
    title: str = ""
    description: str = ""
    author: str = ""
    date: datetime | None = None
    is_draft: bool = False


class Unreadable(Exception):
    """With the line, counted within the front matter, and the cause."""


def read_front_matter(source: str, findings: Findings) -> FrontMatter:
    front = split(source, findings)
    above_code = source.partition("```")[0]
    if not front.is_draft and (found := LIKE_A_DRAFT.search(above_code)):
        findings.warning(
            source.count("\n", 0, found.start()) + 1,
            "this page is published; a draft opens with the three lines ---, draft: true and ---",
        )
    return front


def split(source: str, findings: Findings) -> FrontMatter:
    opening = OPENING.match(source)
    if not opening:
        return FrontMatter(source)
    fence, start = opening[1], opening.end()
    closer = re.compile(rf"^(?:{re.escape(fence)}|\.\.\.)[ \t]*$", re.MULTILINE)
    closing = closer.search(source, start)
    text = source[start : closing.start() if closing else None]
    if not LIKE_SETTINGS.match(text) and fence == "---" and (text.strip() or not closing):
        return FrontMatter(source)  # only a horizontal rule

    fields = Fields(text, source.count("\n", 0, start), findings)
    if closing:
        fields.parse(fence)
        body = "\n" * source.count("\n", 0, closing.end()) + source[closing.end() :]
    else:
        fields.mistake(0, f"no closing {fence}")
        body = source
    is_draft = fields.switch("draft", means_draft=True) or fields.switch("published", False)
    title, description = fields.text("title"), fields.text("description")
    return FrontMatter(body, title, description, fields.author(), fields.day(), is_draft)


class Fields:
    """If the whole cannot be parsed, each line is taken as typed. So a draft stays one."""

    def __init__(self, text: str, lines_above: int, findings: Findings) -> None:
        self.source, self.lines_above, self.findings = text, lines_above, findings
        self.typed = {found[1].lower(): found for found in reversed(list(SETTING.finditer(text)))}
        self.values: dict[str, Any] = {key: found[2] for key, found in self.typed.items()}
        self.is_yaml = False

    def parse(self, fence: str) -> None:
        self.is_yaml = fence == "---"
        try:
            parsed = parse_yaml(self.source) if self.is_yaml else parse_toml(self.source)
        except Unreadable as error:
            line, cause = error.args
            setting = SETTING.match(self.source.split("\n")[line - 1])
            if self.is_yaml and setting and re.match(r"\w+ *: ", setting[0]):
                quotes = "single quotes" if setting[2].startswith('"') else "quotes"
                cause += f"; put the {setting[1]} in {quotes}"
            self.mistake(line, cause)
        else:
            self.values = {str(key).lower(): value for key, value in parsed.items()}

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        typed = self.typed[key][2] if key in self.typed else ""
        if math := QUOTED_MATH.fullmatch(typed):
            return math[1]
        # In YAML, "Puzzle #1" loses its end to a comment, and "&x y" its start to an anchor.
        is_bare = self.is_yaml and typed[:1] not in "\"'|>"
        if not isinstance(value, str) or (is_bare and not value.startswith(typed)):
            self.mistake(self.line_of(key), f"put the {key} in quotes")
            value = typed
        return self.in_characters(key, " ".join(value.split()))

    def in_characters(self, key: str, text: str) -> str:
        """An escape such as \\ud83d is half a character, and needs its other half."""
        try:
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeDecodeError:
            self.mistake(self.line_of(key), f"the {key} has a \\u escape that is no character")
            return text.encode(errors="replace").decode()

    def switch(self, key: str, means_draft: bool) -> bool:
        value = self.values.get(key, "")
        # In a line that is taken as typed, it may have quotes or a comment.
        word = (
            (str(value) if isinstance(value, str | int | date) else "?")
            .partition("#")[0]
            .strip(" \t\"'")
            .lower()
        )
        if word in SWITCHES:
            return SWITCHES[word] == means_draft
        if word and (means_draft or not re.search(r"\d{4}", word)):  # `published` may be a date
            self.warning(key, f"{key} should be true or false, so this is taken for a draft")
            return True
        return False

    def author(self) -> str:
        given = self.values.get("author") or self.values.get("authors") or []
        people = given if isinstance(given, list) else [given]
        names = (one.get("name") if isinstance(one, dict) else one for one in people)
        return self.in_characters("author", ", ".join(n for n in names if isinstance(n, str)))

    def day(self) -> datetime | None:
        value = self.values.get("date")
        if not value:
            return None
        found = None if isinstance(value, list | dict) else DATE.match(str(value))
        try:
            year, month, day, hour, minute = map(int, found.groups("0") if found else ())
            return datetime(year, month, day, hour, minute)
        except ValueError:
            self.warning("date", "the date is not shown; write it as in 2015-11-07")
            return None

    def line_of(self, key: str) -> int:
        return self.source.count("\n", 0, self.typed[key].start() if key in self.typed else 0) + 1

    def mistake(self, line: int, problem: str) -> None:
        self.findings.mistake(self.lines_above + line, f"front matter: {problem}")

    def warning(self, key: str, problem: str) -> None:
        self.findings.warning(self.lines_above + self.line_of(key), f"front matter: {problem}")


def parse_yaml(text: str) -> dict[Any, Any]:
    import yaml

    try:
        values = yaml.load(text, yaml.BaseLoader)  # every value stays text: 1.10, no, 2015-11-07
    except RecursionError:
        raise Unreadable(1, "it is nested too deeply") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = min(mark.line + 1, text.count("\n")) if mark else 1
        raise Unreadable(line, getattr(error, "problem", "not valid YAML")) from None
    if not isinstance(values, dict | None):
        raise Unreadable(1, "write each line as 'key: value', with a plain colon and a space")
    return values or {}


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(*toml_problem(error, text)) from None
