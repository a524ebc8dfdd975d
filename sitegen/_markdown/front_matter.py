"""The settings at the top of a Markdown file: YAML between ---, TOML between +++, or JSON."""

import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from sitegen._markdown.draft_marks import NO, mark_among, settings_above_prose, word, year_first
from sitegen._markdown.findings import Findings
from sitegen._project.toml import toml_problem

OPENING = re.compile(r"(?>(?:[ \t]*\n|<!--(?s:.*?)-->)*)(---|\+\+\+)[ \t]*\n")
LIKE_SETTINGS = re.compile(
    r"(?>(\s*+#.*\n)*)\s*([\w\"'-]+|[a-z ]+)[ \t]*[:：=]|(.+\n)+[a-z][\w-]*:(?!//)"
)
SETTING = re.compile(r"^([\w-]+)[ \t]*[:：=][ \t]*(.*\S|)", re.MULTILINE)
# Between double quotes, the \t of \times would be a tab.
QUOTED_MATH = re.compile(r'"(?=(?>[^$]*\$.*?(?<!\\)\\[a-z]{2}).*\$)([^"]*)"')
JSON = re.compile(r'\s*(?=\{\s*")')
LIKE_A_DRAFT = re.compile(
    r"""(?im)^[ \t"'{<!-]*+(draft\W+(true|yes)|publish(ed)?\W+(false|no)|status\W+draft)\b"""
)
PUBLISHED = "this page is published; a draft has draft: true in its front matter"
LONGEST = 5000  # of a title, a description or the authors


class FrontMatter(NamedTuple):
    body: str  # with a blank line for each line above it, so that lines keep their numbers
    typed: str = ""  # the settings, between their fences
    title: str = ""
    description: str = ""
    author: str = ""
    date: datetime | None = None
    draft_mark: str = ""  # what makes it a draft, such as "status: draft"
    must_publish: bool = False  # it says `draft: false`, which outweighs every mark

    @property
    def is_draft(self) -> bool:
        return bool(self.draft_mark) and not self.must_publish


def read_front_matter(source: str, findings: Findings) -> FrontMatter:
    front = split(source, findings)
    if front.draft_mark or front.must_publish:
        return front
    strays = settings_above_prose(front.body)
    front = front._replace(draft_mark=mark_among(strays), must_publish=says_no_draft(strays))
    if not front.draft_mark and (found := LIKE_A_DRAFT.search(source.partition("```")[0])):
        findings.warning(source.count("\n", 0, found.start()) + 1, PUBLISHED)
    return front


def says_no_draft(settings: Mapping[str, Any]) -> bool:
    return word(settings.get("draft", "")) in NO


def split(source: str, findings: Findings) -> FrontMatter:
    opening = OPENING.match(source)
    if not opening:
        return split_json(source, findings)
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
    return fields.above(body, typed)


def split_json(source: str, findings: Findings) -> FrontMatter:
    """Hugo's third form. It is read as the YAML that says the same, a key to a line."""
    if opening := JSON.match(source):
        with suppress(ValueError, RecursionError):  # then it is only text
            settings, end = json.JSONDecoder().raw_decode(source, opening.end())
            is_about_the_page = settings.keys() & {"title", "draft"} or mark_among(settings)
            if is_about_the_page and not source[end:].partition("\n")[0].strip():
                text = "".join(map(yaml_line, settings, settings.values()))
                fields = Fields(text, source.count("\n", 0, opening.end()), findings)
                fields.read_yaml()
                body = "\n" * source.count("\n", 0, end) + source[end:]
                return fields.above(body, f"---\n{text}---")
    return FrontMatter(source)


def yaml_line(key: str, value: object) -> str:
    key = key if key.isidentifier() else json.dumps(key)
    return f"{key}: {json.dumps(value, ensure_ascii=False, default=str)}\n"


class Fields:
    """If the whole cannot be parsed, each line is taken as typed. So a draft stays one."""

    def __init__(self, text: str, lines_above: int, findings: Findings) -> None:
        self.source, self.lines_above, self.findings = text, lines_above, findings
        self.typed = {found[1].lower(): found for found in reversed(list(SETTING.finditer(text)))}
        lines = SETTING.findall(re.sub(r"(?m)^[ \t]+", "", text))  # an indent may be the slip
        self.values: dict[str, Any] = {key.lower(): value for key, value in reversed(lines)}
        self.is_yaml = False

    def above(self, body: str, typed: str) -> FrontMatter:
        shown = self.text("title"), self.text("description"), self.author(), self.date()
        return FrontMatter(body, typed, *shown, mark_among(self.values), says_no_draft(self.values))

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

    def author(self) -> str:
        given = self.values.get("author") or self.values.get("authors") or []
        people = given if isinstance(given, list) else [given]
        names = (one.get("name") if isinstance(one, dict) else one for one in people)
        return self.checked("author", ", ".join(n for n in names if isinstance(n, str)))

    def date(self) -> datetime | None:
        value = self.values.get("date")
        if not value:
            return None
        if not (date := year_first(value if isinstance(value, str) else word(value).upper())):
            self.warning("date", "the date is not shown; write it as in 2015-11-07")
        return date

    def line_of(self, key: str) -> int:
        return self.source.count("\n", 0, self.typed[key].start() if key in self.typed else 0) + 1

    def mistake(self, line: int, problem: str) -> None:
        self.findings.mistake(self.lines_above + line, f"front matter: {problem}")

    def warning(self, key: str, problem: str) -> None:
        self.findings.warning(self.lines_above + self.line_of(key), f"front matter: {problem}")
