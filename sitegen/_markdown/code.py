"""Highlighted code."""

from functools import lru_cache
from html import escape


@lru_cache(maxsize=32)  # the languages of the site share their listings
def highlighted(code: str, language: str) -> str:
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers import get_all_lexers, get_lexer_by_name

    # Asking Pygments for a name that it lacks would search every installed package.
    if any(language.lower() in aliases for _, aliases, *_ in get_all_lexers(plugins=False)):
        lexer = get_lexer_by_name(language, stripnl=False)
        html = highlight(code, lexer, HtmlFormatter(nowrap=True))
    else:
        html = escape(code, quote=False)
    return f'<div class="code"><pre tabindex="0"><code>{html}</code></pre></div>'
