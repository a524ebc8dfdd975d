"""A solution's page and a gallery, as a reader uses them."""

import pytest
from playwright.sync_api import expect

from support.pages import PHONE
from support.rules import closed_form


def turn_of(picture, folder):
    lines = (folder / "answer.txt").read_text().splitlines()
    return next(turn for turn, line in enumerate(lines, 1) if str(picture) in line.split()[1:])


def test_tapping_a_cell_names_its_step_and_links_to_it(new_page, on_disk):
    page = new_page(f"{on_disk}magic/5/index.html", **PHONE)
    number = closed_form(5)[1][3]
    box = page.locator(".whole tspan").get_by_text(str(number), exact=True).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".found")).to_contain_text(f"{number} is in row 2, column 4.")
    page.get_by_role("link", name=f"Step {number} places it").click()
    expect(page).to_have_url(f"{on_disk}magic/5/steps/index.html?cell=9#step-{number}")
    page.go_back()
    expect(page.get_by_label("Find a number")).to_have_value(str(number))


def test_a_typed_number_is_brought_into_view_with_its_turn(new_page, on_disk, site):
    page = new_page(f"{on_disk}copperfield/100/index.html", **PHONE)
    field, found = page.get_by_label("Find a number"), page.locator(".found")
    field.fill("４２２５")
    turn = turn_of(4225, site / "copperfield/100")
    expect(found).to_contain_text(f"Picture 4225 is in row 43, column 25. Turn {turn} removes it")
    frame = page.locator(".every-number")
    box = frame.bounding_box()
    frame.click(position={"x": box["width"] / 2 + 40, "y": box["height"] / 2})
    expect(field).to_have_value("4226")
    for typed in "5,050", "5 050", "５，０５０":
        field.fill(typed)
        expect(found).to_contain_text("Picture 5050 is in row 51, column 50.")
    field.fill("1")
    expect(found.get_by_role("link")).to_have_attribute("href", "steps/index.html?cell=1#step-101")
    for wrong in "0", "10001", "5,05", "<b>":
        field.fill(wrong)
        expect(found).to_have_text("The numbers go from 1 to 10000.")
        expect(page.locator(".picked")).to_have_count(0)

    overview = page.locator(".whole")
    side = overview.bounding_box()["width"]
    overview.click(position={"x": side * 0.805, "y": side * 0.205})
    expect(field).to_have_value("2081")


@pytest.mark.parametrize("address", ["magic/5", "copperfield/13"])
def test_from_a_disk_the_answer_downloads_and_the_page_stays(new_page, on_disk, site, address):
    page, folder = new_page(f"{on_disk}{address}/index.html"), site / address
    with page.expect_download() as started:
        page.get_by_role("link", name="answer.txt").click()
    assert started.value.suggested_filename == "answer.txt"
    assert started.value.path().read_text() == (folder / "answer.txt").read_text()
    expect(page).to_have_url(f"{on_disk}{address}/index.html")


def test_on_a_phone_without_scripts_all_is_in_sight_and_no_control_is_dead(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/6/index.html", **PHONE, java_script_enabled=False)
    assert page.locator("button, input, #share").locator("visible=true").count() == 0
    expect(page.locator(".turns tbody tr").locator("visible=true")).to_have_count(7)
    expect(page.locator("a[download]").locator("visible=true")).to_have_count(3)
    page.goto(f"{on_disk}copperfield/40/index.html")
    expect(page.get_by_role("link", name="41", exact=True)).to_be_hidden()
    page.get_by_text("Show all 41 turns").click()
    expect(page.get_by_role("link", name="41", exact=True)).to_be_visible()
    page.goto(f"{on_disk}copperfield/12/index.html")
    expect(page.locator(".whole").get_by_text("144", exact=True)).to_be_visible()


def test_without_scripts_no_button_offers_a_game(new_page, on_disk):
    page = new_page(f"{on_disk}magic/5/index.html", java_script_enabled=False)
    expect(page.get_by_role("link", name="Watch step by step")).to_be_visible()
    expect(page.locator(".path").get_by_text("Play")).to_be_hidden()
