"""Highlighted code."""

from functools import cache, lru_cache
from html import escape


@lru_cache(maxsize=32)  # the languages of the site share their listings
def highlighted(code: str, language: str) -> str:
    if language and language.lower() in languages():
        from pygments import highlight
        from pygments.formatters.html import HtmlFormatter
        from pygments.lexers import get_lexer_by_name

        lexer = get_lexer_by_name(language, stripnl=False)
        html = highlight(code, lexer, HtmlFormatter(nowrap=True))
    else:
        html = escape(code, quote=False)
    named = f' class="language-{escape(language)}"' if language else ""
    return f'<div class="code"><pre tabindex="0"><code{named}>{html}</code></pre></div>'


@cache
def languages() -> set[str]:
    """Asking Pygments for a name that it lacks would search every installed package."""
    from pygments.lexers import get_all_lexers

    return {alias for _, aliases, *_ in get_all_lexers(plugins=False) for alias in aliases}
