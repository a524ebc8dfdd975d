"""The design page by thumb, by keyboard and by its address."""

import pytest
from playwright.sync_api import expect

from support.designing import SAMPLE, marked, open_options, picture, plan_of, play_turn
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

LOSING = "3.1.3.7.9_5.2.5"

SPLIT = "#n=4&answer=5.1.6.11.16"


def centre(page, number):
    box = picture(page, number).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_undo_redo_and_starting_again_lose_nothing(design):
    page = design(f"#n=3&answer={SAMPLE}&step=1")
    assert plan_of(page) == [[3, 1, 3, 7, 9]]
    press(page, "Undo")
    expect_url_to_end(page, f"{SAMPLE}&step=1-moves")
    assert marked(page) == {1, 3, 7, 9}
    for _ in range(4):
        press(page, "Redo")
    expect_url_to_end(page, SAMPLE)
    won = page.url
    open_options(page)
    press(page, "Start again")
    expect_url_to_end(page, "#n=3")
    press(page, "Undo")
    expect(page).to_have_url(won)
    page.select_option("#size", "5")
    play_turn(page, 5, 25)
    page.go_back()
    expect(page.locator(".message")).to_contain_text("Caught")


def test_an_unfinished_turn_survives_a_reload_and_a_change_of_language(new_page, root):
    page = new_page(f"{root}copperfield/design/index.html#n=5&rules=neerc")
    play_turn(page, 11, 25)
    page.fill("#moves", "13")
    picture(page, 24).click()
    for leave in page.reload, page.get_by_role("link", name="中文").click:
        leave()
        expect(page.locator("#moves")).to_have_value("13")
        assert (plan_of(page), marked(page)) == ([[11, 25]], {24})
        assert page.input_value("#rules") == "neerc"
    press(page, "撤销")
    assert marked(page) == set()


def test_a_link_that_cannot_be_played_says_why(design):
    page = design()
    refusals = {
        "n=3&answer=<img src=x>": "damaged",
        "n=3&answer=" + "3." * 260_000: "too long",
        "n=13&answer=13.169": "N from 2 to 12",
        "n=0": "N from 2 to 12",
    }
    for fragment, refusal in refusals.items():
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        expect(page.get_by_role("alert")).to_contain_text(refusal)
    faults = {"2.9": "K is 2", "3": "removes nothing", "3.10": "no picture 10", "3.9.9": "twice"}
    for answer, fault in faults.items():
        page.evaluate("fragment => { location.hash = fragment }", f"n=3&answer={answer}")
        expect(page.locator(".message")).to_contain_text(fault)
        press(page, "Take the turn back")
        expect(page.locator(".message")).to_contain_text("Turn 1")


def test_a_slanting_drag_marks_one_line_and_is_one_undo(design):
    page = design("#n=12", width=375, height=667, has_touch=True, is_mobile=True)
    touch = page.context.new_cdp_session(page)
    for kind, at in ("Start", [36]), ("Move", [80]), ("Move", [135]), ("End", []):
        points = [centre(page, number) for number in at]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    line = set(range(36, 136, 11))
    expect(page.locator("[aria-selected=true]")).to_have_count(len(line))
    picture(page, 144).tap()
    assert marked(page) == line | {144}
    page.mouse.move(**centre(page, 36))
    page.mouse.down()
    page.mouse.move(**centre(page, 58))
    page.mouse.up()
    assert marked(page) == (line | {144}) - {36, 47, 58}
    for _ in range(3):
        press(page, "Undo")
    assert marked(page) == set()


def test_a_game_by_keyboard(design):
    page = design("#n=2")
    picture(page, 1).focus()
    first = "Tab ArrowUp Enter Shift+Tab ArrowDown ArrowRight Space Tab Tab Enter"
    second = "Shift+Tab ArrowUp ArrowUp Enter Shift+Tab ArrowUp Space ArrowLeft Space Control+z"
    for key in f"{first} {second} ArrowDown Enter Tab Tab Enter".split():
        page.keyboard.press(key)
    assert plan_of(page) == [[3, 4], [5, 2, 3]]
    expect(page.get_by_role("button", name="On to 3×3")).to_be_focused()


@pytest.mark.parametrize(
    ("width", "height", "home", "scheme"), [(375, 667, "", "light"), (667, 375, "zh/", "dark")]
)
def test_each_state_fits_a_phone_and_is_accessible(design, width, height, home, scheme):
    page = design(home=home, width=width, height=height, color_scheme=scheme)
    for fragment in "#n=12", f"#n=3&answer={LOSING}", SPLIT, f"#n=3&answer={SAMPLE}":
        page.goto(page.url.partition("#")[0] + fragment)
        page.locator(".tools button").first.dispatch_event("click")
        expect_whole_in_view(page, ".stage", ".message", ".moves .primary:visible")
        assert_no_wider_than_the_screen(page)
        assert_accessible(page)


def test_without_scripts_the_page_leads_to_the_lesson(design):
    page = design(java_script_enabled=False)
    assert "needs JavaScript" in page.inner_text("main")
    expect(page.locator("main :is(button, select, input)")).to_have_count(0)
    page.locator("main").get_by_role("link", name="lesson").click()
    expect_url_to_end(page, "copperfield/lesson/index.html")


def test_a_double_tap_does_not_skip_the_win(design):
    page = design("#n=3&answer=3.1.3.7.9")
    press(page, "Hint")
    page.get_by_role("button", name="End the turn").dblclick()
    expect(page.locator(".message")).to_have_attribute("data-tone", "won")


@pytest.mark.parametrize("by", ["mouse", "thumb"])
def test_a_double_tap_takes_the_turn_back_once(design, by):
    page = design("#n=4&answer=4.6.16", **PHONE, has_touch=by == "thumb")
    back = page.get_by_role("button", name="Take the turn back")
    if by == "mouse":
        back.dblclick()
    else:  # as on a phone that counts no taps
        back.evaluate("""(button) => [1, 1].map((detail) =>
          button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail })))""")
    assert marked(page) == {6, 16}
    expect(page.locator(".message")).to_have_attribute("data-tone", "plain")


def test_redo_works_until_a_k_is_named(design):
    page = design(f"#n=3&answer={SAMPLE}&step=0")
    press(page, "Larger K")
    page.fill("#moves", "9")
    page.reload()
    for _ in range(6):
        press(page, "Redo")
    assert plan_of(page) == [[3, 1, 3, 7, 9], [5, 2, 4, 6, 8]]
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    page = design(f"#n=3&answer={SAMPLE}&step=0")
    press(page, "Name K = 3")
    expect(page.get_by_role("button", name="Redo")).to_have_count(0)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP])
@pytest.mark.parametrize("home", ["", "zh/"])
def test_the_game_opens_on_its_board_with_one_main_action(design, screen, home):
    page = design(home=home, **screen)
    expect_whole_in_view(page, "nav.path", ".stage", ".message", ".moves")
    expect(page.locator(".primary:visible")).to_have_count(1)
    assert_uncrowded(page)
