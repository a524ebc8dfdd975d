"""The files under static/: styles, built scripts, each language's words, and a host's own."""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

from sitegen._drawing import browser
from sitegen._errors import SitegenError
from sitegen._layout.entry import Entry, copy_of
from sitegen._layout.theme import colours_to_add
from sitegen._project.languages import LANGUAGES
from sitegen._project.sources import Source
from sitegen._wording.catalogue import Words
from sitegen._wording.own_language import OwnWords

STATIC = "templates/static/"
ICON = "icon.svg"
LOGOS = ("logo.svg", "logo.png", "logo.jpg", "logo.webp")
STYLES = "site.css"
THEME = "theme.css"
PAGE_SCRIPT = re.compile(r"js/([\w-]+)\.js")
# Large, and of no use to a site that runs no programs.
FOR_RUNNING = tuple(f"{STATIC}js/{name}." for name in ("write", "mark", "encodings"))
OWN_LANGUAGE = "js/own-language.js"
# These groups of messages load only beside a script that names them.
OCCASIONAL = (
    "answering.", "box.", "design.", "document.", "exercises.", "gallery.", "judge.", "live.",
    "mark.", "not-found.", "program.comments.", "report.", "site.", "tutorials.", "write.",
)  # fmt: skip
NAMED = re.compile(f'["`]({"|".join(map(re.escape, OCCASIONAL))})')


def version_of(data: bytes) -> str:
    """For an address's query, so that a browser never pairs a new page with an old script."""
    return f"{zlib.crc32(data):08x}"


def text_of(source: Source) -> str:
    """For finding names in. A static file may be in any encoding, and the names are ASCII."""
    return source.read_bytes().decode(errors="replace")


def words_and_constants(words: Words, left_out: tuple[str, ...] = ()) -> str:
    """The script of messages, with the constants that Python and the browser must agree on."""
    spoken = {key: text for key, text in words.messages.items() if not key.startswith(left_out)}
    script = browser.script(WORDS=spoken, **browser.constants())
    if isinstance(words, OwnWords):
        script += browser.script(IN_ENGLISH=words.in_english, PLURAL_FORMS=words.grammar.forms)
    return script


def name_of_words(script: str, language: str) -> str:
    return f"words.{script.removeprefix('js/').removesuffix('.js')}.{language}.js"


def legible_theme(theme: Source, styles: Source) -> bytes:
    return theme.read_bytes() + colours_to_add(text_of(theme), text_of(styles)).encode()


class Assets:
    def __init__(
        self,
        sources: Mapping[str, Source],
        languages: Sequence[str],
        words: Callable[[str], Words],
        runs_programs: bool,
    ) -> None:
        self._files = {
            name.removeprefix(STATIC): source
            for name, source in sources.items()
            if name.startswith(STATIC) and (runs_programs or not name.startswith(FOR_RUNNING))
        }
        self.logo = next((name for name in LOGOS if name in self._files), None)
        self.icon = self.logo if self.logo and self._files[ICON].is_bundled else ICON
        self.theme = THEME if THEME in self._files else None

        self._words = words
        made = dict(self._word_scripts(languages))
        if self.theme:
            made[THEME] = partial(legible_theme, self._files.pop(THEME), self._files[STYLES])
        self.entries = [copy_of(source, f"static/{name}") for name, source in self._files.items()]
        self.entries += [Entry(f"static/{name}", render) for name, render in made.items()]
        self._read = {entry.path.removeprefix("static/"): entry.render for entry in self.entries}
        self._version_of = cache(lambda name: version_of(self._read[name]()))

    def __contains__(self, name: object) -> bool:
        return name in self._read

    def words_beside(self, script: str, language: str) -> str | None:
        """The file with the further messages that a script such as js/design.js says, if any."""
        name = name_of_words(script, language)
        return name if name in self else None

    def needed_by(self, name: str, language: str) -> list[str]:
        """The styles and the words that must be loaded with this file, if it is a page's script."""
        if not (PAGE_SCRIPT.fullmatch(name) and name in self and self._files[name].is_bundled):
            return []
        beside = name.removesuffix(".js") + ".css", name_of_words(name, language)
        return [each for each in (*beside, f"words.{language}.js") if each in self]

    def versioned(self, name: str) -> str:
        """The file's address from the site's root."""
        if name not in self:
            raise SitegenError(f"there is no file {STATIC}{name}")
        return f"static/{name}?v={self._version_of(name)}"

    def _word_scripts(self, languages: Sequence[str]) -> Iterator[tuple[str, Callable[[], bytes]]]:
        for language in languages:
            yield f"words.{language}.js", partial(self._shared_words, language)
        for script in filter(PAGE_SCRIPT.fullmatch, self._files):
            groups = tuple(set(NAMED.findall(text_of(self._files[script]))))
            for language in languages if groups else ():
                yield name_of_words(script, language), partial(self._more_words, language, groups)

    def _shared_words(self, language: str) -> bytes:
        script = words_and_constants(self._words(language), left_out=OCCASIONAL).encode()
        return script if language in LANGUAGES else script + self._files[OWN_LANGUAGE].read_bytes()

    def _more_words(self, language: str, groups: tuple[str, ...]) -> bytes:
        messages = self._words(language).messages.items()
        spoken = {key: text for key, text in messages if key.startswith(groups)}
        return browser.script(MORE_WORDS=spoken).encode()
