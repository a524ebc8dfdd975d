import ast
import os
import shutil
import subprocess
import sys

from support.programs import ROOT

# A layer may import those after it, and never one before.
LAYERS = [
    *("__main__", "_cli", "__init__", "_api", "_serve", "_build", "_judge", "_starter", "_workers"),
    *("_output", "_pages", "_prose", "_figure", "_verdict", "_settings", "_words", "_sources"),
    *("_drawing", "_solution", "_puzzles", "_limits", "_errors"),
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    for path in (ROOT / "sitegen").rglob("*.py"):
        layer = path.relative_to(ROOT / "sitegen").parts[0].removesuffix(".py")
        assert layer in LAYERS
        for name in imports(path):
            package, inner, *_ = [*name.split("."), ""]
            if package == "sitegen":
                assert LAYERS.index(inner) >= LAYERS.index(layer), (path, name)
            assert package != "click" or layer == "_cli", path
            if layer == "_puzzles":
                assert package in (*sys.stdlib_module_names, "sitegen"), (path, name)
                assert "methods" not in name or path.name == "__init__.py", (path, name)
            if layer == "_drawing" and inner == "_puzzles":
                assert name.startswith("sitegen._puzzles.model."), (path, name)


def test_a_third_puzzle_is_one_module_one_registry_line_and_its_words(project, tmp_path):
    copy = tmp_path / "copy"
    for folder in "sitegen", "templates", "content":
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "tests/toy/snake.py", copy / "sitegen/_puzzles")
    with (copy / "sitegen/_puzzles/__init__.py").open("a") as registry:
        registry.write("from .snake import SNAKE; PUZZLES['snake'] = SNAKE\n")
    for language in "en", "zh":
        with (copy / f"content/{language}/messages.toml").open("ab") as messages:
            messages.write((ROOT / "tests/toy/messages.toml").read_bytes())
    project.write("content/en/snake/lesson.md", "# Snakes\n\n![](puzzle:snake/3#step-4)")

    def sitegen(*arguments, **options):
        command, env = (
            [sys.executable, "-m", "sitegen", *arguments],
            {**os.environ, "PYTHONPATH": str(copy)},
        )
        return subprocess.check_output(command, cwd=project.folder, env=env, text=True, **options)

    def page(address):
        return (project.output / address / "index.html").read_text("utf-8")

    sitegen("build")
    assert sitegen("solve", "snake", "2") == "1 2\n4 3\n"
    assert "A fine snake." in sitegen("check", "snake", "2", input="1 2\n4 3")
    assert "snake/index.html" in page("") and "snake/12/preview.png" in page("zh/snake")
    assert page("snake/12").count("</tspan>") == 144
    assert '<li id="step-4">Write 4.' in page("snake/3/steps")
    assert "Write 4." in page("snake/lesson") and (project.output / "snake/3/step-9.svg").exists()
