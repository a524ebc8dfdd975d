"""The runtimes' files in the site."""

import gzip
import json
import re

import pytest

from sitegen._pages.runtimes import folder_of
from sitegen._project.packages import PACKAGES
from support.programs import ROOT


def test_the_files_suit_any_static_host(editor_site):
    files = [path for path in (editor_site / "runtimes").rglob("*") if path.is_file()]
    assert {path.suffix for path in files} == {".js", ".bin", ".txt"}
    assert max(path.stat().st_size for path in files) < 25 * 2**20
    (packed,) = editor_site.glob("runtimes/*/python_stdlib.zip.bin")
    original = ROOT / "node_modules/pyodide/python_stdlib.zip"
    assert gzip.decompress(packed.read_bytes()) == original.read_bytes()
    assert packed.read_bytes()[3:8] == bytes(5)  # no name and no time, so that builds are equal


@pytest.mark.parametrize("packages", PACKAGES.values(), ids=PACKAGES)
def test_the_stated_size_is_the_downloads(editor_site, packages):
    files = [path for each in packages for path in (editor_site / folder_of(each)).iterdir()]
    megabytes = sum(path.stat().st_size for path in files) / 10**6
    assert sum(each.megabytes for each in packages) == round(megabytes)


def test_what_is_compiled_into_the_runtimes_has_its_notice(editor_site):
    licences = (editor_site / "runtimes/LICENSES.txt").read_text("utf-8")
    for holder in (
        *("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "LLVM Exceptions", "bjorn3"),
        *("Rich Felker", "Emscripten authors", "Anthony Green", "Meta Platforms", "Mark Adler"),
        *("Julian R Seward", "Stefan Krah", "Expat maintainers|Clark Cooper", "Nuxi", "HACL"),
    ):
        assert re.search(holder, licences), holder


def test_each_library_that_the_scripts_bundle_has_its_notice(editor_site):
    licences = (editor_site / "runtimes/LICENSES.txt").read_text("utf-8")
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("templates/scripts/**/*.ts"))
    imported = re.findall(
        r'^(?:import (?!type)|export |}).*from "((?:@[\w-]+/)?\w[\w-]*)', scripts, re.M
    )
    names = list(set(imported))
    assert "@codemirror/view" in names
    for name in names:  # the list grows by what each needs
        names += set(locked[f"node_modules/{name}"].get("dependencies", ())) - set(names)
        text = next((ROOT / "node_modules" / name).glob("LICEN*")).read_text("utf-8")
        for notice in re.findall(r"^Copyright .*\S", text, re.M):
            assert notice in licences, f"add {name} to templates/licences/editor.txt"


def test_a_site_without_run_has_no_editor(small_site):
    assert not (small_site / "runtimes").exists() and not (small_site / "magic/write").exists()
