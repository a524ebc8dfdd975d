"""Highlighted code."""

import re
from functools import cache, lru_cache
from html import escape

LONGEST_COLOURED = 500_000  # characters, which take Pygments a few seconds
FENCE = re.compile(r"(?:[{.]*(?P<language>[A-Za-z][A-Za-zÀ-ÿ0-9_+#.-]*+)(?![^\s:,{}=]))?")
FENCE_OPTION = re.compile(
    r"""(?<!=)\{(?>(?:[\d ,-]|\.[\w-]+)*)\}|^(?>(?: \.[\w-]+)*)\}|^=\d+$"""
    r"""|\btitle=|\b[\w-]*(?:line|start|highlight|copy)[\w-]*=(?:"[\d ,-]*"|[\d,-]+|true|false)"""
    r"|line-numbers|showLineNumbers"
)


def language_and_caption(info: str) -> tuple[str, str]:
    """What follows a fence. A first word that is no language stays in the caption."""
    info = " ".join(info.split())
    found = FENCE.match(info)
    assert found, "every part of it is optional"
    language = found["language"] or ""
    caption = FENCE_OPTION.sub("", info[found.end() :]).strip(" :,=\"'")
    is_worded = any(character.isalnum() for character in caption)
    if language and (is_worded or "=" in info) and language.lower() not in ("math", *languages()):
        return "", info
    return language, caption if is_worded else ""


def marked_lines(info: str) -> range:
    """Luogu's lines=5-6."""
    found = re.search(r"\blines=(\d{1,4})(?:-(\d{1,4}))?", info)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


@lru_cache(maxsize=32)  # the languages of the site share their listings
def highlighted(code: str, language: str, marked: range = range(0)) -> str:
    if language and len(code) <= LONGEST_COLOURED and language.lower() in languages():
        from pygments import highlight
        from pygments.formatters.html import HtmlFormatter
        from pygments.lexers import get_lexer_by_name

        lexer = get_lexer_by_name(language, stripnl=False)
        html = highlight(code, lexer, HtmlFormatter(nowrap=True, hl_lines=list(marked)))
    else:
        html = escape(code, quote=False)
    named = f' class="language-{escape(language)}"' if language else ""
    return f'<div class="code"><pre tabindex="0"><code{named}>{html}</code></pre></div>'


@cache
def languages() -> set[str]:
    """Asking Pygments for a name that it lacks would search every installed package."""
    from pygments.lexers import get_all_lexers

    return {alias for _, aliases, *_ in get_all_lexers(plugins=False) for alias in aliases}
