"""A third puzzle, added to a copy of the source by the recipe in docs/architecture.md alone."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from sitegen._puzzles import PUZZLES
from support.pages import cell_on_screen, numbers_on, press
from support.programs import ROOT, node_package
from support.projects import SMALL

TOY = ROOT / "tests/toy"


def replace(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def follow_the_recipe(source):
    python, scripts = source / "sitegen/_puzzles", source / "templates/scripts/puzzles"
    shutil.copytree(TOY / "python", python / "snake")
    replace(python / "__init__.py", "PUZZLES =", "from .snake import SNAKE\nPUZZLES =")
    replace(python / "__init__.py", "COPPERFIELD]", "COPPERFIELD, SNAKE]")
    shutil.copytree(TOY / "scripts", scripts / "snake")
    replace(scripts / "index.ts", "import type", 'import {snake} from "./snake/index";import type')
    replace(scripts / "index.ts", "copperfield]", "copperfield, snake]")
    replace(scripts / "steps.ts", "interface", 'import {countAlong} from "./snake/try";interface')
    replace(scripts / "steps.ts", "  magic:", "  snake: {tryIt: countAlong, acts: {}}, magic:")
    for language in "en", "zh":
        with (source / f"content/{language}/messages.toml").open("ab") as messages:
            messages.write((TOY / "messages.toml").read_bytes())
    subprocess.run(["node", "templates/scripts/build.mjs"], cwd=source, check=True)


def type_errors(source):
    tsc = [node_package(".bin/tsc")]
    return subprocess.run(tsc, cwd=source, capture_output=True, text=True, check=False).stdout


def test_the_recipe_gives_a_whole_puzzle(new_page, project, tmp_path):
    source = tmp_path / "source"
    for folder in "sitegen", "templates", "content":
        shutil.copytree(ROOT / folder, source / folder)
    shutil.copy(ROOT / "tsconfig.json", source)
    (source / "node_modules").symlink_to(node_package("esbuild").parent)
    follow_the_recipe(source)

    def sitegen(*arguments, **options):
        command = [sys.executable, "-m", "sitegen", *arguments]
        env = {**os.environ, "PYTHONPATH": str(source)}
        return subprocess.check_output(command, cwd=project.folder, env=env, text=True, **options)

    project.write("sitegen.toml", SMALL)
    project.write("content/en/snake/lesson.md", "# Snakes\n\n![](puzzle:snake/3#step-4)")
    sitegen("build")
    assert sitegen("solve", "snake", "2") == "1 2\n4 3\n"
    assert "A fine snake." in sitegen("check", "snake", "2", input="1 2\n4 3")
    walk_the_path(new_page((project.output / "index.html").as_uri()))

    assert type_errors(source) == ""
    replace(source / "templates/scripts/puzzles/steps.ts", "tryIt: countAlong,", "")
    assert "'tryIt' is missing" in type_errors(source)


def walk_the_path(page):
    expect(page.locator("html")).to_contain_class("ready")
    page.locator("main").get_by_role("link", name="Snakes", exact=True).click()
    page.locator("main a[href*='snake/4/index.html']:visible").first.click()
    expect(page.locator("h1")).to_have_text("The 4×4 snake")

    page.locator(".path [data-stop=play]").click()
    board = page.locator("#try .board")
    for row in range(4):
        for column in range(4)[:: -1 if row % 2 else 1]:
            page.mouse.click(*cell_on_screen(board, row, column))
    expect(page.locator("#try .status")).to_contain_text("A fine snake.")

    page.locator("#try .next a").click()
    expect(page.locator("#player .status:visible")).to_contain_text("Count from 1 to 16.")
    press(page, "Next step")
    expect(page.locator("#player .status:visible")).to_contain_text("Write 1.")

    page.locator(".path [data-stop=why]").click()
    press(page, "Next step")
    assert numbers_on(page.locator(".stepped-board")) == [1, 2, 3, 5, 4]

    page.locator(".path [data-stop=check]").click()
    page.fill("#n", "2")
    for answer, verdict in ("1 2\n3 4", "That is no snake."), ("1 2\n4 3", "A fine snake."):
        page.fill("#answer", answer)
        page.locator("#check .primary").click()
        expect(page.locator("#verdict")).to_contain_text(verdict)
    press(page, "Next step")
    expect(page.locator("#player .status")).to_contain_text("Write 1.")


@pytest.mark.parametrize("name", PUZZLES)
def test_each_method_is_acted_out(modules, name):
    acts = "(name) => Object.keys(ours.STEPS_PARTS[name].acts)"
    assert set(modules("puzzles/steps").evaluate(acts, name)) == set(PUZZLES[name].methods)
