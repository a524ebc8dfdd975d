"""The files under static/: styles, built scripts, each language's words, and a host's own."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from sitegen._drawing import browser
from sitegen._errors import Warn
from sitegen._pages.entry import Entry, copy_of
from sitegen._pages.stored_templates import RETIRED_SCRIPTS
from sitegen._project.languages import LANGUAGES
from sitegen._project.sources import Source
from sitegen._wording.catalogue import Words

FOLDER = "templates/static/"
LOGOS = ("logo.svg", "logo.png", "logo.jpg", "logo.webp")
THEME = "theme.css"
# Messages that no script says, and that every page would otherwise load.
UNSPOKEN = ("exercises.", "judge.")


def version_of(data: bytes) -> str:
    """For an address's query, so that a browser never pairs a new page with an old script."""
    return f"{zlib.crc32(data):08x}"


def words_and_constants(words: Words) -> str:
    spoken = {key: text for key, text in words.messages.items() if not key.startswith(UNSPOKEN)}
    return browser.script(WORDS=spoken, **browser.constants())


class Assets:
    def __init__(self, sources: Mapping[str, Source], words: Callable[[str], Words]) -> None:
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
        self._addresses: dict[str, str] = {}
        self.logo = next((name for name in LOGOS if name in self._files), None)
        self.theme = THEME if THEME in self._files else None

    def entries(self, languages: tuple[str, ...], warn: Warn) -> Iterator[Entry]:
        for name, source in self._sources.items():
            if name in self._files:
                yield copy_of(source, f"static/{name}")
            elif name in RETIRED_SCRIPTS:
                warn(
                    f"{source.name} replaces a script that sitegen no longer has, and is left out."
                    " Give your own code another name, and load it in the head block."
                )
        for language in languages:
            yield Entry(f"static/words.{language}.js", partial(self._spoken, language))

    def versioned(self, name: str) -> str:
        """The file's address from the site's root. One that does not exist gets no version."""
        if name not in self._addresses:
            self._addresses[name] = f"static/{name}{self._query(name)}"
        return self._addresses[name]

    def _query(self, name: str) -> str:
        if name in self._files:
            return f"?v={version_of(self._files[name].read_bytes())}"
        for language in LANGUAGES:
            if name == f"words.{language}.js":
                return f"?v={version_of(self._spoken(language))}"
        return ""

    def _spoken(self, language: str) -> bytes:
        return words_and_constants(self._words(language)).encode()
