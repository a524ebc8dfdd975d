"""Be the magician: a plan made on the board."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from support.designing import (
    SAMPLE,
    marked,
    open_options,
    picture,
    pictures,
    places,
    plan_of,
    play_turn,
)
from support.pages import (
    expect_url_to_end,
    press,
    stop_the_clock,
)
from support.rules import adjacent, brute_force, walked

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
    ticker: document.querySelector(".ticker").textContent,
    finger: Number(drawing.querySelector(".numbers text[fill]")?.textContent ?? 0),
  })).observe(drawing, { childList: true });
}"""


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
    open_options(page)
    page.select_option("#size", "3")
    play_turn(page, 3, 1, 3, 7, 9)
    expect(page.locator(".message")).to_contain_text("Safe so far: 5 pictures")
    assert "reject" not in page.inner_text("main").lower()
    play_turn(page, 5, 2, 4, 6, 8)
    expect(page.locator(".message")).to_contain_text("takes 2 turns, and the least possible is 2")
    assert page.text_content("#plan") == "3 1 3 7 9\n5 2 4 6 8\n"
    expect_url_to_end(page, f"#n=3&answer={SAMPLE}")
    expect(page.locator("main .primary:visible")).to_have_attribute("href", re.compile("/check/"))
    page.locator("#share summary").click()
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
    assert [frame["ticker"] for frame in moving] == [f"Move {move} of 5" for move in range(1, 6)]
    still = design("#n=5")
    expect(still.locator(".goal")).to_have_text("Best possible: 4 turns")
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
    open_options(page)
    page.uncheck("#places")
    page.fill("#moves", "5")
    for number in 1, 6, 11, 16:
        picture(page, number).click()
    page.reload()
    assert (places(page), marked(page)) == (set(), {1, 6, 11, 16})
    assert not re.search("dark|light|island", page.inner_text(".message"))
    open_options(page)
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
    expect_url_to_end(page, "&rules=neerc")


def test_a_turn_against_the_rules_is_explained_and_not_played(design):
    page = design("#n=3&answer=5.1")
    objections = {"2": "from 3 to 299", "5": "used in turn 1", "3.5": "whole", "": "whole"}
    for typed, objection in objections.items():
        page.fill("#moves", typed)
        press(page, f"Name K = {typed or '?'}")
        expect(page.locator(".message")).to_contain_text(objection)
    page.fill("#moves", "4")
    press(page, "Larger K")
    press(page, "Name K = 6")
    press(page, "End the turn")
    expect(page.locator(".message")).to_contain_text("must remove a picture")
    assert plan_of(page) == [[5, 1]]
