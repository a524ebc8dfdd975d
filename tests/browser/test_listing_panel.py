"""The program panel, as a reader uses it."""

import shutil

import pytest
from playwright.sync_api import expect

from support.pages import (
    assert_accessible,
    assert_no_wider_than_the_screen,
    copied,
    expect_whole_in_view,
    press,
    switch_language,
)
from support.programs import ROOT
from support.rules import sweep
from support.stepping import python_run

MAGIC = "magic/5/steps/index.html"


def test_the_wrap_around_is_worked_out_beside_the_board(new_page, root):
    page = new_page(root + MAGIC)
    expect(page.locator(".variables")).to_have_text("n = 5")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    working = page.locator(".runs", has_text="(x-2+n)%n+1").locator(".working")
    expect(working).to_have_text("(1-2+5)%5+1 → 4%5+1 → 5")
    expect(page.locator(".picker")).to_be_hidden()
    expect(working).to_be_in_viewport(ratio=0.99)
    expect_whole_in_view(page, ".board")
    assert page.locator("script[src]").count() == 4
    press(page, "Full screen")
    expect_whole_in_view(page, ".board", ".runs")


def test_any_picture_can_be_followed_through_the_largest_board(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/100/steps/index.html#step-3")
    k, *removed = sweep(100)[2]
    field, test = page.get_by_label("Picture", exact=True), page.locator(".runs", has_text="if (d")
    expect(page.locator(".output pre")).to_have_text(" ".join(map(str, [k, *removed])))
    assert int(field.input_value()) in removed
    expect(page.locator(".board")).to_contain_text(field.input_value())
    expect(test).to_contain_text("→ true")
    press(page, "The next picture")
    expect(test).to_contain_text("→ false")
    for typed, taken in ("99999", "10000"), ("", "10000"), ("-4", "1"), ("7.2", "7"):
        field.fill(typed)
        field.blur()
        expect(field).to_have_value(taken)
    assert page.url.endswith("#step-3")


def test_the_language_is_remembered_and_what_is_taken_away_runs(new_page, on_loopback, tmp_path):
    page = new_page(on_loopback + MAGIC)
    press(page, "Python")
    page.goto(f"{on_loopback}zh/copperfield/4/steps/index.html#step-2")
    with page.expect_download() as download:
        page.locator(".program").get_by_role("button", name="下载").click()
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert saved.name == "copperfield-diagonal.py" and "下一个奇数" in saved.read_text("utf-8")
    assert python_run(saved, 4)[-1]["output"].startswith("4 12 15 16\n5 8 11 14\n")
    assert copied(page.locator(".program .copy")) == saved.read_text("utf-8")


@pytest.mark.parametrize(("width", "height"), [(375, 667), (667, 375)])
def test_on_a_phone_it_starts_folded_and_opens_under_the_buttons(new_page, on_disk, width, height):
    page = new_page(f"{on_disk}copperfield/6/rings/steps/index.html#step-3", width, height)
    expect(page.locator(".fold")).to_have_attribute("aria-expanded", "false")
    assert page.locator("script[src]").count() == 3
    press(page, "Code")
    page.reload()
    expect(page.locator(".runs").first).to_be_visible()
    expect_whole_in_view(page, ".board", ".controls")
    assert_no_wider_than_the_screen(page)


def test_an_embed_has_it_only_when_asked(new_page, on_disk):
    page = new_page(f"{on_disk}{MAGIC}?embed#step-2", 760, 560)
    expect(page.locator(".counter")).to_have_text("Step 2 of 25")
    assert (page.locator(".program").count(), page.locator("script[src]").count()) == (0, 3)
    page.goto(f"{on_disk}{MAGIC}?embed&code#step-2")
    expect(page.locator(".runs")).to_have_count(7)
    expect_whole_in_view(page, ".board", ".runs")


def test_the_player_needs_neither_the_listing_nor_storage(new_page, on_loopback):
    page = new_page()
    page.add_init_script("Object.defineProperty(self, 'localStorage', { get() { throw 0 } })")
    page.route("**/listings/*", lambda route: route.abort())
    page.goto(on_loopback + MAGIC)
    expect(page.locator(".program")).to_contain_text("did not load")
    press(page, "Code")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_have_text("Step 1 of 25")


def test_a_hosts_own_program_is_shown_without_marks(new_page, project):
    shutil.copy(
        ROOT / "content/code/magic.cpp", project.write("content/code/magic-siamese.cpp", "")
    )
    project.build()
    page = new_page(f"{project.output.as_uri()}/{MAGIC}#step-2")
    expect(page.locator(".program")).to_contain_text("scanf")
    expect(page.locator(".program")).to_contain_text("no lines are marked")
    expect(page.locator(".runs, .variables")).to_have_count(0)
    press(page, "Python")
    expect(page.locator(".runs")).to_have_count(7)


def test_marked_lines_are_legible_in_the_dark(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/4/steps/index.html#step-2", color_scheme="dark")
    expect(page.locator(".picker")).to_be_visible()
    assert_accessible(page)


def test_on_a_phone_the_open_program_can_be_stepped_shared_and_translated(new_page, on_disk):
    page = new_page(f"{on_disk}zh/{MAGIC}?code#step-2", 375, 667)
    switch_language(page)
    page.locator(".runs").last.evaluate("line => line.scrollIntoView({block: 'center'})")
    expect_whole_in_view(page, ".controls")
    page.locator("#share summary").click()
    with_code = page.locator("#share-iframe-code")
    expect(with_code).to_be_visible()
    page.wait_for_function("document.querySelector('#share-iframe').value")
    assert "?embed&amp;code#step-2" in with_code.input_value()
    assert "?embed#step-2" in page.input_value("#share-iframe")
    press(page, "Code")
    expect(with_code).to_be_hidden()
