"""The editor before anything runs, and the loading of a runtime."""

import re

import pytest
from playwright.sync_api import expect

from browser.editor.programs import SIAMESE_PY
from browser.editor.using import Editor
from support.pages import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_no_wider_than_the_screen,
    assert_uncrowded,
    expect_whole_in_view,
    press,
)


@pytest.fixture
def editor(frugal):
    return frugal()


@pytest.mark.parametrize(("path", "screen"), [("zh/magic", PHONE), ("copperfield", LAPTOP)])
def test_it_opens_on_the_problem_the_starter_and_run(new_page, host, path, screen):
    host.asked.clear()
    page = new_page(f"{host.root}{path}/write/", **screen)
    expect(page.locator("#program")).to_be_in_viewport()
    expect(page.locator(".cm-line").first).to_have_text("n = int(input())")
    expect(page.locator("#language option")).to_have_text(["Python", "C++", "C"])
    expect(page.locator("#task li")).to_have_count(4)
    expect_whole_in_view(page, "#task summary", "#run", "#cost")
    expect(page.locator("#cost")).to_contain_text("7 MB")
    expect(page.locator(".primary")).to_have_count(1)
    assert_uncrowded(page)
    assert_no_wider_than_the_screen(page)
    assert_accessible(page)
    assert not any(re.search("runtimes/|worker|encodings", asked) for asked in host.asked)


def test_typing_has_indentation_colour_brackets_and_undo(editor):
    box, keyboard = editor.box, editor.page.keyboard
    box.fill("")
    keyboard.type("if a:  # why\nwhile (b):\nc\n")
    keyboard.press("Backspace")
    keyboard.type("d")
    typed = "if a:  # why\n    while (b):\n        c\n    d"
    editor.expect_program(typed)
    keyboard.press("Control+A")
    keyboard.press("Shift+Tab")
    editor.expect_program("if a:  # why\nwhile (b):\n    c\nd")
    keyboard.press("Control+Z")
    editor.expect_program(typed)
    expect(box.get_by_text("while")).to_have_css("color", "rgb(138, 47, 150)")
    box.get_by_text(")").click()
    expect(box.locator(".cm-matchingBracket")).to_have_text(["(", ")"])


def test_tab_indents_only_while_editing(editor):
    page, keyboard = editor.page, editor.page.keyboard
    editor.paste("a")
    page.locator("#run").focus()
    keyboard.press("Shift+Tab")
    expect(editor.box).to_be_focused()
    keyboard.press("Tab")
    expect(page.locator("#run")).to_be_focused()
    editor.box.click()
    keyboard.press("Tab")
    editor.expect_program("    a")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(page.locator("#run")).to_be_focused()


def test_a_phone_has_symbols_wraps_lines_and_composes_chinese(frugal):
    editor = frugal(**PHONE, has_touch=True, is_mobile=True)
    editor.paste("a")
    for key in "Indent", "[", "]", "#":
        editor.page.get_by_role("button", name=key, exact=True).tap()
    method = editor.page.context.new_cdp_session(editor.page)
    method.send("Input.imeSetComposition", {"text": "huan", "selectionStart": 4, "selectionEnd": 4})
    method.send("Input.insertText", {"text": "幻方"})
    editor.expect_program("    a[]#幻方")
    editor.paste("a + " * 50)
    assert editor.box.bounding_box()["width"] < PHONE["width"]
    assert_no_wider_than_the_screen(editor.page)
    assert_accessible(editor.page)


def test_typing_starts_the_download_unless_data_is_to_be_saved(new_page, frugal, host):
    workers = []
    editor = frugal()
    editor.page.on("worker", workers.append)
    editor.box.press_sequentially("# saving")
    expect(editor.box).to_contain_text("# saving")
    assert workers == []
    editor = Editor(new_page(f"{host.root}magic/write/"))
    with editor.page.expect_request(re.compile("runtimes/pyodide")):
        editor.box.press("#")


def test_a_failed_download_can_be_tried_again(editor, host, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(host, "failing", "python_stdlib.zip.bin")
        editor.run(SIAMESE_PY)
    expect(editor.score).to_contain_text("Python could not be loaded")
    press(editor.page, "Try again")
    expect(editor.page.get_by_role("progressbar")).to_be_visible()
    editor.wait()
    expect(editor.score).to_contain_text("20 of 20")


def test_from_a_disk_or_without_scripts_it_says_what_to_do(new_page, editor_site):
    address = (editor_site / "magic/write/index.html").as_uri()
    page = new_page(address)
    expect(page.get_by_text("python3 -m http.server")).to_be_visible()
    expect(page.locator("#run")).to_be_disabled()
    page = new_page(address, java_script_enabled=False)
    assert "sitegen judge magic" in page.inner_text("main")
    expect(page.locator("#program")).to_be_hidden()


def test_a_site_without_run_has_none_of_the_editors_scripts(small_site):
    scripts = [path.name for path in (small_site / "static").rglob("*")]
    assert "check.js" in scripts
    assert not any(re.search("write|encodings", name) for name in scripts)
