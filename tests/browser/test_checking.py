"""The page that checks an answer, and the report that the command writes."""

import re

import pytest
from playwright.sync_api import expect

import sitegen
from support.pages import (
    LAPTOP,
    PHONE,
    assert_uncrowded,
    expect_url_to_end,
    expect_whole_in_view,
    press,
    stop_the_clock,
    switch_language,
)
from support.playing import set_speed
from support.programs import run
from support.rules import sweep, text_of


def check(page, text):
    page.fill("#answer", text)
    press(page, "Check")


@pytest.mark.parametrize(
    ("puzzle", "fault"), [("magic", "not-siamese"), ("copperfield", "finger-stranded")]
)
def test_the_examples_get_their_verdicts_and_can_be_stepped_through(new_page, root, puzzle, fault):
    page = new_page(f"{root}{puzzle}/check/index.html")
    press(page, "Try a wrong answer")
    expect(page.locator("#verdict h2")).to_have_text(re.compile(f"Rejected: .+ {fault}"))
    press(page, "Try a right answer")
    expect(page.locator("#verdict h2")).to_have_text("Accepted")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_contain_text(" 1 of ")


def test_what_is_pasted_stays_text_and_stays_here(new_page, on_loopback):
    page = new_page(f"{on_loopback}magic/check/")
    requests = []
    page.on("request", requests.append)
    page.fill("#answer", "<img/src=x>")
    press(page, "Check")
    expect(page.locator("#verdict")).to_contain_text("“<img/src=x>” is not a number")
    page.fill("#n", "251")
    page.press("#n", "Enter")
    expect(page.locator("#verdict")).to_contain_text("from 1 to 250")
    page.fill("#n", "3")
    saved = "8 1 6\r\n3 5 7\r\n4 9 2\r\n".encode("utf-16")
    page.set_input_files("#file", {"name": "out.txt", "mimeType": "text/plain", "buffer": saved})
    expect(page.locator("#verdict h2")).to_have_text("Accepted")
    page.fill("#n", "5")
    expect(page.locator(".outdated-note")).to_be_visible()
    page.press("#n", "Enter")
    expect(page.locator("#verdict")).to_contain_text("N = 3")
    assert [r.url for r in requests if not r.url.endswith("icon.svg")] == []


def test_a_report_stands_alone_and_plays_the_losing_walk(new_page, tmp_path):
    report = tmp_path / "report.html"
    assert (
        run("check", "copperfield", 3, "--report", report, given=b"3 1 3 7 9\n5 2 5").returncode
        == 1
    )
    page, requests = new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    expect(page.locator("#verdict")).to_contain_text("Picture 5 is removed")
    expect(page.locator(".counter")).to_have_text("Turn 2")
    stop_the_clock(page)
    press(page, "Watch the losing walk")
    expect(page.locator(".counter")).to_have_text("Turn 1")
    page.clock.resume()
    set_speed(page, 16)
    expect(page.locator(".walk")).to_have_text("Move 5 of 5: the finger is on 5")
    assert requests == [report.as_uri()]

    run("check", "magic", 3, "--report", report, given=b"</script><b>")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("“</script><b>”")


def test_reload_back_and_a_change_of_language_keep_answer_rules_and_step(new_page, root):
    page = new_page(f"{root}copperfield/check/index.html")
    page.fill("#n", "3")
    page.select_option("#rules", "neerc")
    check(page, "8 4 6\n\n13 9\n10 2")
    page.get_by_role("slider", name="Step").fill("2")
    expect(page).to_have_url(re.compile(r"#n=3&answer=8\.4\.6_13\.9_10\.2&step=2&rules=neerc$"))

    def leave_and_return():
        check(page, "6 2")
        page.go_back()

    for journey in page.reload, leave_and_return, lambda: switch_language(page):
        journey()
        expect(page.locator("#answer")).to_have_value("8 4 6\n\n13 9\n10 2")
        expect(page.locator(".line-numbers .faulty")).to_have_text("4")
        assert [page.input_value(field) for field in ("#n", "#rules")] == ["3", "neerc"]
        assert page.locator(".panel > input").input_value() == "2"
    assert "/zh/" in page.url


def test_unreadable_and_unchecked_text_survives_outside_the_address(new_page, root):
    page = new_page(f"{root}magic/check/index.html")
    check(page, "请输入 n")
    page.fill("#answer", "请输入 n\n8 1")
    for journey in page.reload, lambda: switch_language(page):
        journey()
        expect(page.locator("#answer")).to_have_value("请输入 n\n8 1")
        expect(page.locator(".outdated .verdict")).to_contain_text("请输入")
        expect_url_to_end(page, "check/index.html")


def test_an_example_does_not_destroy_what_was_typed(new_page, on_disk):
    page = new_page(f"{on_disk}magic/check/index.html")
    page.fill("#n", "7")
    page.fill("#answer", "half an ans")
    for name in "Try a wrong answer", "Try a right answer", "Put back my answer":
        press(page, name)
    assert (page.input_value("#n"), page.input_value("#answer")) == ("7", "half an ans")
    for _ in range(3):
        page.go_back()
    expect(page.locator("#verdict")).to_be_empty()
    expect(page.locator("#answer")).to_have_value("half an ans")


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ("n=3&answer=3.1.3..", "damaged"),
        ("n=3&answer=<img src=x onerror=alert(1)>", "damaged"),
        ("answer=3.1", "damaged"),
        ("n=3&answer=3.1&rules=<b>", "damaged"),
        ("n=3&answer=%E0%A4%A", "damaged"),
        ("n=999999&answer=3.1", "from 2 to 250"),
        pytest.param("n=3&answer=" + "1." * 300_000 + "1", "too long", id="oversized"),
    ],
)
@pytest.mark.parametrize("query", ["", "?embed"])
def test_a_bad_fragment_gets_a_short_message(new_page, on_disk, fields, says, query):
    page = new_page(f"{on_disk}copperfield/check/index.html{query}#{fields}")
    expect(page.locator(".verdict")).to_be_in_viewport()
    assert says in page.inner_text(".verdict") and len(page.inner_text(".verdict")) < 100
    assert page.locator("main img, main b, .player").count() == 0


def test_the_learner_is_taken_to_the_line_and_keeps_the_verdict_in_sight(new_page, on_disk):
    plan = sitegen.solve("copperfield", 100)
    plan[56].append(1)
    plan[56].append(2)  # one of the two has the finger's colour
    page = new_page(f"{on_disk}copperfield/check/index.html", 375, 667)
    page.fill("#n", "100")
    check(page, text_of(plan))
    press(page, "Go to line 57")
    marked = page.locator(".line-numbers .faulty")
    expect(marked).to_have_text("57")
    expect(marked).to_be_in_viewport(ratio=0.99)
    page.keyboard.type("0")
    assert page.input_value("#answer").split("\n")[56].startswith(f"0{plan[56][0]} ")
    for part in ".outdated-note", ".verdict h2":
        expect(page.locator(part)).to_be_in_viewport()


def test_on_a_laptop_the_line_and_the_board_are_seen_together(new_page, on_disk):
    plan = sweep(100)
    plan[56] += [1, 2]
    page = new_page(f"{on_disk}copperfield/check/index.html", **LAPTOP)
    check(page, text_of(plan))
    expect(page.locator("#verdict h2")).to_contain_text("no-such-picture")
    press(page, "Check it as N = 100")
    press(page, "Go to line 57")
    expect_whole_in_view(page, ".line-numbers .faulty", ".verdict", ".board")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP])
def test_an_accepted_answer_leads_to_the_other_puzzle(new_page, on_disk, screen):
    page = new_page(f"{on_disk}copperfield/check/index.html", **screen)
    assert_uncrowded(page)
    expect_whole_in_view(page, "#check .primary")
    check(page, text_of(sweep(4)))
    page.get_by_role("link", name="Next puzzle: Magic squares").click()
    expect(page).to_have_url(f"{on_disk}magic/3/steps/index.html#try")


def test_an_unfinished_plan_can_be_taken_to_the_board(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/check/index.html#n=3&answer=3.1.3.7.9")
    page.get_by_role("link", name="Go on with this plan").click()
    expect(page.locator("#design")).to_contain_text("5 pictures are left")
