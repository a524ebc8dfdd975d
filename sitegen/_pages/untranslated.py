"""How much of a host's own language is still in English."""

import json
from collections.abc import Iterator
from pathlib import Path

from sitegen._errors import UsageError, Warn
from sitegen._layout.site import Site
from sitegen._project.languages import LANGUAGES, languages_of
from sitegen._project.sources import find_sources
from sitegen._puzzles import PUZZLES
from sitegen._wording.own_language import OwnWords


def notes(site: Site) -> Iterator[str]:
    """A line for each language that is not done, or is not built."""
    for language in languages_of(site.settings.project)[len(LANGUAGES) :]:
        if language not in site.settings.languages:
            yield f"content/{language}/ is left out, since `languages` does not name {language}"
            continue
        words = site.words(language)
        assert isinstance(words, OwnWords)
        lessons = [site.content.lesson(puzzle, language) for puzzle in site.settings.puzzles]
        borrowed = sum(lesson.language != language for lesson in lessons if lesson)
        if words.untranslated or borrowed:
            yield (
                f"{language}: {len(words.untranslated)} of {words.total} messages and {borrowed} of"
                f" {len(lessons)} lessons are still in English."
                f" To list them: sitegen untranslated {language}"
            )


def listing(language: str, project: Path, warn: Warn) -> str:
    """What is left, as TOML. Each key is whole, so that no line needs a heading above it."""
    name = f"content/{language}/messages.toml"
    if language in LANGUAGES:
        raise UsageError(f"{language} comes with sitegen, and lacks nothing")
    if language not in languages_of(project):
        raise UsageError(f"there is no {name}; an empty one starts a language such as ru or pt-BR")
    sources = find_sources(project)
    words = OwnWords(language, sources, warn)
    lines = [f"# Plural forms: {words.grammar.examples()}"]
    for lesson in (f"content/{language}/{puzzle}/lesson.md" for puzzle in PUZZLES):
        original = sources.get(lesson.replace(f"/{language}/", "/en/"))
        if original and lesson not in sources:
            lines.append(f"# Lesson: translate {original.path} as {lesson}")
    for key in words.untranslated:
        lines.append(f'"{key}" = {json.dumps(words.messages[key], ensure_ascii=False)}')
    return "\n".join(lines)
