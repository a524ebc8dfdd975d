"""The default site, as a host would upload it."""

import gzip
import posixpath
import re
import tomllib
from html import unescape
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest
from PIL import Image

import sitegen
from sitegen._wording.catalogue import bundled_words
from support.programs import ROOT
from support.projects import BASE_URL, contents_of, read
from support.rules import closed_form, text_of

SOLUTIONS = {f"magic/{n}/": (n, n * n) for n in range(1, 40, 2)} | {
    f"copperfield/{n}/{method}": (n, turns if n > 2 else 2)
    for n in range(2, 101)
    for method, turns in (("", n + 1), ("rings/", n - n % 2), ("shortest/", n - 1))
}


def test_every_published_address_is_there(site):
    """Tutorials link to these. Add to this list, but never change it."""
    pages = ["", "tutorials/", "tutorials/linking/"]
    sections = "", "lesson/", "check/", "exercises/"
    pages += [f"{puzzle}/{page}" for puzzle in ("magic", "copperfield") for page in sections]
    pages += [solution + page for solution in SOLUTIONS for page in ("", "steps/")]
    paths = [home + page + "index.html" for home in ("", "zh/") for page in pages]
    paths += ["404.html", "zh/404.html", ".nojekyll"]
    paths += [f"code/{p}.{suffix}" for p in ("magic", "copperfield") for suffix in ("cpp", "py")]
    for solution, (n, steps) in SOLUTIONS.items():
        paths += [solution + name for name in ("answer.txt", "board.svg", "preview.png")]
        paths += [f"{solution}step-{step}.svg" for step in range(steps + 1) if n <= 10]
    assert len(SOLUTIONS) == 317
    assert [path for path in paths if not (site / path).is_file()] == []
    assert {path.suffix for path in (site / "zh").rglob("*.*")} == {".html"}


@pytest.mark.parametrize(
    ("page", "anchors"),
    [("copperfield", "diagonal rings shortest"), ("magic/5/steps", "try")],
)
def test_published_anchors_are_there(site, page, anchors):
    """The lessons' anchors are in test_lessons.py."""
    assert set(anchors.split()) <= set(re.findall(r' id="(.*?)"', read(site / page / "index.html")))


def test_every_step_has_its_anchor_and_its_own_sentence(site):
    for solution, (n, steps) in SOLUTIONS.items():
        for home in "", "zh/":
            html = read(site / home / solution / "steps/index.html")
            numbers, sentences = zip(*re.findall(r'id="step-(\d+)">([^<]+)', html), strict=True)
            assert list(map(int, numbers)) == list(range(steps + 1))
            assert len(set(sentences)) == steps + 1
            frames = steps + 1 if n <= 10 else steps if "copperfield" in solution else n
            assert html.count("<img " if n <= 10 else 'class="frame"') == frames


def test_every_solution_shows_every_number_and_a_right_answer(site):
    for solution, (n, _) in SOLUTIONS.items():
        html, answer = read(site / solution / "index.html"), read(site / solution / "answer.txt")
        ink = "".join(re.findall(r'<g transform="translate.*?</g>', html))
        numbers = list(map(int, re.sub("<.*?>", " ", ink).split()))
        assert answer in html and sitegen.check(solution.split("/")[0], n, answer).accepted
        if "magic" in solution:
            assert answer == text_of(closed_form(n)) and numbers == list(map(int, answer.split()))
        else:
            assert numbers == list(range(1, n * n + 1))
        with Image.open(site / solution / "preview.png") as preview:
            assert preview.size == (600, 315)


def test_the_size_budgets(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert len(files) <= 10_000 and sum(path.stat().st_size for path in files) <= 90_000_000
    for page in site.rglob("*.html"):
        size = page.stat().st_size
        assert size <= 200_000, page
        assert size <= 60_000 or len(gzip.compress(page.read_bytes(), 4)) <= 60_000, page


def test_every_link_and_anchor_resolves_and_nothing_loads_from_elsewhere(site):
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    ids, links = {}, set()
    for page in (file for file in files if file.endswith(".html")):
        html = read(site / page)
        found = re.findall(r' id="([^"]*)"', html)
        ids[page] = set(found)
        assert len(found) == len(ids[page]), f"{page} repeats an id"
        for tag, url in re.findall(r'<(a|img|link|script|use) [^>]*?(?:href|src)="([^"]*)"', html):
            parts = urlsplit(unescape(url))
            if parts.scheme:
                assert tag == "a" or parts.scheme == "data", (page, url)
                continue
            assert url.startswith("/") == (page.endswith("404.html") and bool(parts.path)), (
                page,
                url,
            )
            path = (
                posixpath.join(posixpath.dirname(page), unquote(parts.path)) if parts.path else page
            )
            is_answer = parts.fragment.startswith("n=")
            anchor = "" if is_answer else unquote(parts.fragment)
            links.add((posixpath.normpath(path).lstrip("/"), anchor))
    assert len(links) > 10_000
    assert [
        link for link in links if link[0] not in files or (link[1] and link[1] not in ids[link[0]])
    ] == []
    for asset in (site / "static").rglob("*.css"):
        assert not re.search(r"@import|url\(", read(asset))


def test_both_languages_have_the_same_files_keys_and_placeholders():
    assert contents_of(ROOT / "content/en").keys() == contents_of(ROOT / "content/zh").keys()
    english, chinese = (
        {
            key: set(re.findall(r"{\w+}", text))
            for key, text in bundled_words(language).messages.items()
        }
        for language in ("en", "zh")
    )
    assert english == chinese
    for lesson in (ROOT / "content/en").glob("*/lesson.md"):
        translation = ROOT / "content/zh" / lesson.relative_to(ROOT / "content/en")
        shape = re.compile(r"\(puzzle:.*?\)|^\$\$.*|^#+", re.M)
        assert shape.findall(read(lesson)) == shape.findall(read(translation))


def test_a_base_url_adds_canonical_links_previews_and_a_sitemap(hosted_site, site):
    html = read(hosted_site / "zh/magic/5/steps/index.html")
    for tag in (
        f'rel="canonical" href="{BASE_URL}zh/magic/5/steps/"',
        f'hreflang="en" href="{BASE_URL}magic/5/steps/"',
        f'hreflang="zh" href="{BASE_URL}zh/magic/5/steps/"',
        f'property="og:image" content="{BASE_URL}magic/5/preview.png"',
    ):
        assert tag in html
    listed = {url[0].text for url in ElementTree.parse(hosted_site / "sitemap.xml").getroot()}
    pages = (path.relative_to(hosted_site).as_posix() for path in hosted_site.rglob("index.html"))
    assert listed == {BASE_URL + page.removesuffix("index.html") for page in pages}
    assert 'href="/puzzles/index.html"' in read(hosted_site / "404.html")
    assert not (site / "sitemap.xml").exists() and "canonical" not in read(site / "index.html")


def test_the_shipped_settings_are_the_starters_and_the_defaults():
    assert read(ROOT / "sitegen.toml") == read(ROOT / "templates/starter/sitegen.toml")
    settings = tomllib.loads(read(ROOT / "sitegen.toml"))
    assert (settings["magic"]["max_n"], settings["copperfield"]["max_n"]) == (39, 100)
