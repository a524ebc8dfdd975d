"""A page's HTML, with each URL moved from where its file lies to where the page is served."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from sitegen._content.links import Targets, beside, local_parts, why_not_built, with_urls
from sitegen._content.listings import LISTED, program_in
from sitegen._content.pages import Page
from sitegen._errors import UsageError
from sitegen._markdown.address import SCHEME, Address, parse_address
from sitegen._markdown.raw_html import Piece
from sitegen._project.languages import home_of
from sitegen._project.sources import BUNDLED
from sitegen._wording.catalogue import Words

LARGEST_IN_OUR_TEXTS = 9  # our lessons and tutorial link to no larger board
HIDDEN = re.compile(r"(^|[/\\])\.\w")
LIKE_A_FILE_OR_FOLDER = re.compile(r"[^.]\.[A-Za-z]\w*$|/$")
STEPS_PAGE = re.compile(r"(?:[\w-]+/)?(\w+/\d+/(?:[\w-]+/)?steps/)index\.html")


class Prose:
    """The methods that follow one URL raise UsageError if it leads nowhere."""

    def __init__(self, page: Page, targets: Targets, words: Callable[[str], Words]) -> None:
        self.page, self.targets, self.content, self.words = page, targets, targets.content, words

    def html(self) -> tuple[str, str]:
        """The heading, and the rest."""
        return self.page.document.render(self.words(self.page.written_in), self)

    def url_of(self, address: Address, required: bool) -> str | None:
        if problem := why_not_built(address, self.content.settings):
            if required and not self._may_be_our_link(address):
                raise UsageError(problem)
            return None
        home = "../" * self.page.path.count("/") + home_of(self.page.language)
        return f"{home}{address.folder}index.html{address.anchor}"

    def _may_be_our_link(self, address: Address) -> bool:
        """Our texts build under any settings, and so do a host's copies of them."""
        is_ours_or_a_copy = (BUNDLED / self.page.source.name).is_file()
        is_small = not address.view or address.view.replay.n <= LARGEST_IN_OUR_TEXTS
        return is_ours_or_a_copy and is_small

    def tag(self, piece: Piece) -> str:
        return with_urls(piece, self.url)

    def listing(self, typed: str) -> tuple[str, str] | None:
        source = self.content.sources.get(beside(self.page.source.name, unquote(typed)))
        if not (source and LISTED.fullmatch(typed)):
            return None
        program = program_in(source, self.words(self.page.language), self.content.warn)
        return posixpath.basename(source.name), program

    def url(self, typed: str) -> str:
        parts = local_parts(typed)
        if parts is None:
            return typed
        target = self._target(unquote(parts.path)) if parts.path else self.page.path
        if parts.fragment and (problem := self._anchor_problem(target, unquote(parts.fragment))):
            raise UsageError(f"broken link {unquote(typed)}: {problem}")
        relative = quote(posixpath.relpath(f"/{target}", f"/{posixpath.dirname(self.page.path)}"))
        return parts._replace(path=relative if parts.path else "").geturl()

    def _target(self, typed: str) -> str:
        if target := self.targets.find(typed, self.page.source.name, self.page.path):
            return target
        name, hint = beside(self.page.source.name, typed), ""
        if self.content.drafts.keys() & {name, f"{name}.md"}:
            raise UsageError(f"broken link: {typed} is a draft")
        if HIDDEN.search(typed):
            hint = " (hidden files are not published)"
        elif not LIKE_A_FILE_OR_FOLDER.search(typed):
            hint = " (if this is no link, write \\[ for its first bracket)"
        raise UsageError(f"broken link: there is no file or page {typed}{hint}")

    def _anchor_problem(self, target: str, anchor: str) -> str | None:
        page = self.targets.pages.get(target)
        if page and anchor != "top" and anchor not in page.document.anchors:
            return f"{page.source.name} has no heading or id {anchor!r}"
        steps = STEPS_PAGE.fullmatch(target)
        if steps and anchor.startswith("step-"):
            step = anchor.removesuffix("-moves")
            try:
                parse_address(f"{SCHEME}{steps[1]}#{step}", self.words(self.page.language))
            except UsageError as error:
                return str(error)
        return None
