"""Outside its own folders, only the lists know a puzzle by name."""

import ast
import re

from sitegen._puzzles import PUZZLES
from support.programs import ROOT

NAME = re.compile(rf"\b({'|'.join(PUZZLES)})\b", re.IGNORECASE)


def outside_the_puzzles(folder, pattern):
    paths = (path.relative_to(ROOT) for path in (ROOT / folder).rglob(pattern))
    return {
        path.as_posix(): (ROOT / path).read_text("utf-8")
        for path in paths
        if set(PUZZLES).isdisjoint(path.parts)
    }


def test_only_the_lists_of_scripts_name_a_puzzle():
    sources = outside_the_puzzles("templates/scripts", "*.ts")
    sources |= outside_the_puzzles("templates", "*.html")
    comments = re.compile(r"(?<!:)//[^\n]*|/\*.*?\*/|\{#.*?#\}", re.DOTALL)
    naming = {path for path, text in sources.items() if NAME.search(comments.sub("", text))}
    assert {path.rpartition("/")[0] for path in naming} == {"templates/scripts/puzzles"}


def words_of_code(text):
    """Imports, names and strings. A sentence, as in a docstring or --help, may give an example."""
    for node in ast.walk(ast.parse(text)):
        for _, value in ast.iter_fields(node):
            if isinstance(value, str) and " " not in value:
                yield value


def test_one_module_names_a_puzzle():
    sources = outside_the_puzzles("sitegen", "*.py")
    naming = {path for path, text in sources.items() if any(map(NAME.search, words_of_code(text)))}
    assert naming == {"sitegen/_puzzles/__init__.py"}


def test_a_page_carries_only_the_parts_of_the_puzzles_that_it_uses():
    """Each part is known by a message that only it says."""
    parts = {
        "magic.try.wrong": {"steps"},
        "cout << k": {"steps"},
        "live.reach.how": {"document"},
        "design.opening": {"design"},
    }
    scripts = {path.stem: path.read_text("utf-8") for path in ROOT.glob("templates/static/js/*.js")}
    for sign, pages in parts.items():
        carrying = {page for page, script in scripts.items() if sign in script}
        assert carrying and carrying <= pages, sign
