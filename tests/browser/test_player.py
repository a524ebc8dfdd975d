"""The player on a steps page."""

import re

import pytest
from playwright.sync_api import expect

from sitegen._drawing.palette import ALERT, FINGER
from support.pages import (
    PHONE,
    expect_url_to_end,
    expect_whole_in_view,
    numbers_on,
    press,
    stop_the_clock,
    switch_language,
)
from support.playing import choose, set_speed
from support.rules import closed_form, sweep, text_of, walked


def shown(page, within="#player"):
    return numbers_on(page.locator(f"{within} .board"))


def test_the_controls_and_keys_step_and_the_address_follows(new_page, on_disk):
    page = new_page(f"{on_disk}magic/5/steps/index.html")
    slider, entries = page.get_by_role("slider", name="Step"), page.evaluate("history.length")
    for _ in range(7):
        page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("#step-7$"))
    assert sorted(shown(page)) == [1, 2, 3, 4, 5, 6, 7] and slider.input_value() == "7"
    page.keyboard.press("ArrowLeft")
    expect(page.locator("[aria-live] .caption")).to_contain_text("right of 5 is taken")
    expect(page.locator(".rules [aria-current=true]")).to_contain_text("Elsewhere")
    for name, step in ("Next step", 7), ("Previous step", 6):
        press(page, name)
        expect(slider).to_have_value(str(step))
    for name, step in ("First step", 0), ("Last step", 25):
        choose(page, name)
        expect(slider).to_have_value(str(step))
    assert shown(page) == [number for row in closed_form(5) for number in row]
    assert page.locator(".board .labels text").all_text_contents().count("65") == 12
    slider.fill("20")
    slider.press("ArrowRight")
    assert len(shown(page)) == 21
    set_speed(page, 64)
    press(page, "Play")
    expect(page).to_have_url(re.compile("#step-25$"))
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert page.evaluate("history.length") == entries


def test_a_link_opens_on_its_step_and_a_change_of_language_keeps_it(new_page, on_loopback):
    page = new_page(f"{on_loopback}magic/39/steps/index.html#step-700", width=375, height=667)
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    assert max(shown(page)) == 700
    page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="中文").click()
    expect(page.locator(".counter")).to_have_text("第 701 步，共 1521 步")
    for asked, step in (9999, 1521), (0, 0), (-4, 0):
        page.evaluate(f"location.hash = '#step-{asked}'")
        expect(page).to_have_url(re.compile(f"zh/.*#step-{step}$"))


def test_what_the_reader_has_set_survives_a_change_of_language(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/30/steps/index.html?code=cpp#step-2-moves", **PHONE)
    page.add_init_script("localStorage.clear()")
    set_speed(page, 4)
    press(page, "Python")
    page.locator(".overview").click(position={"x": 150, "y": 24})
    under_the_lens = shown(page)
    switch_language(page)
    expect(page.locator(".tabs [aria-pressed=true]")).to_have_text("Python")
    expect(page.locator(".more select")).to_have_value("4")
    expect(page.locator(".overview .tip")).to_contain_text("第 3 行")
    assert shown(page) == under_the_lens != []
    expect_url_to_end(page, "#step-2-moves")


def test_a_reload_straight_after_fast_steps_shows_the_step_that_was_on_the_screen(new_page, root):
    page = new_page()
    stop_the_clock(page)  # so the address, which may change only so often, stays behind
    page.goto(f"{root}magic/9/steps/index.html")
    page.evaluate("""() => {
      for (let step = 0; step < 60; step++) document.querySelector(".forward").click();
    }""")
    assert not page.evaluate("location.hash").endswith("-60")
    page.reload()
    expect(page.locator(".counter")).to_have_text("Step 60 of 81")
    expect(page).to_have_url(re.compile("#step-60$"))


def test_the_slider_stops_at_every_beat(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/3/rings/steps/index.html")
    beats = ["0", "1-moves", "1", "2-moves", "2"]
    for key, expected in ("ArrowRight", beats[1:]), ("ArrowLeft", beats[-2::-1]):
        for beat in expected:
            page.get_by_role("slider").press(key)
            expect(page).to_have_url(re.compile(f"#step-{beat}$"))


def test_the_slider_goes_back_from_a_turn_that_has_no_moves(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/check/index.html#n=3&answer=3.1.3.7.9_3.2")
    expect(page.locator(".counter")).to_have_text("Turn 2")
    page.get_by_role("slider", name="Step").press("ArrowLeft")
    expect(page.locator(".counter")).to_have_text("Turn 1")


def test_a_long_losing_walk_reaches_its_fault_in_seconds(modules):
    plan = sweep(100)[:57]
    plan[-1] = [*plan[-1], 1, 2]  # one of the two has the finger's colour
    page = modules("player/player", "player/story", "rules/checking", "puzzles/index")
    stop_the_clock(page)
    page.evaluate(
        """(text) => {
          const puzzle = ours.puzzleNamed("copperfield");
          const verdict = ours.checkText(puzzle, 100, text, "sgu");
          self.player = new ours.Player(ours.storyOf(puzzle, verdict));
          document.body.append(player.element);
          self.seen = [];
          player.onStep(({ step }) => seen.push(step));
          player.watchWalk();
        }""",
        text_of(plan),
    )
    page.clock.run_for(10_000)
    seen = page.evaluate("seen")
    assert seen == sorted(seen) and (seen[0], seen[-1]) == (1, 57) and seen.count(57) > 3
    assert page.evaluate("[player.isPlaying, player.position]") == [False, {"step": 57}]


@pytest.mark.parametrize(
    ("solution", "picture"), [("magic/5", "img"), ("copperfield/100", ".frame")]
)
def test_without_scripts_each_step_has_its_sentence_and_picture(
    new_page, on_disk, solution, picture
):
    page = new_page(f"{on_disk}{solution}/steps/index.html#step-7", java_script_enabled=False)
    expect(page.locator("#step-7")).to_be_in_viewport()
    expect(page.locator(f"section:has(#step-7) {picture}")).to_be_in_viewport()


def test_the_list_of_steps_leads_back_to_the_player(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/20/steps/index.html")
    press(page, "Every step as a list")
    expect(page.locator(".frame")).to_have_count(21)
    page.get_by_role("link", name="Turn 9", exact=True).click()
    expect(page.locator(".counter")).to_have_text("Turn 9 of 21")
    expect(page.locator(".board")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("solution", "numbers", "rule"),
    [("magic/5", [], "1 to 25"), ("copperfield/4", list(range(1, 17)), "picture 1")],
)
def test_the_player_opens_on_the_untouched_board_with_the_rules(
    new_page, on_disk, solution, numbers, rule
):
    page = new_page(f"{on_disk}{solution}/steps/index.html")
    assert shown(page) == numbers
    expect(page.locator(".caption")).to_contain_text(rule)
    assert "#" not in page.url


def test_a_turn_is_the_moves_and_then_the_removal(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/3/rings/steps/index.html")
    caption, crosses = page.locator(".caption"), page.locator(f".board [stroke='{ALERT}']")
    rings = page.locator(f".board [stroke='{FINGER}']")
    places = sorted(walked(3, {1}, 3, set(range(1, 10))))
    press(page, "Next step")
    for _ in "opened", "reloaded":
        expect(page).to_have_url(re.compile("#step-1-moves$"))
        expect(caption).to_contain_text(f"{', '.join(map(str, places))}. Which pictures may go?")
        assert crosses.count() == 0 and rings.get_attribute("d").count("M") == len(places)
        page.reload()
    press(page, "Next step")
    expect(page).to_have_url(re.compile("#step-1$"))
    expect(caption).to_contain_text("1, 3, 7, 9")
    assert crosses.count() == 1
    for fragment in "#step-1-moves", "#step-0":
        press(page, "Previous step")
        expect(page).to_have_url(re.compile(f"{fragment}$"))


@pytest.mark.parametrize("query", ["", "?embed"])
def test_projecting_grows_the_text_with_the_board_and_a_clicker_steps(new_page, on_disk, query):
    page = new_page(f"{on_disk}magic/5/steps/index.html{query}#step-3", 1600, 900)

    def text_size():
        return page.locator(".caption").evaluate("e => parseFloat(getComputedStyle(e).fontSize)")

    usual = text_size()
    press(page, "Full screen")
    assert text_size() > 1.5 * usual and page.locator(".board").bounding_box()["height"] > 600
    for key, step in ("PageDown", 4), ("PageDown", 5), ("PageUp", 4):
        page.keyboard.press(key)
        expect(page.locator(".counter")).to_have_text(f"Step {step} of 25")
    press(page, "Leave full screen")
    assert text_size() == usual
    page.keyboard.press("PageDown")
    expect(page.locator(".counter")).to_have_text("Step 5 of 25")


def test_on_a_phone_full_screen_is_in_the_menu_and_the_way_out_is_in_sight(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/8/steps/index.html#step-1", **PHONE)
    choose(page, "Full screen")
    expect_whole_in_view(page, ".projected .board", ".caption")
    press(page, "Leave full screen")
    expect(page.locator(".projected")).to_have_count(0)


def test_a_player_takes_a_new_trace_announces_its_step_and_leaves_nothing_behind(modules):
    page = modules("player/player", "player/story", "rules/checking", "puzzles/index")
    session = page.context.new_cdp_session(page)
    window = session.send("Runtime.evaluate", {"expression": "window"})["result"]["objectId"]

    def listeners():
        return len(session.send("DOMDebugger.getEventListeners", {"objectId": window})["listeners"])

    page.evaluate("""() => { self.story = (puzzle, n, text) =>
      ours.storyOf(ours.puzzleNamed(puzzle),
        ours.checkText(ours.puzzleNamed(puzzle), n, text, "sgu")); self.heard = []; }""")
    before = listeners()
    page.evaluate("""() => {
      self.player = new ours.Player(story("magic", 1, "1"));
      document.body.append(player.element);
      player.onStep(({ step }, byReader) => heard.push([step, byReader]));
    }""")
    while_open = listeners()
    page.evaluate("""() => {
      player.load(story("magic", 3, "8 1 6\\n3 5 7\\n4 9 2"));
      player.show({ step: 2 });
    }""")
    page.keyboard.press("ArrowRight")
    assert sorted(shown(page, "body")) == [1, 2, 3]
    assert page.evaluate("heard") == [[2, False], [3, True]]
    assert listeners() == while_open > before
    page.evaluate("player.dispose()")
    assert listeners() == before and page.locator(".player").count() == 0
