"""Links as people paste them, and brackets that are no link."""

import re
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from sitegen._markdown.syntax.places import InlineRule, placed, text_of
from sitegen._markdown.tokens import within

LETTER = "[A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0370-\u04ff]"  # Latin to Cyrillic
HANZI = "[\u3400-\u9fff]++"
URL_PART = rf"""(?: {LETTER} | [-._:/?\#@!$&+,;=%]
    | ~(?!~)                                  # two end a strikethrough
    | ['*|–] (?= {LETTER} | / )               # within a name, as in Euler's
    | \[\w*\] (?= = )                         # a query's a[0]=
    | (?: (?<=/wiki/) | (?<=/item/) | (?<=[=\#]) ) {HANZI}   # Chinese, where a name must follow
    | (?<=[/_-]) {HANZI} (?= / | \.[a-z] ) )  # or where the path goes on
"""
BARE_URL = re.compile(
    rf"""(?<![A-Za-z0-9/@.]) (?: https?:// | www\. ) (?: {URL_PART} | \( (?>{URL_PART}*) \) )+
    (?<![.,:;!?~_])  # a stop at the end belongs to the sentence""",
    re.VERBOSE,
)
# f[i-1](i>=2) is a condition on i, and in vector<std::string>, std: is no scheme.
SUBSCRIPT = re.compile(r"(?<=[A-Za-z0-9\]])\[[^][]*+\]\((?!<)(?=\)|[^()?#:/]*[<>=≤≥])")
SCOPED_NAME = re.compile(r"<\w+::")
FILE_WITH_SPACES = re.compile(
    r"""[^\s()<"']++ [^()\n"']*?\.[A-Za-z]\w*(?:#[^\s)]*)?(?=\)| +["'])"""  # my pic.png#top
    r"""|https?://[^\s()"']++(?: +[^\s()"']++)+(?=\)| +["'])"""  # https://a.org/my page
)
FOREIGN_URL = re.compile(r"\A(?:\w+://)?\{[{%]| =\d*%?x\d*%?\Z|\Abilibili:")
DEFINITION = re.compile(r"\[(?P<label>[^]]+)\]:\s*(?P<url>\S+)")
LIKE_A_URL = re.compile(r"^(?:[/#<]|\.+/|[a-z]+:)|\.[A-Za-z]+(?:#|$)|/$")
UNUSED = "defines a link that nothing uses, and is not shown; if it is text, write \\["


def plugin(md: MarkdownIt) -> None:
    md.options.update(inline_definitions=True, store_labels=True)
    md.validateLink = lambda url: True  # type: ignore[method-assign]
    md.helpers = SimpleNamespace(**{**vars(helpers), "parseLinkDestination": destination})  # type: ignore[assignment]
    md.inline.ruler.at("link", placed(unless(SUBSCRIPT, rules_inline.link)))
    md.inline.ruler.at("image", placed(rules_inline.image))
    md.inline.ruler.at("autolink", placed(unless(SCOPED_NAME, rules_inline.autolink)))
    md.inline.ruler.after("text", "bare_url", placed(bare_url))
    md.block.ruler.at("reference", definition, {"alt": ["paragraph"]})
    md.core.ruler.after("places", "definitions", follow_definitions)


def unless(pattern: re.Pattern[str], rule: InlineRule) -> InlineRule:
    return lambda state, silent: not pattern.match(state.src, state.pos) and rule(state, silent)


def destination(text: str, start: int, end: int) -> Any:
    """Editors such as Typora write ![](my picture.png)."""
    found = helpers.parseLinkDestination(text, start, end)
    if spaced := FILE_WITH_SPACES.match(text, start, end):
        found.ok, found.str, found.pos = True, spaced[0], spaced.end()
    found.ok = found.ok and not FOREIGN_URL.search(found.str)  # it stays text, with a warning
    return found


def bare_url(state: StateInline, silent: bool) -> bool:
    found = BARE_URL.match(state.src, state.pos, state.posMax)
    if not found or silent or state.linkLevel > 0:
        return False
    typed = found[0].replace("&amp;", "&")
    url = typed if typed.startswith("http") else f"https://{typed}"
    opening = state.push("link_open", "a", 1)
    opening.attrSet("href", state.md.normalizeLink(url))
    following = state.src[found.end() : found.end() + 1]
    if following.isalpha() and url.count("/") > 2:  # Chinese has no space to end a URL
        opening.meta["warning"] = f"the link stops before {following}; put its whole address in <…>"
    state.push("text", "", 0).content = typed
    state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A sentence in Chinese is one word, so `[注意]: 要开longlong` would pass for a definition."""
    found = DEFINITION.match(text_of(state, start))
    is_url = bool(found and LIKE_A_URL.search(found["url"]))
    if found and not found["url"].isascii() and not is_url:
        return False
    # `silent` asks whether it may end a paragraph. Only one that a link uses may.
    if silent and not (found and is_url and found["label"].lower() in state.env["labels"]):
        return False
    return rules_block.reference(state, start, end, silent)


def follow_definitions(state: StateCore) -> None:
    """Give each link the "definition" that it uses. One that none uses would vanish unnoticed."""
    definitions = [token for token in state.tokens if token.type == "definition"]
    first = {token.meta["id"]: token for token in reversed(definitions)}
    for token in definitions:
        if token.meta["url"] not in ("#", ""):  # [a]: # (is a way to write a comment)
            is_spare = LIKE_A_URL.search(token.meta["url"]) or first[token.meta["id"]] is not token
            token.meta["warning" if is_spare else "mistake"] = f"[{token.meta['label']}]: {UNUSED}"
    for token in within(state.tokens):
        if token.type in ("link_open", "image") and "label" in token.meta:
            token.meta["definition"] = used = first[token.meta["label"]]
            token.map = used.map
            used.meta.pop("warning", None)
            used.meta.pop("mistake", None)
