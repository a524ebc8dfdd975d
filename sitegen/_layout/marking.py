"""The last pass over a page in a host's own language, so that no template need know of one.

It turns the marks around untranslated messages into `lang="en"`, and sets the page's direction.
"""

import re
from html import unescape

from sitegen._drawing import browser
from sitegen._wording.own_language import ENGLISH_BEGINS as BEGINS
from sitegen._wording.own_language import ENGLISH_ENDS as ENDS

MARKED = re.compile(f"<[^<{BEGINS}]*+{BEGINS}[^<]*")  # a tag and the text after it, with a mark
RUN = re.compile(f"{BEGINS}([^{BEGINS}{ENDS}]*){ENDS}")
GAP = re.compile(f"{ENDS}([^{BEGINS}{ENDS}]*){BEGINS}")
ANY_MARK = re.compile(rf"{BEGINS}|{ENDS}|\\ufdd[01]")  # also as JSON spells them
LETTER = re.compile(r"[^\W\d_]")
LABEL = re.compile(r"""\s(?:aria-label|title|alt|placeholder)=(["'])(.*?)\1""", re.DOTALL)

HOLDS_ONLY_TEXT = ("title", "option", "textarea", "script", "style", "text", "tspan", "desc")
# With no text after its tag, one of these says nothing but its label.
SAYS_ITS_LABEL = ("a", "button", "summary", "img", "input", "textarea", "svg", "iframe")


def with_english_marked(page: str) -> str:
    page = MARKED.sub(mark_element, page)
    # What is left is in attributes and data, from where a script may put it on the page.
    runs = RUN.findall(GAP.sub(bridged, page))
    if waiting := sorted({unescape(run).replace('\\"', '"') for run in runs if has_letters(run)}):
        told = browser.script(ENGLISH_IN_DATA=waiting)
        page = page.replace("</body>", f"<script>{told}</script></body>", 1)
    return ANY_MARK.sub("", page)


def mark_element(found: re.Match[str]) -> str:
    tag, bracket, text = found[0].partition(">")
    name = re.split(r"[\s/]", tag[1:])[0]
    if name in SAYS_ITS_LABEL and not text.strip():
        is_english = any(is_all_english(label) for _, label in LABEL.findall(tag))
    elif name in HOLDS_ONLY_TEXT:
        is_english = is_all_english(text)
    else:
        is_english, text = False, RUN.sub(isolated, GAP.sub(bridged, text))
    if is_english and " lang=" not in tag:
        tag = tag.replace(name, f'{name} lang="en"', 1)
    return tag + bracket + text


def is_all_english(text: str) -> bool:
    return BEGINS in text and not has_letters(RUN.sub("", text))


def bridged(gap: re.Match[str]) -> str:
    """Numbers and punctuation between two pieces of English belong to it."""
    return gap[0] if has_letters(gap[1]) else gap[1]


def isolated(run: re.Match[str]) -> str:
    """<bdi> also keeps English in its own order on a page that runs from right to left."""
    return f'<bdi lang="en">{run[1]}</bdi>' if has_letters(run[1]) else run[1]


def has_letters(html: str) -> bool:
    return LETTER.search(unescape(html)) is not None


def right_to_left(page: str, styles: str) -> str:
    page = page.replace("<html", '<html dir="rtl"', 1)
    return page.replace("</head>", f"<style>{styles}</style>\n</head>", 1)
