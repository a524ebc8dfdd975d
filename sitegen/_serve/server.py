"""The HTTP side of the preview, on loopback only."""

import sys
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import quote

from sitegen._errors import SitegenError, Warn
from sitegen._project.settings import FILE_NAME, Settings
from sitegen._serve.preview import EVENTS, Preview, base_path
from sitegen._serve.watch import watch_project

HOST = "127.0.0.1"
PORTS_TRIED = 50


def serve(
    load_settings: Callable[[], Settings],
    config: Path | None,
    port: int,
    tell: Callable[[str], None],
    warn: Warn,
) -> None:
    """Serve until interrupted."""
    settings = load_settings()
    preview, stop = Preview(load_settings, base_path(settings), warn), threading.Event()
    watched = settings.project / (config.name if config else FILE_NAME)
    watcher = threading.Thread(target=watch_project, args=(watched, preview.refresh, stop))
    with listen(port, preview) as server:
        actual = server.server_address[1]
        if port not in (0, actual):
            warn(f"port {port} is not free, so using {actual}")
        watcher.start()
        try:
            tell(f"Serving at http://{HOST}:{actual}{quote(base_path(settings))} (Ctrl-C stops)")
            server.serve_forever()
        finally:
            stop.set()
            watcher.join()


def listen(port: int, preview: Preview) -> "Server":
    last = min(port + PORTS_TRIED, 65535)
    for candidate in range(port, last + 1):
        try:
            return Server(candidate, preview)
        except OSError as error:
            cause = error.strerror
    raise SitegenError(f"cannot listen on any port from {port} to {last}: {cause}")


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    request_queue_size = 64

    def __init__(self, port: int, preview: Preview) -> None:
        self.preview = preview
        super().__init__((HOST, port), Handler)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # without the name look-up, which can take seconds

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser that left is no error
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        # A web page could point a name of its own at loopback, and so read the drafts.
        if self.headers.get("Host", HOST).partition(":")[0].lower() not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, f"Use {HOST} or localhost")
        elif path == EVENTS:
            self.stream_versions()
        else:
            status, body, kind, location = self.server.preview.respond(path)
            more = {"Location": location + mark + query} if location else {}
            self.start(status, kind, {"Content-Length": str(len(body)), **more})
            if self.command != "HEAD":
                self.wfile.write(body)

    do_HEAD = do_GET

    def stream_versions(self) -> None:
        self.start(HTTPStatus.OK, "text/event-stream", {})
        while True:  # until a write finds that the page has gone
            version = self.server.preview.version
            self.wfile.write(f"retry: 500\ndata: {version}\n\n".encode())
            self.server.preview.wait_for_change(version, seconds=15)

    def start(self, status: HTTPStatus, kind: str, headers: dict[str, str]) -> None:
        self.send_response(status)
        charset = "; charset=utf-8" if kind.startswith("text/") else ""
        self.send_header("Content-Type", kind + charset)
        for name, value in {"Cache-Control": "no-store", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""
