"""Each method's programs, and the script that carries them to its steps pages."""

import io
import json
import re
import subprocess
from contextlib import redirect_stdout
from html import unescape

import pytest

import sitegen
from sitegen._wording.catalogue import bundled_words
from support.programs import ROOT
from support.rules import text_of
from support.stepping import compiled

NAMES = ["magic-siamese", "copperfield-diagonal", "copperfield-rings", "copperfield-shortest"]
# Python takes up to half a second for one of the largest boards.
SIZES = {
    "cpp": {"magic": [*range(1, 40, 2), 249], "copperfield": [*range(2, 101), 250]},
    "py": {"magic": [*range(1, 40, 2), 249], "copperfield": [*range(2, 26), 99, 100]},
}
COMMENT = re.compile(r"(?m)(?:^ *|  )(?://|#) (.*)")


def programs_of(project, name, language="en"):
    script = project.render(f"static/listings/{name}.{language}.js")
    programs = json.loads(script.partition("??={},")[2].removesuffix(");\n"))["LISTING"]["programs"]
    for program in programs.values():
        program["text"] = unescape(re.sub("<.*?>", "", "\n".join(program["lines"]))) + "\n"
    return programs


@pytest.mark.parametrize("suffix", SIZES)
@pytest.mark.parametrize("name", NAMES)
def test_a_program_prints_exactly_its_methods_answer(name, suffix, tmp_path):
    source, (puzzle, method) = ROOT / f"content/code/{name}.{suffix}", name.split("-")
    binary = compiled(source, tmp_path, "-O1") if suffix == "cpp" else None
    for n in SIZES[suffix][puzzle]:
        if binary:
            printed = subprocess.check_output(binary, input=f"{n}\n", text=True)
        else:
            with redirect_stdout(io.StringIO()) as output:
                exec(source.read_text("utf-8"), {"input": f"{n}\n".strip})
            printed = output.getvalue()
        assert printed == text_of(sitegen.solve(puzzle, n, method=method)), n


@pytest.mark.parametrize("name", NAMES)
def test_only_the_comments_change_with_the_language(project, name):
    english, chinese = (programs_of(project, name, language) for language in ("en", "zh"))
    for suffix in "cpp", "py":
        text, translation = english[suffix]["text"], chinese[suffix]["text"]
        assert text == project.render(f"code/{name}.{suffix}")
        assert COMMENT.sub("", text) == COMMENT.sub("", translation)
        comments = COMMENT.findall(translation)
        assert comments and not any(comment.isascii() for comment in comments)
        assert '<span class="k">for</span>' in "".join(chinese[suffix]["lines"])


def test_every_comment_of_a_program_is_in_the_catalogue():
    sources = (ROOT / "content/code").glob("*.*")
    used = {comment for source in sources for comment in COMMENT.findall(source.read_text("utf-8"))}
    messages = bundled_words("en").messages
    assert used <= {text for key, text in messages.items() if key.startswith("program.comments.")}


@pytest.mark.parametrize("name", ["magic-siamese", "copperfield-diagonal"])
def test_the_released_address_of_a_lessons_cpp_gives_the_default_methods(project, name):
    puzzle = name.partition("-")[0]
    assert project.render(f"code/{puzzle}.cpp") == project.render(f"code/{name}.cpp")


def test_a_reworded_comment_stays_a_comment(project):
    project.write("content/en/messages.toml", r'program.comments.wraps = "<b>up\nand over \\"')
    for program in programs_of(project, "magic-siamese").values():
        assert "<b>up and over" in COMMENT.findall(program["text"])
        assert program["isOurs"] and "<b>" not in "".join(program["lines"])


def test_a_copy_saved_on_windows_is_still_ours_but_a_changed_one_is_not(project):
    cpp, py = (f"content/code/magic-siamese.{suffix}" for suffix in ("cpp", "py"))
    project.write(cpp, (ROOT / cpp).read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    project.write(py, (ROOT / py).read_text().replace("x - 2", "x - 3"))
    programs = programs_of(project, "magic-siamese")
    assert programs["cpp"]["isOurs"] and not programs["py"]["isOurs"]
    assert "x - 3" in programs["py"]["text"]


def test_a_page_names_its_listing_and_its_version_but_does_not_hold_it(project):
    def named():
        page = project.render("zh/copperfield/4/rings/steps/index.html")
        assert "iostream" not in page
        return re.search(r'data-listing="(?:\.\./){5}(.*?)\?v=(\w+)"', page).groups()

    path, version = named()
    assert path == "static/listings/copperfield-rings.zh.js"
    project.write("content/code/copperfield-rings.py", "print()\n")
    assert named()[1] != version
