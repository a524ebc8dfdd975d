import re

import pytest
from playwright.sync_api import expect

import sitegen
from support.rules import closed_form


def shown(page, within="#player"):
    return list(map(int, page.locator(f"{within} .board .numbers text").all_text_contents()))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap(page, row, column):
    """Click a cell of the exercise's board, counting from 1."""
    x, y = page.locator("#try .board svg").evaluate(
        "(svg, [x, y]) => { const p = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());"
        " return [p.x, p.y]; }",
        [column * 10 - 5, row * 10 - 5],
    )
    page.mouse.click(x, y)


def test_the_controls_and_keys_step_and_the_address_follows(new_page, root):
    page = new_page(f"{root}magic/5/steps/index.html")
    slider, entries = page.get_by_role("slider", name="Step"), page.evaluate("history.length")
    for _ in range(6):
        page.keyboard.press("ArrowRight")
    assert sorted(shown(page)) == [1, 2, 3, 4, 5, 6, 7] and slider.input_value() == "7"
    expect(page).to_have_url(re.compile("#step-7$"))
    page.keyboard.press("ArrowLeft")
    expect(page.locator("[aria-live] .caption")).to_contain_text("right of 5 is taken")
    expect(page.locator(".rules [aria-current=true]")).to_contain_text("Elsewhere")
    for name, step in ("Next step", 7), ("Previous step", 6), ("First step", 1), ("Last step", 25):
        press(page, name)
        assert slider.input_value() == str(step)
    assert shown(page) == [number for row in closed_form(5) for number in row]
    assert page.locator(".board .labels text").all_text_contents().count("65") == 12
    slider.fill("20")
    slider.press("ArrowRight")
    assert len(shown(page)) == 21
    page.get_by_label("Speed").select_option("16")
    press(page, "Play")
    expect(page).to_have_url(re.compile("#step-25$"))
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert page.evaluate("history.length") == entries


def test_a_link_opens_on_its_step_and_a_change_of_language_keeps_it(new_page, root):
    page = new_page(f"{root}magic/39/steps/index.html#step-700", width=375, height=667)
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    assert max(shown(page)) == 700
    page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="中文").click()
    expect(page.locator(".counter")).to_have_text("第 701 步，共 1521 步")
    for asked, step in (9999, 1521), (0, 1), (-4, 1):
        page.evaluate(f"location.hash = '#step-{asked}'")
        expect(page).to_have_url(re.compile(f"zh/.*#step-{step}$"))


def test_the_lens_follows_the_action_and_can_be_moved_to_any_number(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/100/steps/index.html#step-60", width=375)
    assert set(shown(page)) & set(sitegen.solve("copperfield", 100)[59][1:])
    press(page, "First step")
    overview = page.locator(".overview")
    side = overview.bounding_box()["width"]
    overview.click(position={"x": side - 1, "y": side - 1})
    assert shown(page)[-1] == 10_000 and len(shown(page)) == 81
    assert page.locator(".board .numbers text").first.bounding_box()["height"] >= 11
    press(page, "Move the lens up")
    assert shown(page)[-1] == 9600
    page.keyboard.press("ArrowLeft")
    assert shown(page)[-1] == 9596
    page.get_by_label("Follow the action").check()
    assert 9600 not in shown(page)


def test_filling_the_square(new_page, on_disk):
    page = new_page(f"{on_disk}magic/3/steps/index.html#try")
    status = page.locator("#try .status")
    tap(page, 1, 2)
    tap(page, 2, 2)
    expect(status).to_contain_text("Not there. Rule 1")
    assert shown(page, "#try") == [1]
    for key in "ArrowDown", "ArrowRight", "Enter":
        page.keyboard.press(key)
    assert shown(page, "#try") == [1, 2]
    press(page, "Show me")
    for row, column in (3, 1), (2, 2), (1, 3), (2, 3), (1, 1), (3, 2):
        tap(page, row, column)
    expect(status).to_contain_text("The square is complete.")


def test_playing_the_trick(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/3/rings/steps/index.html#try")
    status = page.locator("#try .status")
    page.keyboard.press("ArrowLeft")
    expect(status).to_contain_text("3 moves left Move to a picture beside your finger")
    page.keyboard.press("ArrowRight")
    tap(page, 1, 3)
    expect(status).to_contain_text("1 move left Your finger is on 3")
    page.keyboard.press("ArrowDown")
    expect(status).to_contain_text("Turn 2 of 2: 5 moves left You stopped on 6")
    page.keyboard.press("ArrowUp")
    expect(status).to_contain_text("still there: 5.")
    press(page, "Wander for me")
    expect(status).to_contain_text("Caught: you are on 5!")


@pytest.mark.parametrize(
    ("solution", "picture"), [("magic/5", "img"), ("copperfield/100", ".frame")]
)
def test_without_scripts_each_step_has_its_sentence_and_picture(new_page, root, solution, picture):
    page = new_page(f"{root}{solution}/steps/index.html#step-7", java_script_enabled=False)
    expect(page.locator("#step-7")).to_be_in_viewport()
    expect(page.locator(f"section:has(#step-7) {picture}")).to_be_in_viewport()


def test_the_list_of_steps_leads_back_to_the_player(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/20/steps/index.html")
    press(page, "Every step as a list")
    expect(page.locator(".frame")).to_have_count(21)
    page.get_by_role("link", name="Turn 9", exact=True).click()
    expect(page.locator(".counter")).to_have_text("Turn 9 of 21")
    expect(page.locator(".board")).to_be_in_viewport()
