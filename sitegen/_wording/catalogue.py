"""A language's message catalogue: from keys and values to sentences."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NoReturn

from sitegen._errors import SitegenError, Warn
from sitegen._project.sources import BUNDLED, Source
from sitegen._project.toml import line_of, toml_problem
from sitegen._puzzles.model import Phrase

PLACEHOLDER = re.compile(r"\{(\w+)\}")
PLURAL_KEY = re.compile(r"(.+)-(zero|one|two|few|many|other)")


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
            raise SitegenError(f"{file_of(self.language)} has no message {key!r}")
        message = self.messages.get(f"{key}-one" if is_one else key, self.messages[key])
        return PLACEHOLDER.sub("%s", message.replace("%", "%%")), PLACEHOLDER.findall(message)

    def _spell_value(self, value: object) -> object:
        if isinstance(value, Phrase):
            return self.spell(value) if value.values else self.messages[value.key]
        if isinstance(value, list):
            return self.messages["between-items"].join(map(str, value))
        return value


def file_of(language: str) -> str:
    return f"content/{language}/messages.toml"


@cache
def bundled_words(language: str) -> Words:
    name = file_of(language)
    return Words(language, _parse((BUNDLED / name).read_text("utf-8"), name))


def project_words(language: str, sources: Mapping[str, Source], warn: Warn) -> Words:
    """A project's messages lie over the bundled ones key by key, so they outlive new keys."""
    bundled, source = bundled_words(language), sources[file_of(language)]
    if source.is_bundled:
        return bundled
    file = MessageFile(source, warn)
    file.check(bundled.messages)
    return Words(language, {**bundled.messages, **file.messages})


def without_plural(key: str, ours: Mapping[str, str]) -> str:
    """A key of ours that ends in -few or -many is a message in its own right."""
    found = PLURAL_KEY.fullmatch(key)
    is_form = found and found[1] in ours and (found[2] == "one" or key not in ours)
    return found[1] if found and is_form else key


class MessageFile:
    """A project's messages.toml, which can say where a wrong message stands."""

    def __init__(self, source: Source, warn: Warn) -> None:
        self.name, self.text, self.warn = source.name, source.read_text(warn), warn
        self.messages = _parse(self.text, self.name)

    def check(self, ours: Mapping[str, str]) -> None:
        unsaid = [key for key in ours if key not in self.messages]
        for key, text in sorted(self.messages.items()):
            plain = without_plural(key, ours)
            if plain in ours:
                self._check_placeholders(key, text, ours[plain] + ours.get(f"{plain}-one", ""))
            else:  # a template may have use for it
                from difflib import get_close_matches

                for close in get_close_matches(key, unsaid, n=1, cutoff=0.9):
                    hint = f"Did you mean {close!r}?"
                    self.warn(f"{self.place(key)}: sitegen has no message {key!r}. {hint}")

    def _check_placeholders(self, key: str, text: str, ours: str) -> None:
        allowed = dict.fromkeys(PLACEHOLDER.findall(ours))
        for name in PLACEHOLDER.findall(text):
            if name not in allowed:
                known = ", ".join(f"{{{each}}}" for each in allowed) or "none"
                self.refuse(key, f"{key} has no placeholder {{{name}}}. Allowed: {known}.")

    def place(self, key: str) -> str:
        return f"{self.name}:{line_of(key, self.text)}"

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise SitegenError(f"{self.place(key)}: {problem}")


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
