"""Be the magician: a plan made on the board."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from support.pages import (
    assert_accessible,
    assert_no_wider_than_the_screen,
    expect_whole_in_view,
    press,
    stop_the_clock,
)
from support.rules import adjacent, brute_force, walked

SAMPLE = "3.1.3.7.9_5.2.4.6.8"
LOSING = "3.1.3.7.9_5.2.5"
SPLIT = "#n=4&answer=5.1.6.11.16"

# Each drawing as it appears: the pictures under rings, and the one under the spectator's finger.
RECORD_FRAMES = """n => {
  self.frames_seen = [];
  const at = (ring) => {
    const { e: x, f: y } = ring.parentNode.transform.baseVal[0].matrix;
    return Math.floor(y / 10) * n + Math.floor(x / 10) + 1;
  };
  const drawing = document.querySelector(".drawing");
  new MutationObserver(() => frames_seen.push({
    rings: [...drawing.querySelectorAll(".gliding")].map(at),
    finger: Number(drawing.querySelector(".numbers text[fill]")?.textContent ?? 0),
  })).observe(drawing, { childList: true });
}"""


@pytest.fixture
def design(new_page, on_disk):
    def opened(fragment="", home="", reduced_motion="reduce", **options):
        address = f"{on_disk}{home}copperfield/design/index.html{fragment}"
        return new_page(address, reduced_motion=reduced_motion, **options)

    return opened


def picture(page, number):
    return page.locator(f'[data-picture="{number}"]')


def centre(page, number):
    box = picture(page, number).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def pictures(page, selector):
    found = page.locator(f".pictures {selector}")
    return set(found.evaluate_all("all => all.map(each => Number(each.dataset.picture))"))


def marked(page):
    return pictures(page, "[aria-pressed=true]")


def places(page):
    return pictures(page, "[aria-label*='may be']")


def play_turn(page, moves, *removed):
    page.fill("#moves", str(moves))
    page.press("#moves", "Enter")
    for number in removed:
        picture(page, number).click()
    press(page, "End the turn")


def plan_of(page):
    return [list(map(int, line.split())) for line in page.text_content("#plan").splitlines()]


def frames_of(page, n, button):
    page.evaluate(RECORD_FRAMES, n)
    stop_the_clock(page)
    press(page, button)
    page.clock.run_for(20_000)
    page.clock.resume()
    expect(page.locator(".stage.playing")).to_have_count(0)
    return page.evaluate("frames_seen")


def test_a_win_gives_its_turns_its_text_and_its_links(design):
    page = design()
    page.select_option("#size", "3")
    play_turn(page, 3, 1, 3, 7, 9)
    expect(page.locator(".message")).to_contain_text("Safe so far: 5 pictures")
    assert "reject" not in page.inner_text("main").lower()
    play_turn(page, 5, 2, 4, 6, 8)
    expect(page.locator(".message")).to_contain_text("takes 2 turns, and the least possible is 2")
    assert page.text_content("#plan") == "3 1 3 7 9\n5 2 4 6 8\n"
    assert page.url.endswith(f"#n=3&answer={SAMPLE}")
    press(page, "Share")
    expect(page.locator("#share-link")).to_have_value(re.compile(f"/design/.*={SAMPLE}$"))
    expect(page.locator("#share-iframe")).to_have_value(re.compile(r"/check/.*\?embed#n=3"))
    page.get_by_role("link", name="in the checker").click()
    expect(page.locator("#verdict h2")).to_have_text("Accepted")
    page.go_back()
    press(page, "On to 4×4")
    expect(page.locator("[data-picture]")).to_have_count(16)


def test_a_longer_win_is_told_how_few_turns_would_do(design):
    page = design("#n=3&answer=3.9_4.1.3.7_5.2.4.6.8")
    expect(page.locator(".message")).to_contain_text("takes 3 turns; the least possible is 2")


def test_the_places_spread_move_by_move_unless_motion_is_reduced(design):
    page, board = design("#n=5", reduced_motion="no-preference"), set(range(1, 26))
    *moving, _ = frames_of(page, 5, "Name K = 5")
    assert [set(frame["rings"]) for frame in moving] == [
        walked(5, {1}, move, board) for move in range(1, 6)
    ]
    still = design("#n=5")
    assert len(frames_of(still, 5, "Name K = 5")) == 1
    assert places(page) == places(still) == walked(5, {1}, 5, board)
    rings = still.locator('.drawing path[d*="a"]').get_attribute("d")
    corners = [(float(x), float(y)) for x, y in re.findall(r"M([\d.]+) ([\d.]+)", rings)]
    assert {y // 10 * 5 + x // 10 + 1 for x, y in corners} == places(still)


def test_a_losing_turn_plays_a_real_walk_and_can_be_taken_back(design):
    page = design("#n=3&answer=3.1.3.7.9")
    play_turn(page, 5, 2, 5)
    expect(page.locator(".message")).to_contain_text("Picture 5 is removed, but the finger")
    fingers = [frame["finger"] for frame in frames_of(page, 3, "Watch the walk")]
    moves = [(one, to) for one, to in pairwise(fingers) if one != to]
    assert (fingers[0], fingers[-1], len(moves)) == (1, 5, 3 + 5)
    assert all(to in adjacent(3, one, set(range(1, 10))) for one, to in moves[:3])
    assert all(to in adjacent(3, one, {2, 4, 5, 6, 8}) for one, to in moves[3:])
    press(page, "Take the turn back")
    assert (plan_of(page), marked(page)) == ([[3, 1, 3, 7, 9]], {2, 5})


def test_stranding_a_finger_loses_at_once(design):
    page = design("#n=4&answer=5.3.8", reduced_motion="no-preference")
    press(page, "Take the turn back")
    fingers = [frame["finger"] for frame in frames_of(page, 4, "End the turn")]
    assert fingers[:4] == [1, 2, 3, 4] and fingers[-1] == 4
    expect(page.locator(".message")).to_contain_text("on picture 4 with nowhere to move")


def test_islands_are_pointed_out_and_get_no_hint(design):
    page = design()
    page.fill("#moves", "5")
    for number in 1, 6, 11, 16:
        assert "islands" not in page.inner_text(".message")
        picture(page, number).click()
    expect(page.locator(".message")).to_contain_text("this leaves 2 islands")
    press(page, "End the turn")
    assert pictures(page, "[aria-label*='island 2']") == {5, 9, 10, 13, 14, 15}
    press(page, "Hint")
    expect(page.locator(".message")).to_contain_text("No next turn can save the trick")
    press(page, "Play on")
    play_turn(page, 7, 4)
    press(page, "Take the turn back")
    assert (page.locator("#plan").is_hidden(), marked(page)) == (True, {1, 6, 11, 16})


def test_hidden_places_are_not_given_away(design):
    page = design()
    page.uncheck("#places")
    page.fill("#moves", "5")
    for number in 1, 6, 11, 16:
        picture(page, number).click()
    page.reload()
    assert (places(page), marked(page)) == (set(), {1, 6, 11, 16})
    assert not re.search("dark|light|island", page.inner_text(".message"))
    page.check("#places")
    assert places(page) == walked(4, {1}, 5, set(range(1, 17)))


def test_following_the_hints_wins_under_the_rules_of_the_link(design):
    page = design("#n=4&rules=neerc")
    for _ in range(4):
        press(page, "Hint")
        expect(page.locator(".message")).to_contain_text(re.compile("Name K = .* safe"))
        press(page, "End the turn")
    expect(page.locator(".message")).to_contain_text("in the fewest turns")
    assert brute_force(4, plan_of(page), "neerc") == (None, None)
    assert page.url.endswith("&rules=neerc")


def test_a_turn_against_the_rules_is_explained_and_not_played(design):
    page = design("#n=3&answer=5.1")
    objections = {"2": "from 3 to 299", "5": "used in turn 1", "3.5": "whole", "": "whole"}
    for typed, objection in objections.items():
        page.fill("#moves", typed)
        press(page, "Name K", exact=False)
        expect(page.locator(".message")).to_contain_text(objection)
    page.fill("#moves", "4")
    press(page, "Larger K")
    press(page, "Name K = 6")
    press(page, "End the turn")
    expect(page.locator(".message")).to_contain_text("must remove a picture")
    assert plan_of(page) == [[5, 1]]


def test_undo_redo_and_starting_again_lose_nothing(design):
    page = design(f"#n=3&answer={SAMPLE}&step=1")
    assert plan_of(page) == [[3, 1, 3, 7, 9]]
    press(page, "Undo")
    assert marked(page) == {1, 3, 7, 9} and page.url.endswith(f"{SAMPLE}&step=1-moves")
    for _ in range(4):
        press(page, "Redo")
    won = page.url
    assert won.endswith(SAMPLE)
    press(page, "Start again")
    assert page.url.endswith("#n=3")
    press(page, "Undo")
    assert page.url == won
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
    expect(page.locator("[aria-pressed=true]")).to_have_count(len(line))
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
        page.locator(".tools button").last.dispatch_event("click")
        expect_whole_in_view(page, ".stage", ".message", ".moves .primary")
        assert_no_wider_than_the_screen(page)
        assert_accessible(page)


def test_without_scripts_the_page_leads_to_the_lesson(design):
    page = design(java_script_enabled=False)
    assert "needs JavaScript" in page.inner_text("main")
    expect(page.locator("main :is(button, select, input)")).to_have_count(0)
    page.locator("main").get_by_role("link", name="lesson").click()
    assert page.url.endswith("copperfield/lesson/index.html")


def test_a_double_tap_does_not_skip_the_win(design):
    page = design("#n=3&answer=3.1.3.7.9")
    press(page, "Hint")
    page.get_by_role("button", name="End the turn").dblclick()
    expect(page.locator(".message")).to_have_attribute("data-tone", "won")
