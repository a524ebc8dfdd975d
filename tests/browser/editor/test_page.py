"""The editor before anything runs, and the loading of a runtime."""

import pytest
from playwright.sync_api import expect

from browser.editor.programs import SIAMESE_CPP, SIAMESE_PY
from browser.editor.using import Editor
from support.judging import ours
from support.pages import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_no_wider_than_the_screen,
    assert_uncrowded,
    expect_whole_in_view,
    press,
    switch_language,
)

OWN = "n = int(input())  # 我的程序\n"


@pytest.fixture
def editor(new_page, host):
    return Editor(new_page(f"{host.root}magic/write/"))


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("path", ["zh/magic", "copperfield"])
def test_it_opens_on_the_problem_the_starter_and_run(new_page, host, path, screen):
    host.asked.clear()
    page = new_page(f"{host.root}{path}/write/", **screen)
    expect(page.locator("#program")).to_be_in_viewport()
    assert page.input_value("#program").startswith("n = int(input())")
    expect_whole_in_view(page, "#task", "#run", "#cost")
    expect(page.locator("#cost")).to_contain_text("7 MB")
    expect(page.locator(".primary")).to_have_count(1)
    assert_uncrowded(page)
    assert_no_wider_than_the_screen(page)
    assert_accessible(page)
    assert not any("runtimes/" in asked or "worker" in asked for asked in host.asked)


def test_each_languages_program_survives_and_stays_out_of_the_address(editor, host):
    page = editor.page
    editor.box.fill(OWN)
    editor.enter(SIAMESE_CPP)
    page.reload()
    expect(editor.box).to_have_value(SIAMESE_CPP.text)
    editor.language.select_option("python")
    assert page.url == f"{host.root}magic/write/"
    switch_language(page)
    expect(page.locator("#program")).to_have_value(OWN)
    page.goto(f"{host.root}copperfield/write/")
    expect(editor.box).to_have_value(ours("copperfield-starter.py").text)


def test_the_tab_keeps_the_program_where_the_device_will_not(editor):
    editor.page.add_init_script("Object.defineProperty(self, 'localStorage', {value: null})")
    editor.page.reload()
    editor.box.fill(OWN)
    editor.page.reload()
    expect(editor.box).to_have_value(OWN)


def test_a_linked_program_opens_and_the_learners_own_can_be_put_back(editor, host):
    page = editor.page
    editor.box.fill(OWN)
    for _ in range(2):
        page.goto(f"{host.root}magic/write/#from=magic-siamese.py")
        expect(editor.box).to_have_value(SIAMESE_PY.text)
        expect(page).to_have_url(f"{host.root}magic/write/")
    editor.box.fill("edited")
    page.goto(f"{host.root}magic/write/#from=magic.py")
    for expected in "edited", OWN, "edited":
        press(page, "Put back my program")
        expect(editor.box).to_have_value(expected)
    page.goto(f"{host.root}magic/write/#from=nothing.py")
    expect(page.get_by_role("alert")).to_contain_text("cannot open")
    expect(editor.box).to_have_value("edited")
    expect(editor.score).to_be_empty()


def test_a_program_pasted_under_the_wrong_language_goes_along(editor):
    editor.box.fill(SIAMESE_CPP.text)
    editor.language.select_option("cpp")
    expect(editor.box).to_have_value(SIAMESE_CPP.text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_file_opens_as_it_was_saved(editor, encoding):
    text = "// 神奇的幻方\nint main() {}\n"
    saved = text.replace("\n", "\r\n").encode(encoding)
    editor.page.set_input_files("#file", {"name": "A.CPP", "mimeType": "", "buffer": saved})
    expect(editor.box).to_have_value(text)
    expect(editor.language).to_have_value("cpp")


def test_a_file_can_be_dropped_unless_it_is_no_program(editor):
    drop = """([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    editor.page.evaluate(drop, ["a.py", OWN])
    expect(editor.box).to_have_value(OWN)
    editor.page.evaluate(drop, ["a.exe", "MZ\0\0"])
    expect(editor.page.get_by_role("alert")).to_contain_text("not source code")
    expect(editor.box).to_have_value(OWN)


def test_indentation_follows_the_blocks_and_traps_no_keyboard(editor):
    box, keyboard = editor.box, editor.page.keyboard
    box.fill("")
    keyboard.type("if a:  # why\nwhile b:\nc\n")
    keyboard.press("Backspace")
    keyboard.type("d")
    expect(box).to_have_value("if a:  # why\n    while b:\n        c\n    d")
    keyboard.press("Control+A")
    keyboard.press("Shift+Tab")
    expect(box).to_have_value("if a:  # why\nwhile b:\n    c\nd")
    keyboard.press("Control+Z")
    expect(box).to_have_value("if a:  # why\n    while b:\n        c\n    d")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(editor.page.locator("#run")).to_be_focused()


def test_a_phone_indents_by_button_and_composes_chinese_undisturbed(new_page, host):
    editor = Editor(new_page(f"{host.root}magic/write/", **PHONE, has_touch=True, is_mobile=True))
    editor.box.fill("# ")
    editor.page.get_by_role("button", name="Indent", exact=True).tap()
    method = editor.page.context.new_cdp_session(editor.page)
    method.send("Input.imeSetComposition", {"text": "huan", "selectionStart": 4, "selectionEnd": 4})
    method.send("Input.insertText", {"text": "幻方"})
    expect(editor.box).to_have_value("    # 幻方")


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
