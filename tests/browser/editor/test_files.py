"""The runtimes' files in the site, and what a host is told when they cannot be had."""

import gzip
import json
import re

import pytest

from sitegen._pages import runtimes
from support.programs import ROOT, run

PINNED = json.loads((ROOT / "package.json").read_text())["devDependencies"]
NAMES = ["pyodide", "@yowasp/clang", "@bjorn3/browser_wasi_shim"]
INSTALL = "npm install --save-exact --ignore-scripts "


def test_the_files_suit_any_static_host(editor_site):
    files = [path for path in (editor_site / "runtimes").rglob("*") if path.is_file()]
    assert {path.suffix for path in files} == {".js", ".bin", ".txt"}
    assert max(path.stat().st_size for path in files) < 25 * 2**20
    (packed,) = editor_site.glob("runtimes/*/python_stdlib.zip.bin")
    original = ROOT / "node_modules/pyodide/python_stdlib.zip"
    assert gzip.decompress(packed.read_bytes()) == original.read_bytes()
    assert packed.read_bytes()[3:8] == bytes(5)  # no name and no time, so that builds are equal
    licences = (editor_site / "runtimes/LICENSES.txt").read_text()
    for name in "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "LLVM Exceptions", *NAMES:
        assert name in licences


@pytest.mark.parametrize("packages", runtimes.PACKAGES.values(), ids=runtimes.PACKAGES)
def test_the_stated_size_is_the_downloads(editor_site, packages):
    files = [path for each in packages for path in (editor_site / each.folder).iterdir()]
    megabytes = sum(path.stat().st_size for path in files) / 10**6
    assert sum(each.megabytes for each in packages) == round(megabytes)


def test_the_manual_installs_the_versions_that_are_tested():
    whole = INSTALL + " ".join(f"{name}@{PINNED[name]}" for name in NAMES)
    assert runtimes.install_line(["python", "cpp"]) == whole
    manual = "".join(path.read_text() for path in (ROOT / "docs").glob("*.[my]*"))
    assert set(re.findall(r"npm install .*pyodide@.*\d", manual)) == {whole}


@pytest.mark.parametrize(
    ("version", "cause"),
    [(None, "not in node_modules"), ("0.26.0", "has 0.26.0"), (PINNED["pyodide"], "is missing")],
)
def test_a_missing_or_untried_runtime_gives_the_npm_line(tmp_path, version, cause):
    if version:
        (tmp_path / "node_modules/pyodide").mkdir(parents=True)
        (tmp_path / "node_modules/pyodide/package.json").write_text(f'{{"version": "{version}"}}')
    done = run("build", "--run", "python", cwd=tmp_path)
    assert done.returncode == 1 and cause in done.err
    assert done.err.rstrip().endswith(f"{INSTALL}pyodide@{PINNED['pyodide']}")
    assert not (tmp_path / "site/index.html").exists()


def test_a_site_without_run_has_no_editor(small_site):
    assert not (small_site / "runtimes").exists() and not (small_site / "magic/write").exists()
