"""A change of language keeps the passage, and all that the reader has set."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import PHONE, switch_language


@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_a_lesson_stays_at_its_paragraph(new_page, on_disk, puzzle):
    page = new_page(f"{on_disk}zh/{puzzle}/lesson/index.html", **PHONE)
    page.evaluate("for (const fold of document.querySelectorAll('.prose details')) fold.open = 1")
    paragraphs = page.locator(".prose p:not(.live *, figure *)")
    for fifth, where in enumerate(["start", "center", "center", "start"], start=1):
        paragraph = paragraphs.nth(paragraphs.count() * fifth // 5)
        paragraph.evaluate("(node, block) => node.scrollIntoView({ block })", where)
        switch_language(page)
        expect(paragraph).to_be_in_viewport()


@pytest.mark.parametrize("folder", ["copperfield", "copperfield/20", "magic/39"])
def test_another_long_page_stays_at_its_section(new_page, on_disk, folder):
    page = new_page(f"{on_disk}{folder}/index.html", 375, 400)
    second = page.locator("main h2").nth(1)
    second.evaluate("heading => heading.scrollIntoView()")
    switch_language(page)
    expect(page.locator("html")).to_have_attribute("lang", re.compile("zh"))
    expect(second).to_be_in_viewport()


def test_a_headings_anchor_becomes_the_other_languages_even_in_a_new_tab(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/lesson/index.html#no-plan-is-shorter")
    other = new_page(page.locator("header a[hreflang]").evaluate("link => link.href"))
    expect(other.locator("#轮数不可能更少")).to_be_in_viewport()
    assert other.evaluate("decodeURIComponent(location.hash)") == "#轮数不可能更少"


def test_a_found_number_and_an_open_fold_survive_it_and_a_reload(new_page, root):
    page = new_page(f"{root}copperfield/6/index.html", **PHONE)
    page.click(".problem summary")
    page.get_by_label("Find a number").fill("17")
    for change in switch_language, type(page).reload:
        change(page)
        expect(page.locator(".problem dl")).to_be_visible()
        expect(page.locator(".found")).to_contain_text("17 号图片在第 3 行第 5 列")


def test_the_link_to_the_other_language_covers_no_word(new_page, on_disk):
    page = new_page(f"{on_disk}magic/lesson/index.html", **PHONE)
    heading = page.locator("main h2").nth(2)
    page.evaluate("id => { location.hash = id }", heading.get_attribute("id"))
    bar = page.locator("header").bounding_box()
    assert (bar["x"], bar["y"], bar["width"]) == (0, 0, PHONE["width"])
    assert bar["height"] <= heading.bounding_box()["y"] < 100
