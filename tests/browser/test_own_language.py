"""A half-translated site in a browser, and a club's colours."""

import pytest
from playwright.sync_api import expect

from sitegen._wording.own_language import words_in
from support.programs import ROOT, call, node_package
from support.russian import MESSAGES
from support.visiting import HOST, answer_from


@pytest.fixture
def russian(project, new_page):
    project.configure('languages = ["en", "zh", "ru"]')
    project.write("content/ru/messages.toml", MESSAGES)
    page = new_page()
    answer_from(project, page)
    return page


def test_a_caption_in_two_languages_is_whole(russian):
    russian.goto(f"{HOST}ru/copperfield/4/steps/#step-2")
    caption = russian.locator("#player .caption")
    expect(caption).to_contain_text("Уберите картинки 8, 11, 14.")
    expect(caption).to_contain_text("After K = 5 moves")


def test_a_page_from_right_to_left_keeps_boards_and_english_in_their_order(project, new_page):
    project.configure('languages = ["ar"]')
    project.write("content/ar/messages.toml", "")
    page = new_page()
    answer_from(project, page)
    page.goto(f"{HOST}ar/magic/3/steps/#step-2")
    expect(page.locator("header")).to_have_css("direction", "rtl")
    expect(page.locator("#player .board").first).to_have_css("direction", "ltr")
    first, full_stop = page.get_by_text("shown in English").evaluate("""({ firstChild: text }) =>
      [0, text.length - 1].map((place) => {
        const letter = new Range();
        letter.setStart(text, place);
        letter.setEnd(text, place + 1);
        return letter.getBoundingClientRect().x;
      })""")
    assert first < full_stop


def test_the_scripts_choose_the_same_plurals_as_the_pages(project, russian):
    russian.goto(f"{HOST}ru/")
    source = ROOT / "templates/scripts/lib/words.ts"
    bundle = call(node_package(".bin/esbuild"), source, "--bundle", "--global-name=ours")
    russian.add_script_tag(content=bundle)
    words = words_in("ru", project.folder, print)
    for key in "solution.turn-count", "walk.go", "magic.caption", "copperfield.try.prompt":
        cases = [
            {"count": n, "moves": n, "turn": 1, "turns": 2, "route": "1", "name": ""}
            for n in range(1, 130)
        ]
        said = russian.evaluate("([key, all]) => all.map(v => ours.say(key, v))", [key, cases])
        assert said == [words(key, **values) for values in cases]


def luminance(colour):
    shares = [int(part) / 255 for part in colour.removeprefix("rgb(").removesuffix(")").split(",")]
    red, green, blue = (((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(
    "theme",
    [
        ":root { --paper: #fff8e7; }",
        ":root { --paper: midnightblue }",
        ":root { --ink: #111; --card: white }",
        ":root { --paper: #fff; --ink: #000 }",
        ":root { --paper: #fff } @media (prefers-color-scheme: dark) { :root { --accent: #fcc } }",
    ],
)
def test_a_theme_with_colours_for_one_scheme_is_legible_in_both(project, new_page, theme):
    project.write("templates/static/theme.css", theme)
    page = new_page()
    answer_from(project, page)
    page.goto(f"{HOST}tutorials/")
    colour_of = """name => {
      document.body.style.color = `var(--${name})`;
      return getComputedStyle(document.body).color;
    }"""
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        names = "paper", "card", "wash", "ink", "soft", "accent"
        light = [luminance(page.evaluate(colour_of, name)) + 0.05 for name in names]
        for ground in light[:3]:
            assert all(max(ground / ink, ink / ground) >= 4.5 for ink in light[3:]), scheme
