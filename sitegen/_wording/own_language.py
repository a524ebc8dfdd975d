"""A language of the host's own: its plurals, and English where it has no message yet.

`scripts/entries/own-language.ts` does the same for what the scripts say.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from sitegen._errors import Warn, choose
from sitegen._project.languages import LANGUAGE_CODE, LANGUAGES, languages_of
from sitegen._project.sources import Source, find_sources
from sitegen._wording.catalogue import (
    PLACEHOLDER,
    MessageFile,
    Words,
    bundled_words,
    file_of,
    project_words,
    without_plural,
)

CHOICE = re.compile(r"\{(\w+)\|([^{}]*)\}")  # {moves|ход|хода|ходов}
NAMES_OF_LANGUAGE = ("language", "language-tag")
SENTENCE = 4  # words
SAMPLES = range(200)  # enough to meet each plural form that a count of ours can have


def words_in(language: str, project: Path, warn: Warn) -> Words:
    """For a command: the same words as the project's site has."""
    if language in LANGUAGES:
        name = file_of(language)
        if not (project / name).is_file():
            return bundled_words(language)
        return project_words(language, {name: Source(name, project.resolve() / name)}, warn)
    choose("language", language, languages_of(project))
    return OwnWords(language, find_sources(project), warn)


class Grammar:
    """What Unicode's locale data says of a language. One that it lacks counts as English does."""

    def __init__(self, tag: str) -> None:
        from babel import Locale, UnknownLocaleError  # here, since it is slow to load

        self.name: str | None = None  # in the language itself
        try:
            locale = Locale.parse(tag, sep="-")
            name = locale.get_display_name() or tag
            self.name = name[0].upper() + name[1:]
        except (UnknownLocaleError, ValueError):
            locale = Locale("en")
        self.is_right_to_left = locale.text_direction == "rtl"
        self._form_of = cache(locale.plural_form)
        used = set(map(self._form_of, SAMPLES))
        order = ("zero", "one", "two", "few", "many", "other")
        self.forms = [form for form in order if form in used]

    def form_of(self, number: int) -> str:
        form = self._form_of(number)
        return form if form in self.forms else self.forms[-1]  # French has one for millions

    def examples(self) -> str:
        """Such as: one (1, 21, 31), few (2, 3, 4), many (0, 5, 6)."""
        told = []
        for form in self.forms:
            numbers = [str(number) for number in SAMPLES if self.form_of(number) == form]
            told.append(f"{form} ({', '.join(numbers[:3])})")
        return ", ".join(told)


class OwnWords(Words):
    def __init__(self, language: str, sources: Mapping[str, Source], warn: Warn) -> None:
        file, ours = MessageFile(sources[file_of(language)], warn), bundled_words("en").messages
        english = project_words("en", sources, warn).messages  # as the host may have reworded it
        own = translated(file.messages, ours, english)
        tag = own.get("language-tag", language)
        if not LANGUAGE_CODE.fullmatch(tag):
            file.refuse("language-tag", f"language-tag must be a code such as pt-BR, not {tag!r}")
        self.grammar = Grammar(tag)
        file.check(ours)
        check_plurals(file, ours, self.grammar)

        for key in [key for key in own if key.endswith("-other")]:
            own.setdefault(key.removesuffix("-other"), own[key])
        borrowed = {
            key: text
            for key, text in english.items()
            if key not in own and without_plural(key, english) not in own
        }
        names = {"language": self.grammar.name or language, "language-tag": language}
        super().__init__(language, borrowed | names | own)

        self.in_english = [key for key, text in borrowed.items() if is_worded(key, text)]
        self.total = sum(is_worded(key, text) for key, text in english.items())
        # A message that has each of the language's plural forms needs no plain one.
        self.untranslated = [
            key
            for key in self.in_english
            if not all(f"{key}-{form}" in own for form in self.grammar.forms)
        ]

    def spell(self, phrase: tuple[str, Mapping[str, object]]) -> str:
        key, values = phrase

        def chosen(found: re.Match[str]) -> str:
            number, forms, choices = values.get(found[1]), self.grammar.forms, found[2].split("|")
            if number is None or len(choices) != len(forms):
                return found[0]  # not the message's own, but quoted from someone's answer
            form = self.grammar.form_of(number if isinstance(number, int) else 0)
            return choices[forms.index(form)]

        return CHOICE.sub(chosen, super().spell((self._form(key, values.get("count")), values)))

    def _form(self, key: str, count: object) -> str:
        if not isinstance(count, int) or count == 1:
            return key
        plural = f"{key}-{self.grammar.form_of(count)}"
        if plural not in self.messages or plural in self.in_english:
            return key
        # Russian's "one" also takes in 21, which a sentence about a single thing would not suit.
        is_about_a_single = plural.endswith("-one") and "{count}" not in self.messages[plural]
        return key if is_about_a_single else plural


def translated(
    own: Mapping[str, str], ours: Mapping[str, str], english: Mapping[str, str]
) -> dict[str, str]:
    """Without the messages that are blank, or are left from a copy of the English file.

    Once no whole sentence is the same as in English, a word that is, such as Pause, is meant.
    """
    same = {key for key in own if own[key] in (ours.get(key), english.get(key))}
    is_copy = any(len(re.findall(r"[a-z]{2,}", wording(own[key]))) >= SENTENCE for key in same)
    left = same if is_copy else same.intersection(NAMES_OF_LANGUAGE)
    blank = {key for key in own if not own[key].strip() and is_worded(key, english.get(key, key))}
    return {key: text for key, text in own.items() if key not in left and key not in blank}


def is_worded(key: str, text: str) -> bool:
    """Has an English message anything to translate? "{place}: {text}" and an anchor have not."""
    is_for_readers = key not in NAMES_OF_LANGUAGE and not key.endswith("-anchor")
    return is_for_readers and re.search("[A-Za-z][a-z]", wording(text)) is not None


def wording(text: str) -> str:
    return PLACEHOLDER.sub("", text)


def check_plurals(file: MessageFile, english: Mapping[str, str], grammar: Grammar) -> None:
    for key, text in file.messages.items():
        plain = without_plural(key, english)
        original = english.get(plain, "")
        if plain != key and "{count}" not in original and f"{plain}-one" not in english:
            file.warn(f"{file.place(key)}: {key} is never used, since {plain} has no {{count}}")
        for name, choices in CHOICE.findall(text):
            if original and f"{{{name}}}" not in original:
                file.refuse(key, f"{key} has no placeholder {{{name}}}")
            if len(choices.split("|")) != len(grammar.forms):
                file.refuse(key, f"{{{name}|…}} needs a word for each of {grammar.examples()}")
