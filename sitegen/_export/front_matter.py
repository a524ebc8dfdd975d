"""A post's front matter for a blog: as it was typed, but for what the blog would misread."""

import json
import re
import tomllib
from contextlib import suppress
from typing import Any

import yaml

from sitegen._export.platforms.platform import Platform
from sitegen._markdown.draft_marks import moment_in, word, year_first
from sitegen._markdown.front_matter import yaml_line
from sitegen._markdown.tokens import within

# A setting takes all the lines up to the next one. So does a table of TOML, with all that follow.
SETTING = re.compile(
    r"""(?msx) ^\[.* | ^ ["']?(?P<key>[\w-]+)["']? [ \t]*[:：=] (?P<value>.*?)
    (?= ^\[ | ^["']?[\w-]+["']?[ \t]*[:：=] | \Z)"""
)
DATES = (
    *("date", "publishdate", "pubdate", "published"),
    *("lastmod", "modified", "expirydate", "unpublishdate"),
)
PLAIN_DATE = re.compile(
    r"\d{4}-\d\d-\d\d([T ]\d\d:[0-5]\d:[0-5]\d(\.\d+)?(Z| ?[+-][01]\d:?\d\d)?)?"
)


def rewritten(platform: Platform, title: str) -> str:
    """`title` is one to add, if the post's own front matter has none."""
    post, front = platform.post, platform.post.front
    if "$" in front.title and (plain := post.document.title) != front.title:
        platform.warn(1, f"{platform.name} shows a title's formula as typed; write it as {plain}")
    fence, _, typed = (front.typed or "---\n---")[:-3].partition("\n")
    found = list(SETTING.finditer(typed))
    settings = {(one["key"] or "[").lower(): one[0] for one in found}  # of two alike, the last

    changes = changed_dates(platform, {one["key"].lower(): one["value"] for one in found if one[1]})
    for key, text in ("title", title or front.title), ("description", front.description):
        if text and not is_sure_text(settings.get(key, ""), key, text, fence):
            changes[key] = json.dumps(text, ensure_ascii=False)
    # A blog would sum the post up with hidden text.
    if any("is_folded" in token.meta for token in within(post.document.tokens)):
        summary = json.dumps(post.document.description, ensure_ascii=False)
        changes |= {key: summary for key in platform.summary_keys if key not in settings}
    if front.is_draft:
        changes |= dict([("draft", ""), ("published", ""), platform.draft_setting])
    for key, setting in settings.items():
        if any(platform.refuses(key, value) for value in (parsed(setting, fence) or {}).values()):
            platform.warn(1, f"{platform.name} stops at `{setting.strip():.40}`, so it is left out")
            changes[key] = ""

    sign = " = " if fence == "+++" else ": "
    lines = [f"{key}{sign}{value}\n" for key, value in changes.items() if value]
    lines.append(typed[: found[0].start()] if found else typed)  # comments, as a rule
    text = "".join([*lines, *(settings[key] for key in settings if key not in changes)])
    values = parsed(text, fence)
    if values is None:  # passed on, it would stop the blog's build
        post.findings.mistake(1, f"{platform.name} cannot read this front matter")
    elif fence == "+++" and not platform.reads_toml:
        fence, text = "---", "".join(map(yaml_line, values, values.values()))
    return f"{fence}\n{text}{fence}" if text else ""


def changed_dates(platform: Platform, typed: dict[str, str]) -> dict[str, str]:
    """Each date that a blog cannot read, in a spelling that it can. An empty one is left out."""
    changes = {}
    for key in filter(typed.__contains__, DATES):
        said = word(typed[key].strip().partition("\n")[0]).upper()
        if not said or (PLAIN_DATE.fullmatch(said) and year_first(said)):
            continue
        date = year_first(said) or moment_in(said)
        changes[key] = date.replace(tzinfo=None).isoformat() if date else ""
        if not date and key not in ("date", "published"):  # of these, the author knows already
            platform.warn(1, f"{key} is left out; write it as in 2015-11-07")
    return changes


def is_sure_text(setting: str, key: str, text: str, fence: str) -> bool:
    """YAML takes 2.10 for a number and 2016-04-09 for a date, and its versions differ on which."""
    if not re.match(rf"{key} *[:=] *(?:[\"']|[^\W\d])", setting):
        return False
    with suppress(yaml.YAMLError, ValueError, RecursionError):
        return bool((tomllib.loads if fence == "+++" else yaml.safe_load)(setting) == {key: text})
    return False


def parsed(text: str, fence: str) -> dict[str, Any] | None:
    with suppress(yaml.YAMLError, ValueError, OverflowError, RecursionError):
        values = tomllib.loads(text) if fence == "+++" else yaml.load(text, yaml.BaseLoader) or {}
        return values if isinstance(values, dict) else None
    return None
