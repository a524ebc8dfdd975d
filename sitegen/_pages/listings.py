"""Each method's programs, as one script that all its steps pages share.

`scripts/features/listing/program.ts` describes the same data.
"""

from collections.abc import Iterator
from functools import lru_cache, partial

from sitegen._content.listings import translated
from sitegen._drawing import browser
from sitegen._layout.assets import version_of
from sitegen._layout.entry import Entry
from sitegen._layout.site import Site
from sitegen._project.sources import BUNDLED, Source

LISTED = ("cpp", "py")  # beside the player


def entries(site: Site) -> Iterator[Entry]:
    for puzzle, (_, methods) in site.settings.puzzles.items():
        for name in (f"{puzzle}-{method}" for method in methods):
            for language in site.settings.languages if sources_of(site, name) else ():
                yield Entry(path_of(name, language), partial(script, site, name, language))


@lru_cache(maxsize=8)  # each steps page asks
def script_url(site: Site, puzzle: str, method: str, language: str) -> str | None:
    """From the site's root, if the method has a program."""
    name = f"{puzzle}-{method}"
    programs = [
        translated(source.read_text(site.warn), suffix, site.words(language))
        for suffix, source in sources_of(site, name).items()
    ]
    if not programs:
        return None
    # The version hashes the script's inputs, since making the script itself would load Pygments.
    version = version_of("".join([*programs, site.assets.versioned("js/steps.js")]).encode())
    return f"{path_of(name, language)}?v={version}"


def path_of(name: str, language: str) -> str:
    return f"static/listings/{name}.{language}.js"


def sources_of(site: Site, name: str) -> dict[str, Source]:
    names = {suffix: f"content/code/{name}.{suffix}" for suffix in LISTED}
    return {suffix: site.sources[file] for suffix, file in names.items() if file in site.sources}


def script(site: Site, name: str, language: str) -> bytes:
    programs = {}
    for suffix, source in sources_of(site, name).items():
        text, ours = source.read_text(site.warn), BUNDLED / source.name
        programs[suffix] = {
            "lines": highlighted_lines(translated(text, suffix, site.words(language)), suffix),
            # The player knows how our programs run, and nothing of how a host's own do.
            "isOurs": ours.is_file() and text == ours.read_text("utf-8"),
        }
    return browser.script(LISTING={"name": name, "programs": programs}).encode()


def highlighted_lines(program: str, suffix: str) -> list[str]:
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers import get_lexer_by_name

    html = highlight(program, get_lexer_by_name(suffix), HtmlFormatter(nowrap=True))
    return html.removesuffix("\n").split("\n")
