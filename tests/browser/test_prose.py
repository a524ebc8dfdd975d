"""Folded boxes and formulas, as a reader meets them."""

import pytest
from playwright.sync_api import expect

from support.pages import assert_accessible
from support.projects import Project

TUTORIAL = r"""# A question

[To the proof](#证明)

![Which may go?](puzzle:copperfield/4?still#step-2-moves)

::::info[Answer]
:::details[Why]
## 证明

By colour.
:::
::::

:::tip[Shown]{open}
$\textit{\textbf{both}}$ $\textit{\textup{upright}}$ $\texttt{mono}$ $\textsf{sans}$
$\text{usual} \Huge \text{huge}$ $\cancel{u} \bcancel{d} \xcancel{x}$
:::
"""


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("question"))
    project.write("content/en/tutorials/t.md", TUTORIAL)
    project.build("--max-n", "3")
    return (project.output / "tutorials/t/index.html").as_uri()


def open_boxes(page):
    return page.locator(".prose details[open] > summary").all_inner_texts()


def test_the_answer_is_hidden_until_it_is_asked_for(new_page, tutorial):
    page = new_page(tutorial)
    expect(page.get_by_text("By colour.")).to_be_hidden()
    expect(page.locator(".sitegen-figure :is(button, a)")).to_have_count(0)
    assert_accessible(page)
    page.get_by_text("Answer", exact=True).click()
    assert open_boxes(page) == ["Answer", "Shown"]


def test_a_link_into_a_box_opens_it_every_time(new_page, tutorial):
    page = new_page(f"{tutorial}#证明")
    expect(page.get_by_text("By colour.")).to_be_in_viewport()
    page.get_by_text("Answer", exact=True).click()
    expect(page.get_by_text("By colour.")).to_be_hidden()
    page.get_by_text("To the proof").click()
    expect(page.get_by_text("By colour.")).to_be_in_viewport()


def test_printing_opens_every_box_and_then_puts_them_back(new_page, tutorial):
    page = new_page(tutorial)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert open_boxes(page) == ["Answer", "Why", "Shown"]
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert open_boxes(page) == ["Shown"]


def test_a_page_without_scripts_prints_its_boxes_open(new_page, tutorial):
    page = new_page(tutorial, java_script_enabled=False)
    folded = page.locator(".prose details").first.bounding_box()["height"]
    page.emulate_media(media="print")
    assert page.locator(".prose details").first.bounding_box()["height"] > 3 * folded


def test_fonts_sizes_and_strokes_are_as_in_katex(new_page, tutorial):
    page = new_page(tutorial)

    def style(element, name):
        return element.evaluate("(e, name) => getComputedStyle(e)[name]", name)

    def of(word, name):
        return style(page.locator("math").get_by_text(word, exact=True), name)

    assert (of("both", "fontStyle"), of("both", "fontWeight")) == ("italic", "700")
    assert of("upright", "fontStyle") == "normal"
    assert "sans-serif" in of("sans", "fontFamily")
    assert "monospace" in of("mono", "fontFamily")
    assert of("mono", "backgroundColor") == "rgba(0, 0, 0, 0)"
    assert float(of("huge", "fontSize")[:-2]) > 2 * float(of("usual", "fontSize")[:-2])
    # A gradient's stripe lies across its direction.
    strokes = [style(one, "backgroundImage") for one in page.locator("menclose").all()]
    rises_and_falls = [("to left top" in one, "to right top" in one) for one in strokes]
    assert rises_and_falls == [(True, False), (False, True), (True, True)]
