"""Playing on the design page."""

from support.pages import (
    press,
)

SAMPLE = "3.1.3.7.9_5.2.4.6.8"


def picture(page, number):
    return page.locator(f'[data-picture="{number}"]')


def pictures(page, selector):
    found = page.locator(f".pictures {selector}")
    return set(found.evaluate_all("all => all.map(each => Number(each.dataset.picture))"))


def marked(page):
    return pictures(page, "[aria-selected=true]")


def places(page):
    return pictures(page, "[aria-label*='may be']")


def open_options(page):
    page.locator(".options").evaluate("(options) => { options.open = true }")


def play_turn(page, moves, *removed):
    page.fill("#moves", str(moves))
    page.press("#moves", "Enter")
    for number in removed:
        picture(page, number).click()
    press(page, "End the turn")


def plan_of(page):
    return [list(map(int, line.split())) for line in page.text_content("#plan").splitlines()]
