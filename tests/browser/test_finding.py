"""A page shows what its address says, and the reader can always find the way."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import expect_url_to_end, stop_the_clock, switch_language


def test_back_and_forward_show_the_step_that_the_address_names(new_page, root):
    page = new_page(f"{root}magic/5/steps/index.html")
    counter = page.locator("#player > .player .counter")
    page.evaluate("location.hash = '#step-12'")
    expect(counter).to_have_text("Step 12 of 25")
    page.evaluate("location.hash = '#try'")
    expect(page.locator("#try .board")).to_be_visible()
    page.go_back()
    expect(counter).to_be_visible()
    page.go_back()
    expect(counter).to_have_text("The start")
    page.go_forward()
    expect(counter).to_have_text("Step 12 of 25")


@pytest.mark.parametrize("fragment", ["#step-12", "#try"])
def test_the_skip_link_keeps_the_place(new_page, on_disk, fragment):
    page = new_page(f"{on_disk}magic/5/steps/index.html{fragment}")
    before = page.inner_text("#player")
    page.locator(".skip").press("Enter")
    expect(page.locator("main")).to_be_focused()
    expect_url_to_end(page, fragment)
    assert page.inner_text("#player") == before


def test_an_embed_can_open_on_the_exercise(new_page, on_disk):
    page = new_page(f"{on_disk}magic/5/steps/index.html?embed#try", 375, 560)
    expect(page.locator("#try .board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".controls")).to_be_hidden()


def test_fast_stepping_stays_within_safaris_limit_and_ends_on_the_right_address(new_page, on_disk):
    page = new_page()
    stop_the_clock(page)
    page.goto(f"{on_disk}magic/15/steps/index.html")
    page.evaluate("""() => {
      const replace = history.replaceState.bind(history);
      self.changes = 0;
      history.replaceState = (...given) => { changes++; replace(...given); };
      const next = document.querySelector(".controls .forward");
      for (let step = 0; step < 200; step++) setTimeout(() => next.click(), 140 * step);
    }""")
    page.clock.run_for(30_000)
    assert page.evaluate("changes") < 100
    expect_url_to_end(page, "#step-200")


@pytest.mark.parametrize("broken", ["trace.js", "js/steps.js", "words.en.js"])
@pytest.mark.parametrize("query", ["", "?embed"])
def test_if_a_script_fails_the_reader_gets_the_list(browser, on_loopback, broken, query):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(f"**/{broken}?*", lambda route: route.abort())
        page.goto(f"{on_loopback}copperfield/20/steps/{query}#step-7")
        expect(page.locator("#step-7")).to_be_in_viewport()
        expect(page.locator("section:has(#step-7) svg")).to_be_visible()


@pytest.mark.parametrize(
    "path",
    ["", "magic/5/", "magic/5/steps/", "magic/lesson/", "magic/check/", "copperfield/design/"],
)
def test_few_scripts_each_with_a_version_and_no_name_of_ours(new_page, on_loopback, path):
    page, asked = new_page(f"{on_loopback}magic/3/answer.txt"), []
    names = "Object.getOwnPropertyNames(self)"
    browsers_own = set(page.evaluate(names))
    page.on("request", asked.append)
    page.goto(on_loopback + path, wait_until="networkidle")
    assert set(page.evaluate(names)) <= browsers_own
    session = page.context.new_cdp_session(page)
    assert session.send("Runtime.globalLexicalScopeNames")["names"] == []
    kinds = [r.resource_type for r in asked]
    assert 0 < kinds.count("script") <= 4
    for request in asked:
        if request.resource_type in ("script", "stylesheet"):
            assert re.search(r"\?v=[0-9a-f]{8}$", request.url), request.url


def test_the_404_page_finds_its_way_home(new_page, on_loopback, on_disk):
    for root, missing in (on_loopback, "magic/4/steps/deeper/"), (on_disk, "404.html"):
        home = new_page(root + missing).get_by_role("link", name="Home")
        expect(home).to_have_js_property("href", f"{root}index.html")


@pytest.mark.parametrize(
    ("missing", "offered"),
    [
        ("magic/8/", ["magic/7/index.html", "magic/9/index.html"]),
        ("zh/magic/41/steps/#step-9", ["zh/magic/39/steps/index.html#step-9"]),
        ("copperfield/6/diagonal/", ["copperfield/6/index.html"]),
        ("copperfield/1/rings/", ["copperfield/2/rings/index.html"]),
    ],
)
def test_the_404_page_speaks_the_address_and_offers_the_nearest(
    new_page, on_loopback, missing, offered
):
    page = new_page(on_loopback + missing)
    links = page.get_by_role("link", name=re.compile("×"))
    expect(links).to_have_count(len(offered))
    assert [link.get_attribute("href") for link in links.all()] == [
        on_loopback + o for o in offered
    ]
    assert page.inner_text("h1").isascii() != missing.startswith("zh/")
    expect(page).to_have_url(on_loopback + missing)


@pytest.mark.parametrize("as_nginx", [False, True])
def test_the_404_page_keeps_the_nearest_in_another_language(new_page, on_loopback, site, as_nginx):
    page = new_page(f"{on_loopback}magic/41/steps/#step-9")
    if as_nginx:  # docs/nginx.conf sends each language its own page
        page.route(
            "**/zh/magic/41/**", lambda it: it.fulfill(status=404, path=site / "zh/404.html")
        )
    for home, name in ("zh/", "幻方"), ("", "Magic squares"):
        expect(page.get_by_role("link", name="×")).to_be_visible()
        switch_language(page)
        nearest = f"{on_loopback}{home}magic/39/steps/index.html#step-9"
        expect(page.get_by_role("link", name=f"{name} · 39×39")).to_have_attribute("href", nearest)


def test_without_scripts_the_404_page_speaks_every_language(new_page, on_loopback):
    page = new_page(f"{on_loopback}zh/magic/8/", java_script_enabled=False)
    expect(page.locator("main [lang=zh]")).to_contain_text("找不到这个页面")
    expect(page.get_by_role("link", name="返回首页")).to_have_attribute("href", "/zh/index.html")


def test_without_mathml_a_formula_shows_its_tex(new_page, on_disk):
    page = new_page()
    page.add_init_script("delete self.MathMLElement")
    page.goto(f"{on_disk}magic/lesson/index.html")
    formula = page.locator("math[alttext*='^2']").first
    shown = formula.evaluate("math => getComputedStyle(math, '::before').content")
    assert "^2" in shown and formula.bounding_box()["width"] > 10
    expect(formula.locator("msup").first).to_be_hidden()
