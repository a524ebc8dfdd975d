"""A learner's programs are never lost, and come in from files as they were saved."""

import json

import pytest
from playwright.sync_api import expect

from browser.editor.using import Editor
from support.judging import ours
from support.pages import press, switch_language
from support.programs import ROOT

OWN = "n = int(input())  # 我的程序\n"
OTHER = "import sys\nprint(sys.argv)\n"
CPP = "#include <iostream>\nint main() {}\n"
C = "#include <stdio.h>\nvoid main(void) { puts(0); }\n"
FILL_STORAGE = """for (let size = 2 ** 22, key = 0; size; ) {
  try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
}"""
TURN_OFF_STORAGE = "Object.defineProperty(self, 'localStorage', { get() { throw new Error() } })"


@pytest.fixture
def editor(frugal):
    return frugal()


def another_tab(editor):
    page = editor.page.context.new_page()
    page.goto(editor.page.url)
    return Editor(page)


def expect_put_back(editor, *programs):
    for program in programs:
        press(editor.page, "Put back my program")
        editor.expect_program(program)


def test_each_languages_program_survives_and_stays_out_of_the_address(editor, host):
    page = editor.page
    editor.paste(OWN)
    editor.language.select_option("cpp")
    editor.paste(CPP)
    page.reload()
    editor.expect_program(CPP)
    editor.language.select_option("python")
    expect(page).to_have_url(f"{host.root}magic/write/")
    switch_language(page)
    expect(page.locator("#program")).to_contain_text("我的程序")
    page.goto(f"{host.root}copperfield/write/")
    editor.expect_program(ours("copperfield-starter.py").text)


def test_two_tabs_keep_their_own_programs_and_both_outlive_them(editor):
    editor.paste(OWN)
    second = another_tab(editor)
    second.expect_program(OWN)
    second.box.press("Control+End")
    second.box.press("a")
    expect(second.page.locator("#put-back")).to_be_visible()
    second.paste(OTHER)
    editor.expect_program(OWN)
    editor.box.press("Control+End")
    editor.box.press("b")
    third = another_tab(editor)
    editor.page.close()
    second.page.close()
    third.expect_program(f"{OWN}b")
    expect_put_back(third, OTHER, f"{OWN}a", f"{OWN}b")


def test_back_to_a_cached_page_shows_the_program_as_it_was_edited_since(editor):
    editor.paste(OWN)
    another_tab(editor).paste(OTHER)
    expect(editor.page.locator("#put-back")).to_be_visible()
    editor.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect_put_back(editor, OWN, OTHER)


@pytest.mark.parametrize(
    ("first", "own", "second", "pasted"),
    [("python", OWN, "cpp", CPP), ("cpp", CPP, "python", OWN), ("cpp", CPP, "c", C)],
    ids=["cpp-over-python", "python-over-cpp", "c-over-cpp"],
)
def test_a_program_pasted_under_the_wrong_language_goes_along_and_leaves_the_old_one(
    editor, first, own, second, pasted
):
    editor.language.select_option(first)
    editor.paste(own)
    editor.paste(pasted)
    for _ in range(2):
        editor.language.select_option(second)
        editor.expect_program(pasted)
    editor.page.reload()
    editor.language.select_option(first)
    editor.expect_program(own)
    expect(editor.page.locator("#put-back")).to_be_hidden()


@pytest.mark.parametrize("trouble", [FILL_STORAGE, TURN_OFF_STORAGE], ids=["full", "off"])
def test_where_the_device_keeps_nothing_the_page_says_so_and_offers_a_download(editor, trouble):
    page = editor.page
    page.on("dialog", lambda leaving: leaving.accept())
    page.add_init_script(trouble)
    page.reload()
    expect(page.get_by_role("alert")).to_have_count(0)
    editor.paste(OWN)
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    page.reload()
    editor.expect_program(OWN)
    with page.expect_download() as download:
        press(page.get_by_role("alert"), "Download my program")
    assert download.value.suggested_filename == "magic.py"
    assert download.value.path().read_text() == OWN
    if trouble == FILL_STORAGE:
        page.evaluate("localStorage.clear()")
        editor.box.press("#")
        expect(page.get_by_role("alert")).to_have_count(0)


def test_any_number_are_set_aside_until_the_learner_deletes_them(editor):
    programs = [f"print('program {number}')" for number in range(13)]
    for program in programs:
        editor.paste(program)
    editor.page.reload()
    expect_put_back(editor, *programs[-2::-1])
    editor.page.on("dialog", lambda question: question.accept())
    editor.page.locator("#more summary").click()
    press(editor.page, "Delete the programs set aside")
    editor.page.reload()
    editor.expect_program(programs[0])
    expect(editor.page.locator("#put-back")).to_be_hidden()


def test_a_linked_program_opens_and_the_learners_own_can_be_put_back(editor, host):
    page = editor.page
    editor.paste(OWN)
    for _ in range(2):
        page.goto(f"{host.root}magic/write/#from=magic-siamese.py")
        editor.expect_program(ours("magic-siamese.py").text)
        expect(page).to_have_url(f"{host.root}magic/write/")
    editor.box.press("Control+End")
    editor.box.press("#")
    edited = ours("magic-siamese.py").text + "#"
    page.goto(f"{host.root}magic/write/#from=magic.py")
    expect_put_back(editor, edited, OWN, edited)
    page.goto(f"{host.root}magic/write/#from=nothing.py")
    expect(page.get_by_role("alert")).to_contain_text("cannot open")
    editor.expect_program(edited)


def test_what_release_1_2_stored_opens_whole(editor):
    stored = json.loads((ROOT / "tests/fixtures/1.2/programs.json").read_text())
    editor.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    editor.page.reload()
    expect(editor.language).to_have_value("cpp")
    editor.expect_program("int main() {}  // 幻方\n")
    editor.language.select_option("python")
    editor.expect_program("print('third')\n")
    expect_put_back(editor, "print('second')\n", "print('first')\n", "print('third')\n")


def test_a_file_opens_as_it_was_saved(editor):
    for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk":
        for comment in "神奇的幻方", "行", "联通":
            text = f"// {comment} {encoding}\nint main() {{}}\n"
            mark = "\ufeff" if encoding == "utf-16-be" else ""
            saved = (mark + text).replace("\n", "\r\n").encode(encoding)
            editor.page.set_input_files("#file", {"name": "A.CPP", "mimeType": "", "buffer": saved})
            editor.expect_program(text)
    expect(editor.language).to_have_value("cpp")


def test_a_file_can_be_dropped_on_the_box_unless_it_is_no_program(editor):
    drop = """(box, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    editor.box.evaluate(drop, ["a.c", C])
    editor.expect_program(C)
    expect(editor.language).to_have_value("c")
    editor.box.evaluate(drop, ["a.exe", "MZ\0\0"])
    expect(editor.page.get_by_role("alert")).to_contain_text("not source code")
    editor.expect_program(C)
