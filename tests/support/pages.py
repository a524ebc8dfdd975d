"""Using a page in the browser as a reader does."""

import re

from playwright.sync_api import expect

from support.programs import node_package

PHONE = {"width": 375, "height": 667}
LAPTOP = {"width": 1366, "height": 657}

# The 10,000 numbers are ink on tiles like any board's, and would take axe minutes.
VIOLATIONS = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  for (const text of document.querySelectorAll(".every-number text")) text.remove();
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}"""
CELL_ON_SCREEN = """(svg, [row, column]) => {
  const { x, y } = new DOMPoint(column * 10 + 5, row * 10 + 5).matrixTransform(svg.getScreenCTM());
  return [x, y];
}"""
CONTROLS_IN_SIGHT = """() =>
  [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter((control) => {
      const { top, bottom, left, right, width } = control.getBoundingClientRect();
      const isInWindow = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
      return isInWindow && width > 1 && control.checkVisibility({ visibilityProperty: true });
    })
    .map((control) => control.ariaLabel ?? (control.textContent.trim() || control.tagName))"""


def press(within, name, exact=True):
    within.get_by_role("button", name=name, exact=exact).click()


def expect_url_to_end(page, ending):
    """It waits, since the browser reports a new address some time after the click."""
    expect(page).to_have_url(re.compile(re.escape(ending) + "$"))


def switch_language(page, link="header a[hreflang]"):
    with page.expect_navigation():
        page.locator(link).click()


def stop_the_clock(page):
    """From here on, the page's timers run only when the test says so."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)


def copied(button):
    page = button.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    stop_the_clock(page)  # or the button's reply might be gone before it is seen
    button.click()
    expect(button).to_have_text(re.compile("Copied|已复制"))
    page.clock.resume()
    return page.evaluate("navigator.clipboard.readText()")


def numbers_on(board):
    return [int(text) for text in board.locator(".numbers text").all_text_contents()]


def cell_on_screen(board, row, column):
    """The middle of a cell, counting from 0."""
    return board.locator("svg").evaluate(CELL_ON_SCREEN, [row, column])


def expect_whole_in_view(page, *selectors):
    for selector in selectors:
        parts = page.locator(selector)
        for part in parts.first, *parts.all()[1:]:
            expect(part).to_be_in_viewport(ratio=0.99)


def controls_in_sight(page):
    """The name of each link, button and field that the window shows any part of."""
    return page.evaluate(CONTROLS_IN_SIGHT)


def assert_uncrowded(page):
    controls = controls_in_sight(page)
    if page.locator("nav.path:not(:has([data-stop=write]))").is_visible():
        controls.append("the editor's stop, on a site that has one")
    assert len(controls) <= (16 if page.viewport_size["width"] < 700 else 24), controls


def assert_no_wider_than_the_screen(page):
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def assert_accessible(page):
    if not page.evaluate("'axe' in self"):
        page.add_script_tag(path=node_package("axe-core/axe.min.js"))
    assert page.evaluate(VIOLATIONS) == []
