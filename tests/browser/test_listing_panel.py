"""The program panel, as a reader uses it."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_no_wider_than_the_screen,
    assert_uncrowded,
    copied,
    expect_url_to_end,
    expect_whole_in_view,
    press,
)
from support.programs import ROOT, node_package
from support.rules import sweep
from support.stepping import python_run
from support.visiting import HOST, answer_from

MAGIC = "magic/5/steps/index.html"


def test_the_wrap_around_is_worked_out_beside_the_board(new_page, on_disk):
    page = new_page(on_disk + MAGIC)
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
    field.press("ArrowUp")
    expect(test).to_contain_text("→ false")
    for typed, taken in ("99999", "10000"), ("", "10000"), ("-4", "1"), ("7.2", "7"):
        field.fill(typed)
        field.blur()
        expect(field).to_have_value(taken)
    page.locator(".overview").click(position={"x": 1, "y": 1})
    expect(field).to_have_value("1")
    field.fill("7777")
    for _ in "typed", "reloaded":
        expect(page.locator(".overview .tip")).to_contain_text("row 78, column 77")
        expect(field).to_have_value("7777")
        page.reload()
    expect_url_to_end(page, "#step-3")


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
def test_on_a_phone_it_starts_folded_and_opens_on_one_screen(new_page, on_disk, width, height):
    page = new_page(f"{on_disk}copperfield/6/rings/steps/index.html#step-3", width, height)
    expect(page.locator(".fold")).to_have_attribute("aria-expanded", "false")
    assert page.locator("script[src]").count() == 3
    press(page, "Code")
    for _ in "opened", "reloaded":
        expect_whole_in_view(
            page, ".board", ".controls", ".caption", ".panel > input", ".variables"
        )
        expect_whole_in_view(page, ".runs:has-text('if (due')")
        page.reload()
    expect(page.locator(".variables")).to_be_visible()
    assert_uncrowded(page)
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
    ours = (ROOT / "content/code/magic-siamese.cpp").read_text("utf-8")
    project.write("content/code/magic-siamese.cpp", ours + "// mine\n")
    project.build()
    page = new_page(f"{project.output.as_uri()}/{MAGIC}#step-2")
    expect(page.locator(".program")).to_contain_text("// mine")
    expect(page.locator(".program")).to_contain_text("no lines are marked")
    expect(page.locator(".runs, .variables")).to_have_count(0)
    press(page, "Python")
    expect(page.locator(".runs")).to_have_count(7)


def test_marked_lines_are_legible_in_the_dark(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/4/steps/index.html#step-2", color_scheme="dark")
    expect(page.locator(".picker")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("flags", ["", "embed&"])
def test_an_address_names_the_language_whatever_the_device_remembers(new_page, on_disk, flags):
    page = new_page(on_disk + MAGIC, **PHONE)
    for word, line, other in ("python", "for k in", "C++"), ("cpp", "for (int k", "Python"):
        page.goto(f"{on_disk}{MAGIC}?code")
        press(page, other)
        page.goto(f"{on_disk}{MAGIC}?{flags}code={word}#step-2")
        expect(page.locator(".runs").first).to_contain_text(line)
        expect_whole_in_view(page, ".board", ".controls", ".runs")
        way_on = page.locator("a.back" if flags else "[rel=next]")
        expect(way_on).to_have_js_property("search", f"?code={word}")


def test_on_a_laptop_every_marked_line_is_in_the_window(new_page, on_disk):
    page = new_page(f"{on_disk}magic/9/steps/index.html", **LAPTOP)
    for language in "C++", "Python":
        press(page, language)
        for step in 0, 1, 2, 10, 80:
            page.get_by_role("slider").fill(str(step))
            expect_whole_in_view(page, ".board", ".runs")
    page.goto(f"{on_disk}{MAGIC}#step-25")
    expect_whole_in_view(page, ".output pre")
    assert page.locator(".output pre").evaluate("pre => pre.scrollHeight == pre.clientHeight")


def test_the_share_panel_carries_the_program_that_the_reader_chose(new_page, on_loopback):
    steps = f"{on_loopback}magic/5/steps/"
    page = new_page(f"{steps}#step-2")
    page.click("#share summary")
    link, with_code = page.locator("#share-link"), page.locator("#share-iframe-code")
    expect(with_code).to_have_value(re.compile(r"\?embed&amp;code=cpp#step-2"))
    expect(link).to_have_value(f"{steps}#step-2")
    press(page, "Python")
    expect(link).to_have_value(f"{steps}?code=python#step-2")
    assert page.input_value("#share-markdown").endswith(f"({steps}?code=python#step-2)")
    assert "?embed&amp;code=python#step-2" in with_code.input_value()
    assert "?embed#step-2" in page.input_value("#share-iframe")
    press(page, "Code")
    expect(with_code).to_be_hidden()
    expect(link).to_have_value(f"{steps}#step-2")


def test_the_program_opens_in_the_editor_only_where_its_language_runs(new_page, project):
    project.configure('run = ["python"]')
    (project.folder / "node_modules").symlink_to(node_package("pyodide").parent)
    page = new_page(**LAPTOP)
    answer_from(project, page)
    page.goto(f"{HOST}zh/copperfield/4/steps/#step-5")
    link = page.get_by_role("link", name="在编辑器中打开")
    expect(page.locator(".tabs [aria-pressed=true]")).to_have_text("C++")
    expect(link).to_be_hidden()
    press(page, "Python")
    assert_uncrowded(page)
    page.set_viewport_size(PHONE)
    assert_uncrowded(page)
    link.click()
    program = page.get_by_role("textbox").first
    expect(program).to_contain_text("edge = turns")
