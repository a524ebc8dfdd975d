"""A document's links and images, moved from where its file lies to where its page is served."""

import posixpath
import re
import unicodedata
from difflib import get_close_matches
from html import escape, unescape
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, urlsplit

from sitegen._errors import UsageError
from sitegen._markdown.address import SCHEME, is_address, parse_address
from sitegen._markdown.code import highlighted
from sitegen._markdown.mistakes import Mistake

if TYPE_CHECKING:
    from sitegen._pages.documents import Documents

TAG = re.compile(
    r"<!--.*?-->|(?P<open><(?P<raw>script|style)\b[^>]*>)(?P<rest>.*?</(?P=raw)>)"
    r"|<(?:a|img|source|video|audio|track|iframe|embed|link)\s(?:\"[^\"]*\"|'[^']*'|[^>])*>",
    re.DOTALL | re.IGNORECASE,
)
ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""")
ANCHOR = re.compile(r"""<\w[^>]*?\s(?:id|name)\s*=\s*["']?([^"'\s>]+)""")
ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")
# ![](file.cpp) shows that file's code, as a block that no paragraph can hold.
LISTING = re.compile(r'<img alt="([^"]*)" src="([^":]+\.(c|cc|cpp|h|py|java|go|rs|js|txt))"[^>]*>')
ONLY_LISTINGS = re.compile(rf"<p>((?:{LISTING.pattern}\s*)+)</p>")


class Links:
    def __init__(self, documents: "Documents", name: str) -> None:
        self.documents, self.name = documents, name
        self.path = documents.pages[name]

    def resolve(self, html: str) -> str:
        try:
            return TAG.sub(self._tag, LISTING.sub(self._listing, ONLY_LISTINGS.sub(r"\1", html)))
        except Mistake as mistake:
            raise mistake.within(self.name, self.documents.read(self.name).source) from None

    def _listing(self, found: re.Match[str]) -> str:
        label, url, suffix = found.groups()
        source = self.documents.site.sources.get(self._beside(self.name, unquote(unescape(url))))
        if source is None:
            return found[0]  # reported like any other missing file
        code = highlighted(source.read_text(self.documents.site.warn), suffix)
        link = f'<a href="{url}" download>{label or posixpath.basename(url)}</a>'
        return f'<figure class="listing"><figcaption>{link}</figcaption>{code}</figure>'

    def _tag(self, tag: re.Match[str]) -> str:
        if tag[0].startswith("<!--"):
            return tag[0]
        return ATTRIBUTE.sub(self._attribute, tag["open"] or tag[0]) + (tag["rest"] or "")

    def _attribute(self, found: re.Match[str]) -> str:
        name, value = found[1].lower(), unescape(found[2].strip("\"'"))
        if name in ("href", "src", "poster"):
            return f'{name}="{escape(self._url(value))}"'
        if name == "srcset" and "data:" not in value:
            choices = re.sub(r"(^|,\s*)([^\s,]+)", lambda m: m[1] + self._url(m[2]), value)
            return f'{name}="{escape(choices)}"'
        return found[0]

    def _url(self, typed: str) -> str:
        if is_address(typed):
            raise Mistake(typed, f"{typed}: {SCHEME} works in Markdown links, not in raw HTML")
        if re.match(r"(?i)file:|[a-z]:[\\/]", typed):
            raise Mistake(typed, f"{typed} is on your own disk; put the file beside the tutorial")
        if ":" in typed and get_close_matches(typed.partition(":")[0] + ":", [SCHEME], cutoff=0.8):
            raise Mistake(typed, f"{typed}: did you mean {SCHEME}?")
        if ELSEWHERE.match(typed) or typed in ("", "#"):
            return typed
        parts = urlsplit(typed)
        target = self._target(unquote(parts.path).replace("\\", "/")) if parts.path else self.path
        if target is None:
            path = unquote(parts.path)
            hint = " (hidden files are not published)" if re.search(r"(^|/)\.\w", path) else ""
            raise Mistake(typed, f"broken link: there is no file or page {path}{hint}")
        if parts.fragment and (problem := self._anchor_problem(target, unquote(parts.fragment))):
            raise Mistake(typed, f"broken link {unquote(typed)}: {problem}")
        relative = quote(posixpath.relpath(f"/{target}", f"/{posixpath.dirname(self.path)}"))
        return parts._replace(path=relative if parts.path else "").geturl()

    def _target(self, path: str) -> str | None:
        """A link may name a file beside the source, or an address beside the page."""
        documents, source = self.documents, self._beside(self.name, path)
        for candidate in source, f"{source}.md":
            if found := documents.pages.get(candidate) or documents.attachments.get(candidate):
                return found
        address = self._beside(self.path, path)
        pages = (address, posixpath.normpath(f"{address}/index.html"))
        return next((page for page in pages if page in documents.built), None)

    def _beside(self, origin: str, path: str) -> str:
        joined = posixpath.normpath(posixpath.join(posixpath.dirname(origin), path))
        return unicodedata.normalize("NFC", joined).lstrip("/") or "."

    def _anchor_problem(self, target: str, anchor: str) -> str | None:
        for name, path in self.documents.pages.items():
            if path == target and anchor != "top":
                document = self.documents.read(name)
                if anchor not in map(unescape, ANCHOR.findall(document.heading + document.body)):
                    return f"{name} has no heading or id {anchor!r}"
        steps = re.fullmatch(r"(?:[a-z]{2}/)?(\w+/\d+/(?:[\w-]+/)?steps/)index\.html", target)
        if steps and anchor.startswith("step-"):
            try:
                parse_address(f"{SCHEME}{steps[1]}#{anchor}")
            except UsageError as error:
                return str(error)
        return None
