"""The files under static/: styles, built scripts, each language's words, and a host's own."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial

from sitegen._errors import Warn
from sitegen._pages.entry import Entry, copy_of
from sitegen._pages.stored_templates import RETIRED_SCRIPTS
from sitegen._pages.word_scripts import OCCASIONAL, groups_named_in, more_words, shared_words
from sitegen._project.languages import LANGUAGES
from sitegen._project.sources import Source
from sitegen._wording.catalogue import Words

FOLDER = "templates/static/"
ICON = "icon.svg"
LOGOS = ("logo.svg", "logo.png", "logo.jpg", "logo.webp")
THEME = "theme.css"
PAGE_SCRIPT = re.compile(r"js/([\w-]+)\.js")
OWN_LANGUAGE = "js/own-language.js"


def version_of(data: bytes) -> str:
    """For an address's query, so that a browser never pairs a new page with an old script."""
    return f"{zlib.crc32(data):08x}"


def words_and_constants(words: Words) -> str:
    """For a page that stands alone."""
    return shared_words(words, also=OCCASIONAL)


class Assets:
    def __init__(
        self,
        sources: Mapping[str, Source],
        languages: Iterable[str],
        words: Callable[[str], Words],
    ) -> None:
        self._sources = {
            name.removeprefix(FOLDER): source
            for name, source in sources.items()
            if name.startswith(FOLDER)
        }
        self._files = {
            name: source
            for name, source in self._sources.items()
            if name not in RETIRED_SCRIPTS and not name.endswith(".d.ts")
        }
        self._words = words
        self._made = dict(self._word_scripts(list(languages)))
        self.versioned = cache(self._versioned)
        self.logo = next((name for name in LOGOS if name in self._files), None)
        self.icon = self.logo if self.logo and self._files[ICON].is_bundled else ICON
        self.theme = THEME if THEME in self._files else None

    def entries(self, warn: Warn) -> Iterator[Entry]:
        for name, source in self._sources.items():
            if name in self._files:
                yield copy_of(source, f"static/{name}")
            elif name in RETIRED_SCRIPTS:
                warn(
                    f"{source.name} replaces a script that sitegen no longer has, and is left out."
                    " Give your own code another name, and load it in the head block."
                )
        for name, render in self._made.items():
            yield Entry(f"static/{name}", render)

    def words_beside(self, script: str, language: str) -> str | None:
        """The file with the further messages that a script such as js/design.js says, if any."""
        name = name_of_words(script, language)
        return name if name in self._made else None

    def _versioned(self, name: str) -> str:
        """The file's address from the site's root. One that does not exist gets no version."""
        if name in self._files:
            return f"static/{name}?v={version_of(self._files[name].read_bytes())}"
        if name in self._made:
            return f"static/{name}?v={version_of(self._made[name]())}"
        return f"static/{name}"

    def _word_scripts(self, languages: list[str]) -> Iterator[tuple[str, Callable[[], bytes]]]:
        for language in languages:
            yield f"words.{language}.js", partial(self._shared_words, language)
        for script in filter(PAGE_SCRIPT.fullmatch, self._files):
            groups = groups_named_in(self._files[script].read_bytes().decode(errors="replace"))
            for language in languages if groups else ():
                yield name_of_words(script, language), partial(self._more_words, language, groups)

    def _shared_words(self, language: str) -> bytes:
        script = shared_words(self._words(language)).encode()
        return script if language in LANGUAGES else script + self._files[OWN_LANGUAGE].read_bytes()

    def _more_words(self, language: str, groups: tuple[str, ...]) -> bytes:
        return more_words(self._words(language), groups).encode()


def name_of_words(script: str, language: str) -> str:
    return f"words.{script.removeprefix('js/').removesuffix('.js')}.{language}.js"
