"""The ways in which generators let an author say that a page is not for publishing."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

YES, NO = ("true", "yes", "on", "1", "是"), ("false", "no", "off", "0", "否")
NOT_RENDERED = (*NO, "never", "link")  # the last two are Hugo's
# Keys are in lower case, and without - or _.
DRAFT_IF_YES = (
    *("isdraft", "drafts", "草稿", "wip", "unpublished", "private", "isprivate", "secret"),
    *("encrypt", "encrypted", "protected", "hidden", "ishidden", "hide", "unlisted", "headless"),
)
DRAFT_IF_NO = (
    *("publish", "ispublished", "dgpublish", "public", "ispublic", "visible", "permalink"),
    "render",
)
STATUSES = (
    *("draft", "草稿", "未发布", "wip", "in progress", "in-progress", "hidden", "unlisted"),
    *("private", "unpublished", "pending", "future", "scheduled", "skip", "trash"),
    *("review", "in review", "writing"),
)
PUBLISHING_DATE = re.compile(r"pub(lish(ed)?)?(date|datetime|at|on)?")
TABLES = ("extra", "params", "build", "cascade", "encrypt")  # which hold more such keys

DATE = re.compile(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)日?(?:[ T]+(\d\d?):(\d\d))?")
SETTING = re.compile(
    r"""(?:<!--|%%|\.\.|#\+|:)? *["']?([\w-]+)["']? *(?:::?|：|=)(.*?)(?:-->|%%)?"""
)
NO_PROSE = re.compile(r"\W*|---\w+|[#=\s].*|- .*|(?:import|export) .*")
# Of a meeting, a download, or a submission to a judge.
LIKE_PROSE = re.compile(r"(?i:date)\b|Password\b|Stat(?:us|e)\W+(?i:pending|scheduled|skip)")
UNDERLINE = re.compile(r"[=#-]{3,}\s*")


def mark_among(settings: Mapping[str, Any]) -> str:
    """The first setting that makes a draft, as the author is told of it. Empty if none does."""
    flat = list(settings.items())
    for key, table in settings.items():
        if key.lstrip("_") in TABLES and isinstance(table, dict):
            flat += table.items()
    for key, value in flat:
        if is_mark(re.sub("[-_]", "", str(key).lower()), value):
            return "a password" if key.lower() == "password" else f"{key}: {word(value):.40}"
    return ""


def is_mark(key: str, value: object) -> bool:
    said = word(value)
    if PUBLISHING_DATE.fullmatch(key) and re.search(r"\d{4}", said):
        # In Astro these only date a post, and its day may have begun in another time zone.
        is_a_day = key in ("published", "pubdate") and ":" not in said
        return is_to_come(said, hours=14 if is_a_day else 0)
    match key:
        case "draft":  # a slip of the keys must not publish it
            return said not in ("", *NO)
        case "published":
            return said not in ("", *YES)
        case "status" | "poststatus" | "state" | "visibility":
            return any(one in STATUSES for one in words_in(value))
        case "password":
            return said not in ("", "false", "null", "none", "~")
        case "tags" | "categories" | "layout" | "type":
            return any(tag.lstrip("#") in ("draft", "drafts", "草稿") for tag in words_in(value))
        case "date":  # a post of today may be a day ahead of the machine that builds it
            return is_to_come(said, hours=24)
        case "expirydate" | "unpublishdate":
            end = not said.startswith("0001") and moment_in(said)  # Hugo's way to say never
            return bool(end and end <= datetime.now(UTC))
    return (key in DRAFT_IF_YES and said in YES) or (key in DRAFT_IF_NO and said in NOT_RENDERED)


def word(value: object) -> str:
    """Without quotes or a comment, which a line has if it was taken as typed."""
    text = "[…]" if isinstance(value, list | dict) else str(value)
    return text.lower().partition(" #")[0].strip(" \t\"'")


def words_in(value: object) -> list[str]:
    return list(map(word, value if isinstance(value, list) else re.split("[][,]", word(value))))


def is_to_come(text: str, hours: int) -> bool:
    """By more than these hours. Of 01/02/2031, only the year is sure."""
    if moment := moment_in(text):
        return moment > datetime.now(UTC) + timedelta(hours=hours)
    year = re.match(r"(?:\d\d?[-/.]\d\d?[-/.])?(\d{4})\b", text)
    return bool(year and int(year[1]) > datetime.now().year)


def moment_in(text: str) -> datetime | None:
    """One that names no time zone is in this machine's."""
    if not re.search(r"\d{4}", text):
        return None
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(re.sub(r" (?=[-+]\d)", "", text.upper())).astimezone()
    with suppress(ValueError, OverflowError):
        from email.utils import parsedate_to_datetime  # for Jul 8, 2031

        return (year_first(text) or parsedate_to_datetime(f"{text} 00:00")).astimezone()
    return None


def year_first(text: str) -> datetime | None:
    """2015-11-07, 2015/11/7 9:30 or 2015年11月7日."""
    with suppress(ValueError):
        if found := DATE.match(text):
            year, month, day, hour, minute = map(int, found.groups("0"))
            return datetime(year, month, day, hour, minute)
    return None


def settings_above_prose(body: str) -> dict[str, str]:
    """Lines such as `Status: draft`: Pelican's header, or front matter that has slipped down."""
    lines = [line for part in opening(body) if (line := SETTING.fullmatch(part.strip()))]
    is_header = any(line[1].lower() == "title" for line in lines)
    settings = {
        line[1].lower(): line[2] for line in lines if is_header or not LIKE_PROSE.match(line[0])
    }
    for key in settings.keys() & {"draft", "published", "publish"}:
        if word(settings[key]) not in YES + NO:  # a sentence, such as "Published: in a book"
            del settings[key]
    return settings


def opening(body: str) -> Iterator[str]:
    """The lines above the first prose or code, with each pair between braces as a line."""
    lines = ["", *body.lstrip("\n").split("\n"), ""]
    for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        if line.lstrip().startswith(("```", "~~~")) or (not above and re.match(r" {4}|\t", line)):
            return
        parts = re.split("[{},]", line) if "{" in line or line.endswith(",") else [line]
        is_setting = any(SETTING.fullmatch(part.strip()) for part in parts)
        if not (is_setting or NO_PROSE.fullmatch(line) or UNDERLINE.fullmatch(below)):
            return
        yield from parts
