import os
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from sitegen._layout.assets import words_and_constants
from sitegen._wording.catalogue import bundled_words
from support.programs import ROOT, find_chromium, needed, node_package

expect.set_options(timeout=20_000 if os.environ.get("CI") else 5_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=needed(find_chromium(playwright), "Chromium")
        )


@pytest.fixture
def new_page(browser):
    """Opens pages that fail the test on a script error, or on a request to another host."""
    contexts, problems = [], []

    def note_request(request):
        if not request.url.startswith(("file:", "blob:", "data:", "http://127.0.0.1:")):
            problems.append(request.url)

    def opened(url=None, width=1280, height=800, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("request", note_request)
        if url:
            page.goto(url)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def modules(new_page):
    """A blank page on which `ours` holds what these modules of templates/scripts/ export."""

    def opened(*names, language="en"):
        esbuild = [
            node_package(".bin/esbuild"),
            "--bundle",
            "--global-name=ours",
            "--loader:.css=text",
        ]
        source = "".join(f'export * from "./{name}";' for name in names)
        bundle = subprocess.check_output(
            esbuild, input=source, cwd=ROOT / "templates/scripts", text=True
        )
        page = new_page()
        page.add_script_tag(content=words_and_constants(bundled_words(language)))
        page.add_script_tag(content=bundle)
        return page

    return opened


@pytest.fixture(scope="session")
def on_disk(site):
    return site.as_uri() + "/"


@pytest.fixture(scope="session")
def on_loopback(site):
    """A plain static host, with the site under a sub-path."""
    prefix = "/some/where/"

    class Host(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            inside = path.startswith(prefix)
            self.directory = str(site)
            return super().translate_path(path[len(prefix) - 1 :] if inside else "/nothing")

        def send_error(self, code, message=None, explain=None):
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            if self.command == "GET":
                self.wfile.write((site / "404.html").read_bytes())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{prefix}"
        server.shutdown()


@pytest.fixture(params=["on_disk", "on_loopback"])
def root(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def design(new_page, on_disk):
    """Opens the design page."""

    def opened(fragment="", home="", reduced_motion="reduce", **options):
        address = f"{on_disk}{home}copperfield/design/index.html{fragment}"
        return new_page(address, reduced_motion=reduced_motion, **options)

    return opened
