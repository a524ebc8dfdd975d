"""A beginner gets from home to the end of both puzzles by taking each offer of what is next."""

import pytest
from playwright.sync_api import expect

from support.pages import LAPTOP, PHONE, expect_whole_in_view, stop_the_clock

MARKED = {
    "": ["Play", "Watch", "Why", "Practise", "Check"],
    "zh/": ["试玩", "演示", "题解", "练习", "检查"],
}


def press_until_the_end(page, button):
    offer = page.locator(".next a:visible")
    for _ in range(20):
        page.locator(button).first.click()
        page.clock.fast_forward(5000)
        if offer.is_visible():
            break


def play(page):
    press_until_the_end(page, "#try .buttons button")


def watch(page):
    press_until_the_end(page, "#player button.primary:visible")


def read(page):
    page.locator("footer").scroll_into_view_if_needed()


def check(page):
    expect(page.locator(".next a")).to_have_count(0)
    page.locator("[data-answer]").first.click()


@pytest.mark.parametrize(("home", "screen"), [("", LAPTOP), ("zh/", PHONE)])
def test_each_ending_leads_to_the_next_stop(new_page, on_disk, home, screen):
    page = new_page(f"{on_disk}{home}index.html", **screen, reduced_motion="reduce")
    stop_the_clock(page)
    page.click(".next .primary")
    for puzzle in "magic", "copperfield":
        for name, finish in zip(MARKED[home], [play, watch, read, read, check], strict=True):
            expect(page.locator(".path [aria-current]")).to_have_text(name)
            assert page.url.startswith(f"{on_disk}{home}{puzzle}/")
            page.wait_for_load_state()
            finish(page)
            expect_whole_in_view(page, ".next a:visible")
            page.click(".next a:visible")
