"""The pages of exercises, on a screen and on paper."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import assert_no_wider_than_the_screen, switch_language
from support.paper import printed


def test_an_answer_is_hidden_until_asked_for_without_scripts_too(new_page, on_disk):
    page = new_page(f"{on_disk}magic/exercises/index.html", 375, 667, java_script_enabled=False)
    results = page.locator(".result:visible")
    expect(results).to_have_count(0)
    page.locator(".exercise summary").first.click()
    expect(results).to_have_text(["Row 4, column 2."])
    assert_no_wider_than_the_screen(page)


def test_a_change_of_language_keeps_the_exercise(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/exercises/index.html#stranded", 375, 667)
    switch_language(page)
    expect(page).to_have_url(re.compile("/zh/.*#stranded$"))
    expect(page.locator("#stranded")).to_be_in_viewport()


@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_each_answer_links_to_a_player_that_shows_it(new_page, on_disk, puzzle):
    page = new_page(f"{on_disk}{puzzle}/exercises/index.html")
    answers = page.locator(".exercise details").evaluate_all(
        """(all) => all.map((answer) => [
            answer.querySelector("a").href,
            [...answer.querySelectorAll("tspan")].map((number) => number.textContent),
        ])"""
    )
    assert len(answers) == 8
    for address, numbers in answers:
        page.goto(address)
        step = re.search(r"step.(\d+)$", address)[1]
        expect(page.get_by_role("slider", name="Step")).to_have_value(step)
        played = page.locator("#player .board .numbers text").all_text_contents()
        # One answer is watched from the empty board.
        assert set(numbers) <= set(played) or (step, played) == ("0", [])


@pytest.mark.parametrize("folder", ["magic", "copperfield", "zh/magic", "zh/copperfield"])
def test_on_paper_it_is_a_worksheet_and_then_a_key(new_page, on_disk, folder):
    page = new_page(f"{on_disk}{folder}/exercises/index.html", java_script_enabled=False)
    page.locator(".exercise summary").first.click()  # an open answer must not reach the worksheet

    def beginnings(selector):
        return ["".join(text.split())[:18] for text in page.locator(selector).all_text_contents()]

    page.evaluate("document.documentElement.classList.add('js')")
    assert len(printed(page)) == 4
    sheets = [sheet.replace(" ", "") for sheet in printed(page, "Letter")]
    assert not any(button in "".join(sheets[:2]) for button in beginnings(".game a, #print"))
    assert len(sheets) == 4 and sheets[2].startswith(*beginnings(".key h2"))
    worksheet, key = "".join(sheets[:2]), "".join(sheets[2:])
    for title, answer in zip(beginnings(".exercise h2"), beginnings(".key .result"), strict=True):
        assert title in worksheet and title in key
        assert answer in key and answer not in worksheet
