"""A language's message catalogue: from keys and values to sentences."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from sitegen._errors import SitegenError, Warn, choose
from sitegen._project.languages import LANGUAGES
from sitegen._project.sources import BUNDLED, Source
from sitegen._project.toml import line_of, toml_problem
from sitegen._puzzles.model import Phrase

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Words:
    """Where the value `count` is 1, a message `key-one` takes the place of `key`."""

    def __init__(self, language: str, messages: Mapping[str, str]) -> None:
        self.language = language
        self.messages = messages
        self._pattern = cache(self._make_pattern)

    def __call__(self, key: str, /, **values: object) -> str:
        if not values and key in self.messages:
            return self.messages[key]
        return self.spell((key, values))

    def __contains__(self, key: str) -> bool:
        return key in self.messages

    def say(self, phrases: Iterable[Phrase]) -> str:
        return self.messages["between-sentences"].join(map(self.spell, phrases))

    def spell(self, phrase: tuple[str, Mapping[str, object]]) -> str:
        key, values = phrase
        pattern, names = self._pattern(key, values.get("count") == 1)
        spelt = []
        for name in names:
            value = values[name]
            spelt.append(value if type(value) is int else self._spell_value(value))
        return pattern % tuple(spelt)

    def _make_pattern(self, key: str, is_one: bool) -> tuple[str, list[str]]:
        """Only {name} is special in a message; any other brace or percent sign is text."""
        if key not in self.messages:
            raise SitegenError(f"content/{self.language}/messages.toml has no message {key!r}")
        message = self.messages.get(f"{key}-one" if is_one else key, self.messages[key])
        return PLACEHOLDER.sub("%s", message.replace("%", "%%")), PLACEHOLDER.findall(message)

    def _spell_value(self, value: object) -> object:
        if isinstance(value, Phrase):
            return self.spell(value) if value.values else self.messages[value.key]
        if isinstance(value, list):
            return self.messages["between-items"].join(map(str, value))
        return value


def bundled_words(language: str) -> Words:
    return _bundled_words(choose("language", language, LANGUAGES))


@cache
def _bundled_words(language: str) -> Words:
    name = f"content/{language}/messages.toml"
    return Words(language, _parse((BUNDLED / name).read_text("utf-8"), name))


def project_words(language: str, source: Source, warn: Warn) -> Words:
    """A project's messages lie over the bundled ones key by key, so they outlive new keys."""
    bundled = bundled_words(language)
    if source.is_bundled:
        return bundled
    text = source.read_text(warn)
    own = _parse(text, source.name)
    for key in sorted(own.keys() - bundled.messages.keys()):  # a template may have use for it
        from difflib import get_close_matches

        for close in get_close_matches(key, bundled.messages, n=1, cutoff=0.9):
            place = f"{source.name}:{line_of(key, text)}"
            warn(f"{place}: sitegen has no message {key!r}. Did you mean {close!r}?")
    for key in sorted(own.keys() & bundled.messages.keys()):
        allowed = PLACEHOLDER.findall(bundled.messages[key])
        unknown = [name for name in PLACEHOLDER.findall(own[key]) if name not in allowed]
        if unknown:
            known = ", ".join(f"{{{name}}}" for name in dict.fromkeys(allowed)) or "none"
            raise SitegenError(
                f"{source.name}:{line_of(key, text)}: {key} has no placeholder {{{unknown[0]}}}."
                f" Allowed: {known}."
            )
    return Words(language, {**bundled.messages, **own})


def _parse(text: str, name: str) -> dict[str, str]:
    def flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
        for key, value in table.items():
            if isinstance(value, dict):
                yield from flatten(value, f"{prefix}{key}.")
            elif isinstance(value, str):
                yield prefix + key, value
            else:
                line = line_of(prefix + key, text)
                raise SitegenError(f"{name}:{line}: {prefix}{key} must be text in quotes")

    try:
        return dict(flatten(tomllib.loads(text), ""))
    except (ValueError, RecursionError) as error:
        line, cause = toml_problem(error, text)
        raise SitegenError(f"{name}:{line}: not valid TOML: {cause}") from None
