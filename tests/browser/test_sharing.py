"""Sharing a step: links, snippets, downloads and embedded players."""

import re
from math import dist

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

import sitegen
from sitegen._drawing.palette import ALERT, FINGER, INK
from support.pages import copied, expect_whole_in_view
from support.pictures import Picture
from support.programs import ROOT
from support.projects import BASE_URL
from support.rules import closed_form


@pytest.mark.parametrize(
    ("puzzle", "n", "step"),
    [("magic", 5, 6), ("magic", 3, None), ("copperfield", 12, 1), ("copperfield", 4, None)],
)
def test_the_panel_gives_what_the_command_draws(new_page, on_loopback, puzzle, n, step):
    address = f"{on_loopback}{puzzle}/{n}/" + (f"steps/#step-{step}" if step else "")
    page = new_page(address)
    page.click("#share summary")
    expect(page.get_by_label("Link", exact=True)).to_have_value(address)
    table = copied(page.locator(".field:has(#share-table) .copy")).split("\n\n")
    expected = sitegen.draw(puzzle, n, step=step, format="markdown").decode().split("\n\n")
    assert table[0] == expected[0] and table[2:] == expected[2:]
    assert f"{n}×{n}" in table[1]
    if step:  # after its own name for the step, the command's short caption
        assert table[1].endswith(". " + expected[1].partition(": ")[2])
    image, link = re.fullmatch(
        r"\[!\[.+\]\((.*)\)\]\((.*)\)", page.input_value("#share-markdown")
    ).groups()
    assert link == address
    assert (
        page.input_value("#share-puzzle")
        == f"![](puzzle:{puzzle}/{n}{f'#step-{step}' if step else ''})"
    )
    expect(page.locator("#share .warning")).to_be_hidden()
    assert page.request.get(image).ok if n <= 10 else image == "copperfield-12-step-1.png"


def test_a_turns_question_is_shared_without_its_answer(new_page, on_loopback):
    address = f"{on_loopback}copperfield/8/steps/#step-7-moves"
    page = new_page(address)
    page.click("#share summary")
    expect(page.locator("#share-link")).to_have_value(address)
    for kind in "markdown", "iframe", "iframe-code", "puzzle":
        assert "#step-7-moves" in page.input_value(f"#share-{kind}")
    assert "Which pictures may go?](copperfield-8-step-7-moves.png)" in page.input_value(
        "#share-markdown"
    )
    table = sitegen.draw("copperfield", 8, step="7-moves", format="markdown").decode()
    assert page.input_value("#share-table").split("\n\n")[0] == table.split("\n\n")[0]
    with page.expect_download() as download:
        page.get_by_role("button", name="Download SVG").click()
    ours = Picture(download.value.path().read_text())
    pythons = Picture(sitegen.draw("copperfield", 8, step="7-moves").decode())
    assert (ours.tiles, sorted(ours.rings)) == (pythons.tiles, sorted(pythons.rings))
    assert sorted(ours.strokes) == sorted(pythons.strokes)


def test_links_use_the_base_url(new_page, hosted_site):
    page = new_page(hosted_site.as_uri() + "/zh/magic/5/steps/index.html#step-7")
    page.click("#share summary")
    expect(page.locator("#share-link")).to_have_value(f"{BASE_URL}zh/magic/5/steps/#step-7")
    assert f"({BASE_URL}magic/5/step-7.svg)" in page.input_value("#share-markdown")
    assert f'src="{BASE_URL}zh/magic/5/steps/?embed#step-7"' in page.input_value("#share-iframe")


@pytest.mark.parametrize(
    ("solution", "step", "numbers"),
    [("magic/5", 2, 2), ("copperfield/100", 2, 5149)],
)
def test_a_step_downloads_at_any_size(new_page, on_disk, solution, step, numbers):
    page = new_page(f"{on_disk}{solution}/steps/index.html#step-{step}")
    page.click("#share summary")

    def download(kind):
        with page.expect_download() as event:
            page.get_by_role("button", name=f"Download {kind}").click()
        return event.value.path()

    svg = download("SVG").read_text()
    assert re.search(r'class="numbers".*?</g>', svg)[0].count("<text") == numbers
    file = download("PNG")
    expect(page.locator("#share img")).to_have_attribute("src", re.compile("^data:image/png"))
    Image.open(file).verify()  # its checksums
    with Image.open(file) as png:
        assert png.convert("RGBA").getextrema()[3] == (255, 255)
        colours = [colour for _, colour in png.convert("RGB").getcolors(2**20)]
    for pen in INK, ALERT:  # even a lone arrow keeps its colour
        assert min(dist(colour, ImageColor.getrgb(pen)) for colour in colours) < 25


def test_a_download_has_the_walk_as_far_as_the_screen_shows_it_and_the_legend(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/check/index.html#n=3&answer=4.2.3")
    page.click("#share summary")

    def download(kind):
        with page.expect_download() as event:
            page.get_by_role("button", name=f"Download {kind}").click()
        return event.value.path()

    with Image.open(download("PNG")) as png:
        in_the_disc = round(png.width * 2.6 / 3.2), round(png.width * 0.3 / 3.2)
        assert png.convert("RGB").getpixel(in_the_disc) == ImageColor.getrgb(FINGER)
    page.get_by_role("slider", name="Move of the losing walk").fill("1")
    svg = download("SVG").read_text()
    assert Picture(svg).arrows(FINGER) == {((0, 0), (0, 1))}
    assert "this spectator’s finger" in svg and "removed now" not in svg


@pytest.mark.parametrize("solution", ["magic/5", "magic/39", "copperfield/100"])
def test_the_embedded_player_fits_its_frame(new_page, on_loopback, solution):
    page = new_page(f"{on_loopback}{solution}/steps/?embed#step-7")
    for width, height in (375, 560), (800, 560), (600, 340):
        page.set_viewport_size({"width": width, "height": height})
        expect_whole_in_view(page, ".board", ".controls", ".counter", ".back")
        assert page.evaluate("document.documentElement.scrollHeight") == height
        caption, legend = (page.locator(part).bounding_box() for part in (".caption", ".legend"))
        assert legend["y"] >= caption["y"] + caption["height"]
    expect(page.locator("header")).to_be_hidden()
    page.get_by_role("slider", name="Step").fill("8")
    assert page.locator(".back").evaluate("a => a.href").endswith("steps/index.html#step-8")


def test_an_embedded_player_does_not_scroll_its_host(new_page, on_disk, tmp_path):
    frame = f'<iframe src="{on_disk}magic/5/steps/index.html?embed#step-7" height=500></iframe>'
    (tmp_path / "blog.html").write_text(f'<div style="height:3000px"></div>{frame}')
    page = new_page((tmp_path / "blog.html").as_uri())
    expect(page.frame_locator("iframe").locator(".counter")).to_have_text("Step 7 of 25")
    assert page.evaluate("scrollY") == 0


def test_a_listing_is_copied_as_its_file(new_page, on_loopback):
    page = new_page(f"{on_loopback}magic/lesson/")
    assert (
        copied(page.locator(".listing .copy").first)
        == (ROOT / "content/code/magic-siamese.cpp").read_text()
    )


def test_the_table_field_holds_the_whole_of_a_large_table(new_page, on_disk):
    page = new_page(f"{on_disk}copperfield/100/rings/steps/index.html#step-0")
    page.click("#share summary")
    expect(page.locator("#share-table")).to_have_value(re.compile(r"\| 9999 \| 10000 \|"))
    expect(page.locator("#share-puzzle")).to_have_value("![](puzzle:copperfield/100/rings#step-0)")
    expect(page.locator("#share .warning")).to_contain_text("your own disk")


def test_ones_own_answer_is_shared_like_ours(new_page, on_loopback):
    checker, fields = f"{on_loopback}copperfield/check/", "n=3&answer=6.2_7.5&step=1&rules=neerc"
    page = new_page(f"{checker}#{fields}")
    page.click("#share summary")
    expect(page.locator("#share-link")).to_have_value(f"{checker}#{fields}")
    line = "![](puzzle:copperfield/3?answer=6.2_7.5&rules=neerc#step-1)"
    assert page.input_value("#share-puzzle") == line
    drawn = sitegen.draw(
        "copperfield", 3, answer="6 2\n7 5", rules="neerc", step=1, format="markdown"
    )
    table, expected = page.input_value("#share-table").split("\n\n"), drawn.decode().split("\n\n")
    assert table[0] == expected[0] and table[1].endswith(". " + expected[1].partition(": ")[2])

    blog = new_page()
    blog.goto(f"{on_loopback}tutorials/")
    blog.evaluate("html => document.body.innerHTML = html", page.input_value("#share-iframe"))
    frame = blog.frame_locator("iframe")
    expect(frame.locator(".counter")).to_contain_text("Turn 1")
    expect(frame.locator("form")).to_be_hidden()
    expect(frame.locator("a.back")).to_have_js_property("href", f"{checker}index.html#{fields}")


def test_a_link_that_is_too_long_for_a_chat_says_so(new_page, on_loopback):
    answer = "_".join(".".join(map(str, row)) for row in closed_form(39))
    page = new_page(f"{on_loopback}magic/check/#n=39&answer={answer}")
    page.click("#share summary")
    expect(page.locator("#share .warning")).to_contain_text("too many for most chat programs")
