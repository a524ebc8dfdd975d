"""The settings at the top of a Markdown file: YAML between ---, or TOML between +++."""

import re
import tomllib
from datetime import datetime
from typing import Any, NamedTuple

from sitegen._markdown.findings import Findings
from sitegen._project.toml import toml_problem

OPENING = re.compile(r"(?>(?:[ \t]*\n|<!--(?s:.*?)-->)*)(---|\+\+\+)[ \t]*\n")
LIKE_SETTINGS = re.compile(
    r"(?>(\s*+#.*\n)*)\s*[\w\"'-]+[ \t]*[:：=]|(.+\n)+(title|draft|published):"
)
SETTING = re.compile(r"^(\w+)[ \t]*[:：=][ \t]*(.*\S|)", re.MULTILINE)
# Between double quotes, the \t of \times would be a tab.
QUOTED_MATH = re.compile(r'"(?=(?>[^$]*\$.*?(?<!\\)\\[a-z]{2}).*\$)([^"]*)"')
LIKE_A_DRAFT = re.compile(
    r"""(?im)^[ \t"'{<!-]*+(draft\W+(true|yes)|publish(ed)?\W+(false|no)|status\W+draft)\b"""
)
PUBLISHED = "this page is published; a draft has draft: true in its front matter"
DATE = re.compile(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)日?(?:[ T]+(\d\d?):(\d\d))?")
LONGEST = 5000  # of a title, a description or the authors
SWITCHES = {"true": True, "yes": True, "on": True, "1": True}
SWITCHES |= {"false": False, "no": False, "off": False, "0": False}


class FrontMatter(NamedTuple):
    body: str  # with a blank line for each line above it, so that lines keep their numbers
    typed: str = ""  # the settings, between their fences
    title: str = ""
    description: str = ""
    author: str = ""
    date: datetime | None = None
    is_draft: bool = False


def read_front_matter(source: str, findings: Findings) -> FrontMatter:
    front, above_code = split(source, findings), source.partition("```")[0]
    if not front.is_draft and (found := LIKE_A_DRAFT.search(above_code)):
        line = source.count("\n", 0, found.start()) + 1
        findings.warning(line, PUBLISHED)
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
        read = fields.read_yaml if fence == "---" else fields.read_toml
        read()
        body = "\n" * source.count("\n", 0, closing.end()) + source[closing.end() :]
        typed = f"{fence}\n{text}{fence}"
    else:
        fields.mistake(0, f"no closing {fence}")
        body, typed = source, ""
    is_draft = fields.switch("draft", means_draft=True) or fields.switch("published", False)
    title, description = fields.text("title"), fields.text("description")
    return FrontMatter(body, typed, title, description, fields.author(), fields.date(), is_draft)


class Fields:
    """If the whole cannot be parsed, each line is taken as typed. So a draft stays one."""

    def __init__(self, text: str, lines_above: int, findings: Findings) -> None:
        self.source, self.lines_above, self.findings = text, lines_above, findings
        self.typed = {found[1].lower(): found for found in reversed(list(SETTING.finditer(text)))}
        self.values: dict[str, Any] = {key: found[2] for key, found in self.typed.items()}
        self.is_yaml = False

    def read_toml(self) -> None:
        try:
            self.values = {key.lower(): value for key, value in tomllib.loads(self.source).items()}
        except (ValueError, RecursionError) as error:
            self.mistake(*toml_problem(error, self.source))

    def read_yaml(self) -> None:
        import yaml

        self.is_yaml = True
        try:  # every value stays text: 1.10, no, 2015-11-07
            parsed = yaml.load(self.source, yaml.BaseLoader) or {}
        except (yaml.YAMLError, ValueError, OverflowError, RecursionError) as error:
            mark, lines = getattr(error, "problem_mark", None), self.source.split("\n")[:-1]
            line = min(mark.line + 1, len(lines)) if mark else 1
            cause = getattr(error, "problem", "not valid YAML")
            if setting := re.match(r'(\w+) *: +(")?', lines[line - 1]):
                cause += f"; put the {setting[1]} in {'single quotes' if setting[2] else 'quotes'}"
            self.mistake(line, cause)
            return
        if isinstance(parsed, dict):
            self.values = {str(key).lower(): value for key, value in parsed.items()}
        else:
            self.mistake(1, "write each line as 'key: value', with a plain colon and a space")

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        typed = self.typed[key][2] if key in self.typed else ""
        # In YAML, "Puzzle #1" loses its end to a comment, and "&x y" its start to an anchor.
        is_bare = self.is_yaml and typed[:1] not in "\"'|>"
        if math := QUOTED_MATH.fullmatch(typed):
            value = math[1]
        elif not isinstance(value, str) or (is_bare and not value.startswith(typed)):
            self.mistake(self.line_of(key), f"put the {key} in quotes")
            value = typed
        return self.checked(key, " ".join(value.split()))

    def checked(self, key: str, text: str) -> str:
        line = self.line_of(key)
        if len(text) > LONGEST:
            self.mistake(line, f"the {key} is over the limit of {LONGEST:,} characters")
        try:  # an escape such as \ud83d is half a character, and needs its other half
            return text[:LONGEST].encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeDecodeError:
            self.mistake(line, f"the {key} has a \\u escape that is no character")
            return ""

    def switch(self, key: str, means_draft: bool) -> bool:
        value = self.values.get(key, "")
        word = "?" if isinstance(value, list | dict) else str(value).lower()
        word = word.partition("#")[0].strip(" \t\"'")  # in case the line is taken as typed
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
        return self.checked("author", ", ".join(n for n in names if isinstance(n, str)))

    def date(self) -> datetime | None:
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
