"""The runtimes install themselves. A script stands in for npm; test_install.py has the real one."""

import base64
import hashlib
import io
import json
import os
import shutil
import subprocess
import tarfile

import pytest

import sitegen
from sitegen._project import packages
from sitegen._project.packages import install_missing
from support.programs import ROOT, posix, program
from support.projects import contents_of

pytestmark = posix

FILES = {"package.json": b'{"version": "1.0.0"}', "run.mjs": b"run", "a/b.wasm": b"wasm", "x": b""}


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Its folder, which holds the archive that it gives. Python's runtime is that small package."""
    folder = tmp_path / "bin"
    folder.mkdir()
    with tarfile.open(folder / "archive", "w:gz") as archive:
        for name, data in FILES.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    sha512 = base64.b64encode(hashlib.sha512((folder / "archive").read_bytes()).digest()).decode()
    small = packages.Package("@our/small", "1.0.0", sha512, (), ("run.mjs",), ("a/b.wasm",))
    monkeypatch.setitem(packages.PACKAGES, "python", (small,))
    copy = f'{shutil.which("cp")} "{folder}/archive" small.tgz'
    (folder / "npm").write_text(f'#!/bin/sh\n[ "$1 $2" = "pack @our/small@1.0.0" ] && {copy}\n')
    (folder / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    return folder


def build(project):
    sitegen.build(config=project.folder / "sitegen.toml", run=["python"])


def test_the_pins_are_those_of_the_packages_that_are_tested():
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    for package in packages.packages_for(["python", "cpp"]):
        entry = locked[f"node_modules/{package.name}"]
        assert (entry["version"], entry["integrity"]) == (
            package.version,
            f"sha512-{package.sha512}",
        )


def test_a_runtime_is_downloaded_once_and_again_only_if_it_loses_a_file(npm, tmp_path):
    told = []
    for _ in range(2):
        install_missing(tmp_path, ["python"], told.append)
    assert told == ["Downloading @our/small with npm (1 of 1)"]
    (kept,) = tmp_path.glob(".sitegen-runtimes/*/run.mjs")
    kept.unlink()
    install_missing(tmp_path, ["python"], told.append)
    assert len(told) == 2 and kept.read_bytes() == b"run"


def test_the_hosts_own_packages_are_used_if_right_and_never_changed(npm, project):
    for name, data in {**FILES, "package.json": b'{"version": "0.9.0"}', "run.mjs": b"own"}.items():
        project.write(f"node_modules/@our/small/{name}", data)
    before = contents_of(project.folder / "node_modules")
    build(project)
    script = project.output / "runtimes/small-1.0.0/run.js"
    assert script.read_bytes() == b"run"
    assert contents_of(project.folder / "node_modules") == before
    assert not (project.folder / "package.json").exists()

    (npm / "npm").unlink()
    shutil.rmtree(project.folder / ".sitegen-runtimes")
    project.write("node_modules/@our/small/package.json", FILES["package.json"])
    build(project)
    assert script.read_bytes() == b"own"


@pytest.mark.parametrize(
    ("script", "says"),
    [
        (None, "npm was not found. Install Node.js"),
        (
            "echo npm error code ENOTFOUND >&2; exit 1",
            "could not download .*\n  npm error code ENO",
        ),
        ("echo altered > small.tgz", "has the wrong hash"),
    ],
)
def test_a_failed_download_leaves_the_site_as_it_was(script, says, npm, built_project, clean_build):
    if script:
        (npm / "npm").write_text(f"#!/bin/sh\n{script}\n")
    else:
        (npm / "npm").unlink()
    with pytest.raises(sitegen.SitegenError, match=says):
        build(built_project)
    assert contents_of(built_project.output) == clean_build
    assert not list(built_project.folder.glob(".sitegen-runtimes/*/"))


@pytest.mark.parametrize(
    ("status", "says"), [(0, "build --run python,cpp"), (1, "no editor.\nbuild")]
)
def test_make_build_includes_the_editor_or_says_why_not(status, says, tmp_path):
    (tmp_path / "sitegen").write_text(f'#!/bin/sh\n[ "$1" = build ] || exit {status}\necho "$@"\n')
    (tmp_path / "sitegen").chmod(0o755)
    make = [program("make"), "-s", "-o", ".venv/installed", "build", f"BIN={tmp_path}"]
    env = {"PATH": os.environ["PATH"]}  # without the flags of a make that runs these tests
    assert subprocess.check_output(make, cwd=ROOT, env=env, text=True).strip().endswith(says)
