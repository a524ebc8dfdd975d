"""A document's links and images, moved from where its file lies to where its page is served."""

import posixpath
import re
import unicodedata
from collections.abc import Container, Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit
from xml.etree.ElementTree import Element, SubElement

from sitegen._errors import SitegenError, UsageError
from sitegen._markdown.address import (
    NOT_IN_RAW_HTML,
    SCHEME,
    Address,
    is_address,
    parse_address,
    resembles_address,
)
from sitegen._markdown.code import highlighted
from sitegen._markdown.extension import url_of
from sitegen._markdown.raw_html import Piece
from sitegen._markdown.tree import RAW, Tree, as_text
from sitegen._pages.listings import COMMENT_MARKS, translated
from sitegen._pages.manuscripts import Manuscript
from sitegen._pages.site import Site, root_from
from sitegen._project.languages import home_of

LINKING_TAGS = re.compile("a|img|source|video|audio|track|iframe|embed|link|script")
ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")
LISTED = re.compile(r"[^:]+\.(c|cc|cpp|h|py|java|go|rs|js|txt)")  # ![](file.cpp) shows its code
CHOICE = re.compile(r"((?:^|,)\s*)([^\s,]+)")  # in a srcset
STEPS_PAGE = re.compile(r"(?:[a-z]{2}/)?(\w+/\d+/(?:[\w-]+/)?steps/)index\.html")


class Destinations(NamedTuple):
    """All that a link may lead to."""

    site: Site
    built: Container[str]  # every output path
    files: Mapping[str, str]  # from a source's name to its output path
    pages: Mapping[str, Manuscript]  # by output path
    drafts: Container[str]  # by the source's name


class Links:
    """The methods that follow one URL raise UsageError if it leads nowhere."""

    def __init__(self, page: Manuscript, destinations: Destinations) -> None:
        self.page, self.to, self.site = page, destinations, destinations.site

    def url_of(self, address: Address, required: bool) -> str | None:
        path = f"{home_of(self.page.language)}{address.folder}index.html"
        if path in self.to.built:
            return root_from(self.page.path) + path + address.anchor
        # Our own lessons must build under any settings, so their links fall back to plain text.
        if not required or self.page.source.is_bundled:
            return None
        sizes, methods = self.site.settings.puzzles[address.folder.split("/")[0]]
        raise UsageError(
            f"that page is not built. This site has N from {sizes[0]} to {sizes[-1]},"
            f" by {', '.join(methods)}"
        )

    def follow(self, tree: Tree) -> None:
        for element in list(tree.origins):
            try:
                if element in tree.tags:
                    self._follow_raw(tree, element, tree.tags[element])
                elif element.tag == "a":
                    element.set("href", as_text(self._url(url_of(element))))
                elif element.tag == "img":
                    self._follow_image(tree, element)
            except SitegenError as error:
                tree.refuse(element, str(error))
        for paragraph in tree.root.iter("p"):
            if paragraph.find(".//figure") is not None:  # a block, which no paragraph can hold
                paragraph.tag = "div"

    def _follow_image(self, tree: Tree, image: Element) -> None:
        typed = url_of(image)
        url, listed = as_text(self._url(typed)), LISTED.fullmatch(typed)
        source = self.site.sources.get(beside(self.page.source.name, unquote(typed)))
        if not (listed and source):
            image.set("src", url)
            return
        program, suffix = source.read_text(self.site.warn), listed[1]
        if source.is_bundled and suffix in COMMENT_MARKS:
            program = translated(program, suffix, self.site.words(self.page.language))
        code = highlighted(program, suffix)
        label = image.get("alt") or as_text(posixpath.basename(source.name))
        image.tag, image.attrib, image.text, image[:] = "figure", {"class": "listing"}, None, []
        SubElement(SubElement(image, "figcaption"), "a", href=url, download="").text = label
        tree.set_html(SubElement(image, RAW), code)

    def _follow_raw(self, tree: Tree, element: Element, tag: Piece) -> None:
        if not LINKING_TAGS.fullmatch(tag.tag):
            return
        attributes = dict(tag.attributes)
        for name, value in tag.attributes:
            if value and name in ("href", "src", "poster"):
                attributes[name] = self._url(value.strip())
            elif value and name == "srcset" and "data:" not in value:
                attributes[name] = CHOICE.sub(lambda m: m[1] + self._url(m[2]), value)
        if attributes != dict(tag.attributes):
            tree.set_html(element, tag.with_attributes(attributes))

    def _url(self, typed: str) -> str:
        shown = unquote(typed)
        if is_address(typed):
            raise UsageError(f"{shown}: {NOT_IN_RAW_HTML}")
        if re.match(r"(?i)file:|[a-z]:[\\/]", shown):
            raise UsageError(f"{shown} is on your own disk; put the file beside the tutorial")
        if resembles_address(typed):
            raise UsageError(f"{shown}: did you mean {SCHEME}?")
        if ELSEWHERE.match(typed) or typed in ("", "#"):
            return typed
        parts = urlsplit(typed)
        target = self._target(unquote(parts.path)) if parts.path else self.page.path
        if parts.fragment and (problem := self._anchor_problem(target, unquote(parts.fragment))):
            raise UsageError(f"broken link {shown}: {problem}")
        relative = quote(posixpath.relpath(f"/{target}", f"/{posixpath.dirname(self.page.path)}"))
        return parts._replace(path=relative if parts.path else "").geturl()

    def _target(self, typed: str) -> str:
        """A link may name a file beside the source, or an address beside the page."""
        path = typed.replace("\\", "/")
        source = beside(self.page.source.name, path)
        for name in source, f"{source}.md":
            if name in self.to.files:
                return self.to.files[name]
            if name in self.to.drafts:
                raise UsageError(f"broken link: {typed} is a draft")
        address = beside(self.page.path, path)
        for page in address, posixpath.normpath(f"{address}/index.html"):
            if page in self.to.built:
                return page
        hint = ""
        if re.search(r"(^|/)\.\w", path):
            hint = " (hidden files are not published)"
        elif not re.search(r"[^.]\.[A-Za-z]\w*$|/$", path):
            hint = " (if this is no link, write \\[ for its first bracket)"
        raise UsageError(f"broken link: there is no file or page {typed}{hint}")

    def _anchor_problem(self, target: str, anchor: str) -> str | None:
        page = self.to.pages.get(target)
        if page and anchor != "top" and anchor not in page.document.anchors:
            return f"{page.source.name} has no heading or id {anchor!r}"
        steps = STEPS_PAGE.fullmatch(target)
        if steps and anchor.startswith("step-"):
            step = anchor.removesuffix("-moves")
            try:
                parse_address(f"{SCHEME}{steps[1]}#{step}", self.site.words(self.page.language))
            except UsageError as error:
                return str(error)
        return None


def beside(origin: str, path: str) -> str:
    joined = posixpath.normpath(posixpath.join(posixpath.dirname(origin), path))
    return unicodedata.normalize("NFC", joined).lstrip("/") or "."
