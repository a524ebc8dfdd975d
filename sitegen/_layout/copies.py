"""Checks on a host's copies of our templates, styles and scripts, which go stale as ours change.

Each check compares a copy with what the pages need today, and none names an old release.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from sitegen._errors import SitegenError
from sitegen._layout.assets import STATIC, THEME, Assets, text_of
from sitegen._layout.theme import COMMENT
from sitegen._project.sources import BUNDLED, Source
from sitegen._wording.catalogue import bundled_words

CHECKED = re.compile(r"templates/(?!scripts/|starter/).*\.(html|css|js)")
PAGE = re.compile(r"content/.*\.(md|markdown|html?)")
BUILT = "/* @generated from templates/scripts/ */"
SCRIPT = re.compile(r"js/[\w-]+")
JINJA = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}")
NAMED_BY_VARIABLE = re.compile(r"""\{%-?\s*(include|extends|import|from)\s(?!\s*["'][\w/-]+\.)""")
LOADED = re.compile(r"""<(?:script|link)\s[^<>]*?\b(?:src|href)=["']?([^"'\s<>?#]+)""")

RENEW_TEMPLATE = (
    'Delete your copy, and make your edits in a template that extends "bundled/NAME",'
    " or in a new copy."
)
RENEW_STYLES = "Delete your copy, and put the rules that you changed in templates/static/theme.css."
RENEW_SCRIPT = (
    "Delete your copy. Load any code of your own from a file of its own, in the head block."
)


class Copies:
    def __init__(self, sources: Mapping[str, Source]) -> None:
        self._sources = sources
        checked = (source for name, source in sources.items() if CHECKED.fullmatch(name))
        self._own = {source.name: text_of(source) for source in checked if not source.is_bundled}

    def refuse_stale(self) -> None:
        """Name every one, with each step once, after the files that need it."""
        stale: dict[str, list[str]] = {}
        for name, text in self._own.items():
            if cause := self._cause(name, text):
                stale.setdefault(step_for(name), []).append(f"{name}: {cause}.")
        if stale:
            raise SitegenError("\n".join("\n".join([*stale[step], step]) for step in stale))

    def _cause(self, name: str, text: str) -> str | None:
        if BUILT in text[:100]:
            return "it was built for another release of sitegen, or edited after it was built"
        if name == STATIC + THEME:
            return None
        if name not in self._ours:
            is_lost = self._is_made_for_our_pages(name, text) and not self._is_named(name)
            return "no page uses it, so it has no effect" if is_lost else None
        lacking = sorted(self._lacking(name, text))
        shown = ", ".join(lacking[:4]) + (", …" if lacking[4:] else "")
        return f"it lacks {shown}, which today's pages need" if lacking else None

    def _lacking(self, name: str, text: str) -> set[str]:
        """A file that the host wrote from nothing is no copy, and may lack anything."""
        if name.endswith(".css"):
            ours, theirs = styled_by(self._ours[name]), styled_by(text)
            return ours - theirs if has_most_of(ours, theirs) else set()
        if not name.endswith(".html") or name == "templates/base.html" or "bundled/" in text:
            return set()  # a base may have any header, and one that extends ours lacks nothing
        ours, theirs = hooks_in(self._ours[name]), hooks_in(text)
        runs_our_script = any(map(SCRIPT.fullmatch, ours & theirs))
        is_a_part = any(f'"{name.removeprefix("templates/")}"' in t for t in self._ours.values())
        if not (runs_our_script or is_a_part or has_most_of(ours, theirs)):
            return set()
        moved = hooks_in("".join(self._own[each] for each in self._own.keys() - self._ours))
        return ours - theirs - moved

    def _is_named(self, name: str) -> bool:
        if name.endswith(".html") and any(map(NAMED_BY_VARIABLE.search, self._own.values())):
            return True
        documents = (text_of(each) for each in self._sources.values() if PAGE.fullmatch(each.name))
        texts = [*{**self._ours, **self._own, name: ""}.values(), *documents]
        named = re.compile(rf"""["'/(=]{re.escape(name.rpartition("/")[2])}""")
        return any(map(named.search, texts))

    @cached_property
    def _ours(self) -> dict[str, str]:
        bundled = (
            Source(name, BUNDLED / name) for name in self._sources if CHECKED.fullmatch(name)
        )
        return {source.name: text_of(source) for source in bundled if source.path.is_file()}

    def _is_made_for_our_pages(self, name: str, text: str) -> bool:
        """Any other file in static/ is the host's to publish, whether or not a page loads it."""
        if name.endswith(".css"):
            ours = styled_by("".join(self._ours[each] for each in self._ours if ".css" in each))
            return "/" not in name.removeprefix(STATIC) and len(styled_by(text) & ours) > 2
        if name.endswith(".js"):
            return any(key in bundled_words("en") for key in re.findall(r'"(\w+\.[\w.-]+)"', text))
        return not name.startswith(STATIC) and "{{" in text


def step_for(name: str) -> str:
    if name.endswith(".html"):
        return RENEW_TEMPLATE
    return RENEW_STYLES if name.endswith(".css") else RENEW_SCRIPT


def has_most_of(these: set[str], found: set[str]) -> bool:
    return 2 * len(these & found) > len(these)


def hooks_in(template: str) -> set[str]:
    """What scripts and styles hold on to: #id, .class and data-name, and the page's script."""
    html = JINJA.sub(" ", template)
    classes = " ".join(re.findall(r'\bclass="([^"]*)"', html)).split()
    return {
        *(f".{name}" for name in classes),
        *(f"#{name}" for name in re.findall(r'\sid="([\w-]+)"', html)),
        *re.findall(r"\s(data-[\w-]+)", html),
        *SCRIPT.findall(template),
    }


def styled_by(sheet: str) -> set[str]:
    """Each .class in a selector, and each --variable that is set."""
    sheet = COMMENT.sub("", sheet)
    selectors = " ".join(re.split("[};]", part)[-1] for part in sheet.split("{")[:-1])
    return {*re.findall(r"\.[a-z][\w-]*", selectors), *re.findall(r"(--[\w-]+)\s*:", sheet)}


def faults_in_loading(page: str, root: str, language: str, assets: Assets) -> Iterator[str]:
    """A page must load only files that exist, and with each script of ours, all that it needs."""
    static = f"{root}static/"
    loaded = [url.removeprefix(static) for url in LOADED.findall(page) if url.startswith(static)]
    for name in loaded:
        if name.endswith((".js", ".css")) and name not in assets:
            yield f"there is no file {STATIC}{name}"
        for needed in assets.needed_by(name, language):
            if needed not in loaded:
                yield f"the page loads static/{name} without static/{needed}"
