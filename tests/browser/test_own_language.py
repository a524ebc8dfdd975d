"""A half-translated site in a browser, and a club's colours."""

import pytest
from playwright.sync_api import expect

from sitegen._wording.own_language import words_in
from support.programs import ROOT, call, node_package
from support.russian import MESSAGES
from support.visiting import HOST, answer_from

# Each piece of text, or label of a control, whose alphabet is not that of its language.
MISMARKED = """() => {
  const wrong = [];
  const look = (text, element) => {
    const isCode = getComputedStyle(element).fontFamily.includes("monospace");
    if (isCode || element.closest("script, style, noscript")) return;
    const language = element.closest("[lang]").lang;
    const foreign = language === "ru" ? /[A-Za-z][a-z]{2}/ : /[а-я]/;
    if (foreign.test(text.replace(/Python|answer.txt|board.svg|preview.png/g, "")))
      wrong.push(text);
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) look(walker.currentNode.data, walker.currentNode.parentElement);
  for (const control of document.querySelectorAll("button[aria-label], input[aria-label]"))
    if (!control.textContent.trim()) look(control.getAttribute("aria-label"), control);
  return wrong;
}"""


@pytest.fixture
def russian(project, new_page):
    project.configure('languages = ["en", "zh", "ru"]')
    project.write("content/ru/messages.toml", MESSAGES)
    page = new_page()
    answer_from(project, page)
    return page


def test_all_english_is_marked_and_nothing_else(russian):
    for path, control in [
        ("", "#showpiece svg"),
        ("copperfield/4/", "#share summary"),
        ("copperfield/4/steps/#step-1", "text=Следующий шаг"),
        ("magic/3/steps/#try", "#try .board"),
        ("copperfield/check/", "text=Try a wrong answer"),
        ("copperfield/design/", "text=Name K = 4"),
        ("magic/exercises/", "[role=gridcell]"),
        ("magic/lesson/", '[aria-label="Следующий шаг"]'),
    ]:
        russian.goto(f"{HOST}ru/{path}")
        russian.locator(control).first.click()
        assert russian.evaluate(MISMARKED) == [], path


def test_a_caption_in_two_languages_is_whole(russian):
    russian.goto(f"{HOST}ru/copperfield/4/steps/#step-2")
    caption = russian.locator("#player .caption")
    expect(caption).to_contain_text("Уберите картинки 8, 11, 14.")
    expect(caption.locator('[lang="en"]').first).to_contain_text("After K = 5 moves")


def test_english_sentences_in_a_row_are_marked_as_one(russian):
    russian.goto(f"{HOST}ru/magic/check/")
    russian.click("text=Try a wrong answer")
    message = russian.locator("#verdict p").first
    expect(message).to_contain_text("mirrored")
    expect(message.locator("bdi")).to_have_text([message.text_content()])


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
