"""The list of tutorials, and what a home page shows of the host's own writing."""

import re
from datetime import datetime
from typing import NamedTuple
from unicodedata import east_asian_width
from urllib.parse import quote

from sitegen._content.pages import Page, natural
from sitegen._layout.site import root_from
from sitegen._pages.documents import Documents
from sitegen._project.languages import LANGUAGES, home_of

NEWEST = 3
OPENING_WIDTH = 160  # in Latin letters: four lines on a phone


class Welcome(NamedTuple):
    """From home.md. Each part is empty if the host gives none."""

    heading: str  # HTML, as the next two are
    opening: str  # a first paragraph that is short enough to stand beside the board
    body: str
    description: str
    borrowed: dict[str, str]


def index(documents: Documents, language: str) -> bytes:
    site, words = documents.site, documents.site.words(language)
    root = root_from(f"{home_of(language)}tutorials/")
    return site.page(
        "tutorials.html",
        language,
        "tutorials/",
        title=words("nav.tutorials"),
        description=words("tutorials.intro" if site.has_tutorials else "tutorials.none"),
        tutorials=[
            listed(documents, page, language, root) for page in ordered(documents, language)
        ],
    )


def newest(documents: Documents, language: str) -> list[dict[str, object]]:
    """The host's own, and so not the one that sitegen comes with."""
    own = [page for page in ordered(documents, language) if not page.source.is_bundled]
    root = root_from(home_of(language))
    return [listed(documents, page, language, root) for page in own[:NEWEST]]


def welcome(documents: Documents, language: str) -> Welcome:
    if not (page := documents.content.homes.get(language)):
        return Welcome("", "", "", "", {})
    _, body = documents.html(page)
    heading = page.document.title_html if page.document.has_heading else ""
    opening, body = split_opening(body.strip())
    return Welcome(heading, opening, body, page.front.description, page.borrowed)


def split_opening(body: str) -> tuple[str, str]:
    first = re.match(r"(?s)<p>(.*?)</p>\s*", body)
    if not first or "<img" in first[1]:
        return "", body
    text = re.sub("<[^>]*>", "", first[1])
    width = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
    return (first[1], body[first.end() :]) if width <= OPENING_WIDTH else ("", body)


def ordered(documents: Documents, language: str) -> list[Page]:
    """Every tutorial in this language, newest first; then those that exist only in another."""

    def order(page: Page) -> tuple[object, ...]:
        age = datetime.max - (page.front.date or datetime.min)
        return page.language != language, page.language != "en", age, natural(page.source.name)

    by_folder: dict[str, Page] = {}
    for page in sorted(documents.content.tutorials, key=order):
        by_folder.setdefault(page.folder, page)
    return list(by_folder.values())


def listed(documents: Documents, page: Page, language: str, root: str) -> dict[str, object]:
    words, document = documents.site.words(language), page.document
    if page.language == language:
        only_in = ""
    elif page.language in LANGUAGES and language in LANGUAGES:
        only_in = words("tutorials.untranslated")
    else:
        only_in = words(
            "tutorials.only-in", language=documents.site.words(page.language)("language")
        )
    return {
        "title": document.title,
        "title_html": document.title_html,
        "description": document.description,
        "language": page.language,
        "href": root + quote(page.path),
        "front": page.front,
        "only_in": only_in,
    }
