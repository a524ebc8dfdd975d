import re

import pytest
from playwright.sync_api import expect

from support.programs import run


@pytest.mark.parametrize(
    ("puzzle", "fault"), [("magic", "not-siamese"), ("copperfield", "finger-stranded")]
)
def test_the_examples_get_their_verdicts_and_can_be_stepped_through(new_page, root, puzzle, fault):
    page = new_page(f"{root}{puzzle}/check/index.html")
    page.get_by_role("button", name="Try a wrong answer").click()
    expect(page.locator("#verdict h2")).to_have_text(re.compile(f"Rejected: .+ {fault}"))
    page.get_by_role("button", name="Try a right answer").click()
    expect(page.locator("#verdict h2")).to_have_text("Accepted")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_contain_text(" 2 of ")


def test_what_is_pasted_stays_text_and_stays_here(new_page, on_loopback):
    page = new_page(f"{on_loopback}magic/check/")
    page.wait_for_load_state("networkidle")
    requests = []
    page.on("request", requests.append)
    page.fill("#answer", "<img/src=x>")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#verdict")).to_contain_text("“<img/src=x>” is not a number")
    page.fill("#n", "4")
    page.press("#n", "Enter")
    expect(page.locator("#verdict")).to_contain_text("odd number from 1 to 249")
    page.fill("#n", "3")
    saved = "8 1 6\r\n3 5 7\r\n4 9 2\r\n".encode("utf-16")
    page.set_input_files("#file", {"name": "out.txt", "mimeType": "text/plain", "buffer": saved})
    expect(page.locator("#verdict h2")).to_have_text("Accepted")
    page.fill("#n", "5")
    expect(page.locator("#verdict")).to_be_empty()
    page.press("#n", "Enter")
    expect(page.locator("#verdict")).to_contain_text("a right answer for N = 3")
    assert requests == []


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
    page.get_by_role("button", name="Watch the losing walk").click()
    expect(page.locator(".counter")).to_have_text("Turn 1")
    page.get_by_label("Speed").select_option("16")
    expect(page.locator(".walk")).to_have_text("Move 5 of 5: the finger is on 5")
    assert requests == [report.as_uri()]

    run("check", "magic", 3, "--report", report, given=b"</script><b>")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("“</script><b>”")
