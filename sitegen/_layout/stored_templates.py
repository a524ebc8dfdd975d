"""All that only a host's copies from releases 1.0 and 1.1 need, with `static/released.css`.

A copy may be edited in any way, so it is the finished page that is brought up to date.
"""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Protocol

from sitegen._errors import Warn
from sitegen._layout.word_scripts import name_of_words
from sitegen._project.sources import BUNDLED, Source

STATIC = "templates/static/"
RELEASED_SHEET = "released.css"

# Each script of release 1.0, and the built script that now does its page's work, if any.
RETIRED_SCRIPTS: dict[str, str | None] = {
    **{f"{name}.js": f"js/{name}.js" for name in ("page", "solution", "steps", "check")},
    "not-found.js": "js/not-found.js",
    **dict.fromkeys(["scene.js", "draw.js", "viewer.js", "legend.js", "player.js", "share.js"]),
    **dict.fromkeys(["png.js", "examine.js", "verdict.js", "magic/check.js", "magic/try.js"]),
    **dict.fromkeys(["copperfield/check.js", "copperfield/try.js"]),
}
# Each released sheet, and the pages that linked it, if not all did.
SHEETS: dict[str, tuple[str, ...] | None] = {
    "site.css": None,
    "player.css": None,
    "solution.css": ("solution.html", "gallery.html"),
    "exercises.css": ("exercises.html",),
}
RETIRED_SHEETS = SHEETS.keys() - {"site.css"}
PLAIN_PAGE = "js/page.js"  # the script of any other page also does its work
GENERATED = b"/* @generated from templates/scripts/ */"
# In place of wall.html, which does the work that shelf.html did, where a host has edited that.
WALL_OF_SHELVES = """{% macro wall(shelf, names_methods=false, id=none) %}
<div{{ {"id": id} | xmlattr }}>{% include "shelf.html" %}</div>
{% endmacro %}"""

RULE = re.compile(r"(?P<selector>[^{};]+)\{[^{}]*\}")
COMMENT = re.compile(r"(?s)/\*.*?\*/")
EMPTY_BLOCK = re.compile(r"@[^{};]+\{\s*\}")
ASSET = re.compile(
    r"""(?P<before><(?:script|link)\s[^<>]*?\b(?:src|href)=["']?(?P<root>[^"'\s<>]*?))"""
    r"""static/(?P<name>[^"'\s<>?]+\.(?:js|css))(?P<query>\?[^"'\s<>]*)?"""
    r"""(?P<after>(?:["'\s][^<>]*)?>(?:\s*</script>)?\n?)"""
)


def text_of(source: Source) -> str:
    """A static file is published in any encoding, so bytes that are not UTF-8 pass through."""
    return source.read_bytes().decode("utf-8-sig", "surrogateescape")


def bytes_of(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def fingerprint(text: str) -> str:
    return f"{zlib.crc32(bytes_of(''.join(text.split()))):08x}"


def is_released(text: str) -> bool:
    """Is this a style rule, or a built script, just as a release had it?"""
    return fingerprint(text) in released_fingerprints()


@cache
def released_fingerprints() -> set[str]:
    """`python tests/support/releases.py` writes them."""
    return set((BUNDLED / "templates/released.txt").read_text("ascii").split())


def without_old_scripts(sources: Mapping[str, Source], warn: Warn) -> dict[str, Source]:
    """A script that another release built would misread today's data, so ours takes its place."""
    kept = {}
    for name, source in sources.items():
        inner = name.removeprefix(STATIC)
        if inner in RETIRED_SCRIPTS:
            warn(
                f"{name} replaces a script that sitegen no longer has, and is left out."
                " Give your own code another name, and load it in the head block."
            )
        elif inner.startswith("js/") and is_built_by_another_release(source):
            if not is_released(text_of(source)):
                warn(f"{name} was built for another release of sitegen, and is left out")
            kept[name] = Source(name, BUNDLED / name)
        elif inner != "types.d.ts":  # 1.0 kept it among its scripts
            kept[name] = source
    return kept


def is_built_by_another_release(source: Source) -> bool:
    replaces_ours = (BUNDLED / source.name).is_file() and not source.is_bundled
    return replaces_ours and GENERATED in source.read_bytes()[:100]


def prefers_shelf(sources: Mapping[str, Source]) -> bool:
    shelf, wall = sources["templates/shelf.html"], sources["templates/wall.html"]
    return wall.is_bundled and not shelf.is_bundled


def edited_sheets(sources: Mapping[str, Source]) -> Iterator[tuple[str, str]]:
    """What a host changed in each copy of a released sheet, as a sheet to follow today's.

    The copy's other rules are left out, since they would lay out today's markup wrongly.
    """
    for sheet in SHEETS:
        source = sources.get(STATIC + sheet)
        if source and not source.is_bundled and (edits := edits_in(text_of(source))):
            yield f"edited-{sheet}", edits


def edits_in(css: str) -> str:
    ours = COMMENT.sub("", (BUNDLED / STATIC / "site.css").read_text("utf-8"))
    todays = {fingerprint(rule[0]) for rule in RULE.finditer(ours)}
    css = COMMENT.sub("", css)
    # With an edited rule go all of its selector's, such as the one for the dark scheme.
    edited = {
        rule["selector"].strip()
        for rule in RULE.finditer(css)
        if not is_released(rule[0]) and fingerprint(rule[0]) not in todays
    }
    kept = RULE.sub(lambda rule: rule[0] if rule["selector"].strip() in edited else "", css)
    return EMPTY_BLOCK.sub("", kept).strip()


class Files(Protocol):
    """What static/ holds."""

    def __contains__(self, name: object) -> bool: ...

    def versioned(self, name: str) -> str: ...


class StoredPage:
    """A finished page, whose tags may name what a release had, and lack what it had not."""

    def __init__(self, html: str, language: str, roots: list[str], files: Files) -> None:
        """`roots` are the ways in which the page may spell the site's root, the usual one first."""
        self.html, self.language, self.roots, self.files = html, language, roots, files
        names = [todays_name(tag["name"]) for tag in ASSET.finditer(html) if tag["root"] in roots]
        self.names = [name for name in names if name]
        ours = [name for name in self.names if is_our_script(name)]
        self.scripts = [name for name in ours if name != PLAIN_PAGE] or ours

    def up_to_date(self, template: str) -> str:
        sheets = self._sheets(template)
        # The sheets stand around site.css, or if the page has none, before its script.
        place = "site.css" if "site.css" in self.names else next(iter(self.scripts), None)

        def replace(tag: re.Match[str]) -> str:
            if tag["root"] not in self.roots:
                return tag[0]
            name = todays_name(tag["name"])
            if name is None or name in sheets or self._is_needless(name):
                return ""
            html = tag[0]
            if name != tag["name"] or not tag["query"]:
                html = tag["before"] + self.files.versioned(name) + tag["after"]
            html = self._words_for(name) + html
            if name == place:
                return self._link(RELEASED_SHEET) + html + "".join(map(self._link, sheets))
            return html

        return ASSET.sub(replace, self.html)

    def _sheets(self, template: str) -> list[str]:
        """Those of the page's scripts, and then the host's edits."""
        sheets = [script.removesuffix(".js") + ".css" for script in self.scripts]
        if "exercises.css" in self.names:
            sheets.append("js/exercises.css")
        for sheet, templates in SHEETS.items():
            if templates is None or template in templates or sheet in self.names:
                sheets.append(f"edited-{sheet}")
        return [sheet for sheet in dict.fromkeys(sheets) if sheet in self.files]

    def _is_needless(self, name: str) -> bool:
        script = name.replace(".css", ".js")  # base.html links a sheet for each script named
        if script == PLAIN_PAGE:
            return PLAIN_PAGE not in self.scripts
        return name in RETIRED_SHEETS or (script in RETIRED_SCRIPTS and name not in self.files)

    def _words_for(self, name: str) -> str:
        words = name_of_words(name, self.language)
        if name not in self.scripts or words not in self.files or words in self.names:
            return ""
        return f'<script defer src="{self.roots[0]}{self.files.versioned(words)}"></script>\n'

    def _link(self, sheet: str) -> str:
        return f'<link rel="stylesheet" href="{self.roots[0]}{self.files.versioned(sheet)}">\n'


def todays_name(name: str) -> str | None:
    return RETIRED_SCRIPTS.get(name, name)


@cache
def is_our_script(name: str) -> bool:
    return name.startswith("js/") and name.endswith(".js") and (BUNDLED / STATIC / name).is_file()


def with_inline_styles(page: str, static_text: Callable[[str], str]) -> str:
    """For the 404 page, which links no sheet. Either it or its base may be a copy."""
    todays = static_text("js/not-found.css")
    page = page.replace("<style>", f"<style>{static_text(RELEASED_SHEET)}", 1)
    return page if todays in page else page.replace("</style>", f"{todays}</style>", 1)
