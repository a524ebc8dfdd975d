"""The site as it is now, or the error that stands in its way."""

import mimetypes
import threading
import time
from collections.abc import Callable
from html import escape
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from sitegen._errors import SitegenError, Warn
from sitegen._layout.site import Site
from sitegen._project.languages import home_of
from sitegen._project.settings import Settings
from sitegen._site.site_map import SiteMap

EVENTS = "/.sitegen-events"

# A browser allows a host six connections, so only a visible top window holds one.
# An error page is too short to keep the author's place, so we keep it for the mended page.
RELOAD = """<script>if (top === self) {
  const place = `sitegen-scroll ${location.pathname}`;
  const isError = document.documentElement.id === "sitegen-error";
  let events;
  const reload = () => {
    if (!isError) sessionStorage.setItem(place, scrollY);
    location.reload();
  };
  const listen = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("%s");
    events.onmessage = ({ data }) => data === "%s" || reload();
  };
  document.addEventListener("visibilitychange", listen);
  addEventListener("pagehide", () => events?.close());
  addEventListener("pageshow", listen);
  addEventListener("beforeunload", () => {
    history.scrollRestoration = isError ? "manual" : "auto";
  });
  addEventListener("load", () => {
    if (isError || !sessionStorage.getItem(place)) return;
    scrollTo(0, Number(sessionStorage.getItem(place)));
    sessionStorage.removeItem(place);
  });
}</script>"""

ERROR_PAGE = """<!doctype html><html lang="en" id="sitegen-error">
<meta charset="utf-8"><title>sitegen: error</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<main style="font:1rem/1.5 system-ui;max-width:46rem;margin:3rem auto;padding:0 1rem">
<h1>This page cannot be built</h1>
<pre style="white-space:pre-wrap;border-left:4px solid #c62f24;padding:1rem">%s</pre>
<p>Mend it and save. The page will reload.</p></main>"""

# Windows takes these from its registry, where they are often wrong.
TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


class Response(NamedTuple):
    status: HTTPStatus
    body: bytes = b""
    kind: str = "text/html"
    location: str | None = None


class Preview:
    def __init__(self, load_settings: Callable[[], Settings], base: str, warn: Warn) -> None:
        self._load_settings, self._warn = load_settings, warn
        self._bases = {base}  # each sub-path that the site has had, where a tab may still be open
        self._site_map: SiteMap | None = None
        self._rendering = threading.Lock()
        self._changed = threading.Condition()
        self.version = time.time_ns()  # so that an open page also notices a restarted server

    def refresh(self) -> None:
        with self._rendering, self._changed:
            self._site_map = None
            self.version += 1
            self._changed.notify_all()

    def wait_for_change(self, seen: int, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.version != seen, seconds)

    def respond(self, path: str) -> Response:
        with self._rendering:
            try:
                response = self._render(unquote(path))
            except SitegenError as error:
                self._warn(str(error))
                page = ERROR_PAGE % escape(str(error))
                response = Response(HTTPStatus.INTERNAL_SERVER_ERROR, page.encode(errors="replace"))
            if response.kind != "text/html" or response.location:
                return response
            reload = (RELOAD % (EVENTS, self.version)).encode()
            return response._replace(body=response.body + reload)

    def _render(self, path: str) -> Response:
        """Only the table is consulted, so no request can name a file on the disk."""
        if self._site_map is None:
            self._site_map = SiteMap(Site(self._load_settings()._replace(preview=True), self._warn))
        entries, settings = self._site_map.entries, self._site_map.site.settings
        base = base_path(settings)
        self._bases.add(base)
        inner = path.removeprefix(base) + ("index.html" if path.endswith("/") else "")
        if path.startswith(base) and inner in entries:
            kind = TYPES.get(inner.rpartition(".")[2]) or mimetypes.guess_type(inner)[0]
            return Response(
                HTTPStatus.OK, entries[inner].render(), kind or "application/octet-stream"
            )
        if path in ("/", base[:-1]):
            return Response(HTTPStatus.FOUND, location=quote(base))
        if path.startswith(base) and f"{inner}/index.html" in entries:
            return Response(HTTPStatus.FOUND, location=quote(f"{path}/"))
        for earlier in self._bases - {base}:
            moved = path.removeprefix(earlier)
            if path.startswith(earlier) and (moved in entries or f"{moved}index.html" in entries):
                return Response(HTTPStatus.FOUND, location=quote(base + moved))
        homes = [home for home in map(home_of, settings.languages) if inner.startswith(home)]
        return Response(HTTPStatus.NOT_FOUND, entries[f"{max(homes, default='')}404.html"].render())


def base_path(settings: Settings) -> str:
    """The preview lies under the same sub-path as the hosted site."""
    return unquote(urlsplit(settings.base_url or "/").path)
