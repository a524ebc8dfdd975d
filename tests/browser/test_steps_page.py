"""A steps page's first screen, and its place on the path."""

import pytest
from playwright.sync_api import expect

from support.pages import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_no_wider_than_the_screen,
    assert_uncrowded,
    expect_url_to_end,
    expect_whole_in_view,
    press,
)
from support.playing import open_menu, set_speed

# Each has the longest sentences or the largest board of its kind.
SOLUTIONS = ["magic/9", "magic/39", "copperfield/10/shortest", "copperfield/100/rings"]
BELOW_THE_WINDOW = """(selectors) => selectors.filter((selector) => {
  const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
  return top < 0 || bottom > innerHeight || top === bottom;
})"""


@pytest.mark.parametrize(("home", "screen"), [("", PHONE), ("zh/", PHONE), ("", LAPTOP)])
def test_the_first_screen(new_page, on_disk, home, screen):
    page = new_page(**screen)
    for solution in SOLUTIONS:
        for fragment in "", "#step-1", "#step-9999":
            page.goto(f"{on_disk}{home}{solution}/steps/index.html{fragment}")
            whole = ".overview" if page.locator(".overview").is_visible() else ".board"
            parts = [".brand", "h1", whole, ".board", ".caption", ".controls"]
            parts += ["#player .next a"] if fragment == "#step-9999" else []
            assert page.evaluate(BELOW_THE_WINDOW, parts) == [], page.url
            assert page.locator(whole).bounding_box()["width"] >= 280, page.url
            assert page.locator(".primary:visible").count() == 1
            assert_uncrowded(page)
        assert_no_wider_than_the_screen(page)


@pytest.mark.parametrize("solution", ["magic/5", "copperfield/100/shortest"])
def test_on_its_side_a_phone_shows_the_board_the_buttons_and_the_sentence(
    new_page, on_disk, solution
):
    page = new_page(f"{on_disk}{solution}/steps/index.html", 667, 375)
    expect_whole_in_view(page, ".board", ".controls", ".caption")


def test_the_last_step_offers_the_lesson_and_no_button_moves(new_page, on_disk):
    page = new_page(f"{on_disk}magic/3/steps/index.html#step-8", **PHONE)
    forward, offer = page.get_by_role("button", name="Next step"), page.locator("#player .next a")
    expect(offer).to_be_hidden()
    before = forward.bounding_box()
    forward.click(click_count=3)
    expect_url_to_end(page, "#step-9")
    assert forward.bounding_box() == before
    offer.click()
    expect(page).to_have_url(f"{on_disk}magic/lesson/index.html")


def test_without_scripts_the_list_ends_with_the_next_stop(new_page, on_disk):
    page = new_page(f"{on_disk}magic/3/steps/index.html", java_script_enabled=False)
    expect(page.locator("[rel=next]")).to_be_in_viewport()
    page.locator("#steps > :last-child a").click()
    expect(page).to_have_url(f"{on_disk}magic/lesson/index.html")


def test_play_and_watch_switch_in_place_and_back_returns(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/4/rings/steps/index.html#step-2", **PHONE)
    page.evaluate("self.isSamePage = true")
    set_speed(page, 4)
    here = page.locator(".path [aria-current]")
    page.click(".path [data-stop=play]")
    expect(here).to_have_text("Play")
    expect_whole_in_view(page, "h1", "#try .board")
    expect(page.locator("[rel=next]")).to_have_js_property("hash", "#try")
    assert page.locator("#modes, #share:visible, .show-all:visible").count() == 0
    page.click(".path [data-stop=watch]")
    expect(here).to_have_text("Watch")
    expect_url_to_end(page, "#step-2")
    page.go_back()
    expect(here).to_have_text("Play")
    assert page.evaluate("self.isSamePage")
    page.reload()
    expect(page.locator(".more select")).to_have_value("4")
    expect_whole_in_view(page, ".brand", "#try .board")


def test_the_menu_and_the_lens_are_accessible(new_page, on_disk):
    page = new_page(f"{on_disk}magic/39/steps/index.html#step-3", **PHONE)
    press(page, "Code")
    open_menu(page)
    expect_whole_in_view(page, ".more > div")
    assert_accessible(page)
