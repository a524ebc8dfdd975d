"""What a URL in a page leads to. Build and export both ask here, so they agree."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Container
from difflib import get_close_matches
from html import escape
from urllib.parse import SplitResult, unquote, urlsplit

from sitegen._content.content import Content
from sitegen._errors import UsageError
from sitegen._markdown.address import SCHEME, Address, is_address
from sitegen._markdown.raw_html import Piece
from sitegen._project.settings import Settings
from sitegen._puzzles.replay import Solution

ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")
ON_OWN_DISK = re.compile(r"(?i)file:|[a-z]:[\\/]")
LINKING_TAGS = re.compile("a|img|source|video|audio|track|iframe|embed|link|script")
CHOICE = re.compile(r"(?P<before>(?:^|,)\s*)(?P<url>[^\s,]+)")  # in a srcset


class Targets:
    """All that a link may lead to. `built` holds every output path."""

    def __init__(self, content: Content, built: Container[str]) -> None:
        self.content, self.built = content, built
        pages = [*content.pages, *content.homes.values()]
        self.pages = {page.path: page for page in pages}
        # A borrowed page comes after its original, which is the one that a link names.
        self._paths = {page.source.name: page.path for page in reversed(pages)}
        self._paths |= content.attachments

    def find(self, typed: str, source: str, page: str) -> str | None:
        """A link may name a file beside its page's source, or a path beside the page itself."""
        name, path = beside(source, typed), beside(page, typed)
        index = posixpath.normpath(f"{path}/index.html")
        paths = self._paths.get(name), self._paths.get(f"{name}.md"), path, index
        return next((found for found in paths if found in self.built), None)


def why_not_built(address: Address, settings: Settings) -> str | None:
    if address.needs_runtimes and not settings.run:
        return "that page is built only when `run` is set in sitegen.toml"
    solution = address.view and address.view.replay
    if isinstance(solution, Solution) and not solution.is_slip:  # a slip opens in the checker
        sizes, methods = settings.puzzles[solution.puzzle.name]
        if solution.n not in sizes or solution.method not in methods:
            held = f"N from {sizes[0]} to {sizes[-1]}, by {', '.join(methods)}"
            return f"that page is not built. This site has {held}"
    return None


def local_parts(typed: str) -> SplitResult | None:
    """The parts of a URL within the site, or None for one that leads elsewhere."""
    shown = unquote(typed)
    if is_address(typed):
        raise UsageError(f"{shown}: {SCHEME} works in Markdown links, not in raw HTML")
    if resembles_address(typed):
        raise UsageError(f"{shown}: did you mean {SCHEME}?")
    if ON_OWN_DISK.match(shown):
        raise UsageError(f"{shown} is on your own disk; put the file beside the tutorial")
    return None if ELSEWHERE.match(typed) or typed in ("", "#") else urlsplit(typed)


def resembles_address(url: str) -> bool:
    """Is its scheme a slip for ours, such as puzle:?"""
    scheme, colon, _ = url[:12].partition(":")
    return bool(colon and get_close_matches(scheme + colon, [SCHEME], cutoff=0.8))


def beside(origin: str, path: str) -> str:
    path = path.replace("\\", "/")
    joined = posixpath.normpath(posixpath.join(posixpath.dirname(origin), path))
    return unicodedata.normalize("NFC", joined).lstrip("/") or "."


def with_urls(tag: Piece, follow: Callable[[str], str]) -> str:
    """The HTML of a raw tag, with each of its URLs followed."""
    if not LINKING_TAGS.fullmatch(tag.tag):
        return tag.html
    attributes = dict(tag.attributes)
    for name, value in tag.attributes:
        if value and name in ("href", "src", "poster"):
            attributes[name] = follow(value.strip())
        elif value and name == "srcset" and "data:" not in value:
            attributes[name] = CHOICE.sub(lambda one: one["before"] + follow(one["url"]), value)
    if attributes == dict(tag.attributes):
        return tag.html
    pairs = (k if v is None else f'{k}="{escape(v)}"' for k, v in attributes.items())
    return f"<{tag.tag} {' '.join(pairs)}{'/>' if tag.html.endswith('/>') else '>'}"
