"""Each kind of page is accessible, valid, and fits a phone."""

import subprocess

import pytest
from playwright.sync_api import expect

from support.pages import LAPTOP, PHONE, assert_accessible, assert_no_wider_than_the_screen, press
from support.programs import node_package, program, run

KINDS = [
    "",
    "copperfield/",
    "magic/1/",
    "magic/39/",
    "copperfield/2/",
    "copperfield/100/rings/",
    "magic/5/steps/",
    "magic/39/steps/",
    "copperfield/4/steps/",
    "copperfield/100/steps/",
    "magic/lesson/",
    "copperfield/lesson/",
    "magic/exercises/",
    "copperfield/exercises/",
    "copperfield/design/",
    "magic/check/",
    "copperfield/check/",
    "tutorials/",
    "tutorials/linking/",
]
PAGES = [f"{kind}index.html" for kind in KINDS] + ["404.html"]
STATES = ["magic/5/steps/index.html#try", "copperfield/20/steps/index.html#try"]
STATES += ["copperfield/20/steps/index.html?embed"]
STATES += ["copperfield/check/index.html?embed#n=3&answer=3.1.3.7.9_5.2.5"]
LOOKS = {"light-wide-en": ("light", 1280, ""), "dark-phone-zh": ("dark", 375, "zh/")}
# The last two spare a short run the cost of Java's optimiser and parallel collector.
JAVA_FLAGS = ["-Xss4m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


@pytest.mark.parametrize("look", LOOKS)
def test_accessible_and_no_wider_than_the_screen(new_page, on_disk, subtests, look):
    """In one tab, which keeps axe compiled."""
    scheme, width, home = LOOKS[look]
    page = new_page(color_scheme=scheme)
    for path in PAGES + STATES:
        with subtests.test(path):
            page.set_viewport_size({"width": width, "height": 800})
            page.goto(on_disk + home + path)
            for opener in page.locator("#share summary, [data-answer]").all():
                if opener.is_visible():
                    opener.click()
            page.evaluate("scrollTo(0, 0)")  # a link half under the header counts as too small
            assert_no_wider_than_the_screen(page)
            assert_accessible(page)
            page.set_viewport_size(PHONE)
            page.wait_for_function("document.documentElement.scrollWidth === innerWidth")


def test_valid_html(site, tmp_path):
    report = tmp_path / "report.html"
    run("check", "copperfield", 3, "--report", report, given=b"3 2")
    files = [report, *(site / home / path for home in ("", "zh") for path in PAGES)]
    validator = [program("java"), *JAVA_FLAGS, "-jar", node_package("vnu-jar/build/dist/vnu.jar")]
    # MathML Core allows scriptlevel on every element, but the validator knows only MathML 3.
    flags = ["--errors-only", "--filterpattern", ".*scriptlevel. not allowed on element .mtable.*"]
    done = subprocess.run([*validator, *flags, *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:3000]


def test_reduced_motion_stops_the_animation(new_page, on_disk):
    for preference, animation in ("reduce", "none"), ("no-preference", "appear"):
        page = new_page(f"{on_disk}magic/5/steps/index.html#step-3", reduced_motion=preference)
        expect(page.locator(".board .arrow")).to_have_css("animation-name", animation)


def test_print_shows_the_steps_and_not_the_controls(new_page, on_disk):
    page = new_page(f"{on_disk}magic/11/steps/index.html")
    page.pdf()
    page.emulate_media(media="print")
    expect(page.locator(".frame").first).to_be_visible()
    assert "<svg" not in page.inner_text("#steps")
    expect(page.locator("#step-9")).to_be_visible()
    expect(page.locator(".controls")).to_be_hidden()


@pytest.mark.parametrize("home", ["", "zh/"])
def test_only_chinese_pages_ask_for_chinese_fonts(new_page, on_disk, home):
    page = new_page(f"{on_disk}{home}copperfield/lesson/index.html")
    for selector in "h1", "p", "pre code":
        fonts = page.locator(selector).first.evaluate("node => getComputedStyle(node).fontFamily")
        assert ("PingFang SC" in fonts) == (home == "zh/"), selector


def test_the_header_keeps_its_icons_and_covers_nothing(new_page, on_disk):
    page = new_page(f"{on_disk}magic/lesson/index.html", **LAPTOP)
    page.locator(".prose h2").last.scroll_into_view_if_needed()
    header, entry = (page.locator(each).first.bounding_box() for each in ("header", ".contents a"))
    assert entry["y"] >= header["height"]

    page.locator(".brand span").evaluate("name => name.append(' of the Maths Club'.repeat(5))")
    assert page.locator("header").bounding_box()["height"] == header["height"]
    page.locator(".places").evaluate("places => places.innerHTML = places.innerHTML.repeat(4)")
    page.locator(".contents a").nth(2).click()
    header, heading = (page.locator(each).bounding_box() for each in ("header", ":target"))
    assert heading["y"] >= header["height"] > 80

    page.set_viewport_size(PHONE)
    assert page.locator(".menu svg").bounding_box()["width"] == 24


@pytest.mark.parametrize("path", ["magic/exercises/index.html", "magic/3/steps/index.html#try"])
def test_a_page_for_paper_has_a_print_button(new_page, on_disk, path):
    page = new_page(on_disk + path)
    page.evaluate("() => { self.print = () => { document.title = 'printing'; }; }")
    press(page, "Print")
    expect(page).to_have_title("printing")
