"""Installed the ways that users install it, away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from support.programs import ROOT, call, program

SHIPPED = ["pyproject.toml", "README.md", ".gitignore", "sitegen", "templates", "content"]
PIP = [sys.executable, "-m", "pip"]


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


def test_a_wheel_starts_a_project_and_builds_it_with_the_editor(source, tmp_path):
    program("npm")
    project, scripts = tmp_path / "npm-project/club", tmp_path / "venv/bin"
    call(sys.executable, "-m", "build", "--no-isolation", source)  # by way of the source archive
    (wheel,) = (source / "dist").glob("*.whl")
    call(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    call(*PIP, "--python", scripts / "python", "install", "--no-compile", wheel)
    shutil.rmtree(source)

    assert "first-tutorial.md" in call(scripts / "sitegen", "init", project)
    assert "/site/" in (project / ".gitignore").read_text().split()
    (project.parent / "package.json").write_text('{"workspaces": ["*"]}')
    built = call(scripts / "sitegen", "build", "--max-n", "5", "--run", "python", cwd=project)
    assert f"Built {20 + 3 * 4} " in built
    assert (project / "site/zh/magic/write/index.html").is_file()
    assert list(project.glob("site/runtimes/pyodide-*/pyodide.asm.wasm.bin"))
    assert sorted(os.listdir(project.parent)) == ["club", "package.json"]
    assert (project.parent / "package.json").read_text() == '{"workspaces": ["*"]}'

    assert list(scripts.parent.glob("lib/*/site-packages/sitegen/py.typed"))
    extension = (
        "import markdown; print(markdown.markdown('![](puzzle:magic/3)', extensions=['sitegen']))"
    )
    assert "<svg" in call(scripts / "python", "-c", extension, cwd=project)


def test_an_install_from_git_pins_the_workflow_to_its_commit(source, tmp_path):
    git = [program("git"), "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]:
        call(*git, *command, cwd=source)
    commit = call(*git, "rev-parse", "HEAD", cwd=source).strip()
    installed, requirement = tmp_path / "installed", f"git+{source.as_uri()}"
    alone = "--no-compile", "--no-deps", "--no-build-isolation"
    call(*PIP, "install", *alone, "--target", installed, requirement)
    shutil.rmtree(source)

    env = {**os.environ, "PYTHONPATH": str(installed)}
    subprocess.run([sys.executable, "-m", "sitegen", "init"], cwd=tmp_path, env=env, check=True)
    assert f'SITEGEN_COMMIT: "{commit}"' in (tmp_path / ".github/workflows/pages.yml").read_text()
