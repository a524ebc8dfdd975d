"""The recipes for publishing: GitHub Pages, git and nginx."""

import gzip
import json
import socket
import subprocess
import tomllib
import urllib.error
import urllib.request
from importlib import metadata
from types import SimpleNamespace

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from sitegen._project import starter
from support.programs import ROOT, call, eventually, program, run

WORKFLOW = ROOT / "templates/starter/github/workflows/pages.yml"


def test_the_github_pages_workflow_passes_actionlint():
    assert call(program("actionlint"), WORKFLOW) == ""


def test_the_workflow_installs_only_a_pinned_sitegen_or_its_own_copy(tmp_path):
    workflow = yaml.safe_load(WORKFLOW.read_text())
    steps = {step.get("name"): step for step in workflow["jobs"]["publish"]["steps"]}
    script = 'pip() { echo "$@"; }\n' + steps["Install sitegen"]["run"]

    def install(folder, **filled):
        command, env = [program("bash"), "-ec", script], {**workflow["env"], **filled}
        return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)

    url = "https://example.org/sitegen.git"
    assert install(ROOT).stdout == "install .[pinned]\n"
    assert install(tmp_path, SITEGEN_URL=url, SITEGEN_COMMIT="c0ffee").stdout == (
        f"install sitegen-puzzles[pinned] @ git+{url}@c0ffee\n"
    )
    unpinned = install(tmp_path, SITEGEN_URL=url)
    assert unpinned.returncode and "SITEGEN_COMMIT: fill it in" in unpinned.stderr


@pytest.mark.parametrize(
    ("url", "pinned_url"),
    [("https://example.org/a: #b.git", "https://example.org/a: #b.git"), ("file:///home/me", "")],
)
def test_init_pins_the_workflow_to_what_pip_installed(url, pinned_url, tmp_path, monkeypatch):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "012e45"}})
    installed = SimpleNamespace(read_text={"direct_url.json": origin}.get)
    monkeypatch.setattr(starter, "distribution", lambda name: installed)
    list(starter.start_project(tmp_path, starter.installed_from()))
    text = (tmp_path / ".github/workflows/pages.yml").read_text()
    assert yaml.safe_load(text)["env"] == {"SITEGEN_URL": pinned_url, "SITEGEN_COMMIT": "012e45"}
    assert "--run" not in text  # sitegen.toml alone says that


def test_every_library_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = dict(pin.split("==") for pin in project["optional-dependencies"]["pinned"])
    needed = list(project["dependencies"])
    for library in metadata.distributions():
        # Another version than the pinned one may need other libraries.
        if pins.get(canonicalize_name(library.name)) == library.version:
            needed += library.requires or []
    for need in map(Requirement, needed):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            assert pins[canonicalize_name(need.name)] in need.specifier, need


def test_init_keeps_the_built_site_out_of_git_and_says_how_to_publish(tmp_path):
    said = run("init", cwd=tmp_path)
    assert "wrote .gitignore" in said.out and "upload site/" in said.err
    assert "fill in SITEGEN_URL and SITEGEN_COMMIT" in said.err  # pip knows neither of a checkout
    call(program("git"), "init", cwd=tmp_path)
    names = ["site/index.html", "sitegen.toml", "content/en/pages/site/a.png", "node_modules/a"]
    assert call("git", "check-ignore", *names, cwd=tmp_path) == "site/index.html\nnode_modules/a\n"


def test_the_nginx_settings_serve_the_site(hosted_site, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "puzzles/runtimes/clang-1").mkdir(parents=True)
    packed = gzip.compress(b"a runtime" * 1000)
    (tmp_path / "puzzles/runtimes/clang-1/core.wasm.bin").write_bytes(packed)
    for path in hosted_site.iterdir():
        (tmp_path / "puzzles" / path.name).symlink_to(path)
    server = (ROOT / "docs/nginx.conf").read_text()
    server = server.replace("listen 80", f"listen 127.0.0.1:{port}").replace(
        "/var/www", str(tmp_path)
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f" http {{ access_log off; types {{ application/octet-stream bin; }} {scratch}\n{server} }}"
    )

    def ask(path, **headers):
        request = urllib.request.Request(f"http://127.0.0.1:{port}/puzzles/{path}", headers=headers)
        try:
            return urllib.request.urlopen(request)
        except urllib.error.HTTPError as error:
            return error

    def get(path, **headers):
        with ask(path, **headers) as response:
            return response.status, response.read()

    def header(name, path):
        with ask(path) as response:
            return response.headers[name]

    with subprocess.Popen(
        [program("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    ) as nginx:
        try:
            eventually((tmp_path / "pid").exists)
            assert get("magic/5/") == (200, (hosted_site / "magic/5/index.html").read_bytes())
            assert get("zh/a/b/c") == (404, (hosted_site / "zh/404.html").read_bytes())
            assert get(".sitegen-files.json")[0] == 404
            for path in "static/site.css", "magic/5/trace.js":
                assert "immutable" in header("Cache-Control", f"{path}?v=1a2b3c4d")
                assert header("Cache-Control", path) == "no-cache"
            for path in "", "zh/magic/5/", "magic/5/?v=1", "magic/5/trace.js?v=0":
                assert header("Cache-Control", path) == "no-cache"
            runtime = "runtimes/clang-1/core.wasm.bin"
            assert get(runtime, **{"Accept-Encoding": "gzip"}) == (200, packed)
            assert "immutable" in header("Cache-Control", runtime)
            assert header("Cache-Control", "static/gone.js?v=1a2b3c4d") is None
            assert get("", **{"If-None-Match": header("ETag", "")}) == (304, b"")
        finally:
            nginx.terminate()
