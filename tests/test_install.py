"""Installed the ways that users install it, away from the checkout."""

import shutil
import sys

import pytest

from support.programs import ROOT, call, program

SHIPPED = ["pyproject.toml", "README.md", ".gitignore", "sitegen", "templates", "content"]


@pytest.mark.parametrize(
    ("way", "flags", "solutions"), [("wheel", [], 317), ("git", ["--max-n", "5"], 20 + 3 * 4)]
)
def test_an_install_builds_a_site_in_an_empty_folder(way, flags, solutions, tmp_path):
    source, empty, scripts = tmp_path / "source", tmp_path / "empty", tmp_path / "venv/bin"
    source.mkdir()
    empty.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    if way == "wheel":
        call(sys.executable, "-m", "build", source)  # by way of the source archive
        (requirement,) = (source / "dist").glob("*.whl")
    else:
        git = [program("git"), "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for command in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]:
            call(*git, *command, cwd=source)
        commit = call(*git, "rev-parse", "HEAD", cwd=source).strip()
        requirement = f"git+{source.as_uri()}@{commit}"
    call(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    call(
        sys.executable,
        "-m",
        "pip",
        "--python",
        scripts / "python",
        "install",
        "--no-compile",
        requirement,
    )
    shutil.rmtree(source)

    assert call(scripts / "sitegen", "build", *flags, cwd=empty).startswith(f"Built {solutions} ")
    assert (empty / "site/zh/copperfield/5/shortest/steps/index.html").is_file()
    shutil.rmtree(empty / "site")
    assert "first-tutorial.md" in call(scripts / "sitegen", "init", cwd=empty)
    assert "/site/" in (empty / ".gitignore").read_text().split()
    assert list(scripts.parent.glob("lib/*/site-packages/sitegen/py.typed"))
    extension = (
        "import markdown; print(markdown.markdown('![](puzzle:magic/3)', extensions=['sitegen']))"
    )
    assert "<svg" in call(scripts / "python", "-c", extension, cwd=empty)
