import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from browser.editor.using import SAVE_DATA, Editor
from support.judging import BOTH_LANGUAGES
from support.programs import node_package, run

PREFIX = "/some/where/"


@pytest.fixture(scope="session")
def editor_site(tmp_path_factory, worker_id):
    """One small site with both runtimes, for all of pytest's workers."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "editor"
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "site/index.html").exists():
            (folder / "node_modules").symlink_to(node_package("pyodide").parent)
            (folder / "sitegen.toml").write_text(BOTH_LANGUAGES)
            done = run("build", cwd=folder)
            assert (done.returncode, done.err) == (0, "")
    return folder / "site"


@pytest.fixture(scope="session")
def host(editor_site):
    """A plain static host, under a sub-path. It notes each request, and can be made to fail."""

    class Host(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            self.server.asked.append(path)
            is_served = path.startswith(PREFIX) and not path.endswith(self.server.failing)
            self.directory = str(editor_site)
            return super().translate_path(path[len(PREFIX) - 1 :] if is_served else "/nothing")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.asked, server.failing = [], ()
        server.root = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="package")
def editors(browser, host):
    """A page for each puzzle, which keeps its runtimes from test to test, as for a learner."""
    opened, errors = {}, []

    def editor_for(puzzle):
        if puzzle not in opened:
            page = browser.new_page()
            page.on("pageerror", errors.append)
            page.goto(f"{host.root}{puzzle}/write/")
            opened[puzzle] = Editor(page)
        return opened[puzzle]

    yield editor_for
    for editor in opened.values():
        editor.page.close()
    assert errors == []


@pytest.fixture
def frugal(new_page, host):
    """Opens an editor in a browser that saves data, so that typing loads no runtime."""

    def opened(**options):
        page = new_page(**options)
        page.context.add_init_script(SAVE_DATA)
        page.goto(f"{host.root}magic/write/")
        return Editor(page)

    return opened
