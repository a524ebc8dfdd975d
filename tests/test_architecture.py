import os
import shutil
import subprocess
import sys

from support.programs import ROOT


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
