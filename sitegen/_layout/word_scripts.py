"""The messages that scripts say: a file that all pages share, and more where they are needed."""

import re

from sitegen._drawing import browser
from sitegen._wording.catalogue import Words
from sitegen._wording.own_language import OwnWords

# These groups of messages load only beside a script that names them.
OCCASIONAL = (
    "answering.", "box.", "design.", "document.", "exercises.", "gallery.", "judge.", "live.",
    "mark.", "not-found.", "program.comments.", "report.", "site.", "tutorials.", "write.",
)  # fmt: skip
NAMED = re.compile(f'["`]({"|".join(map(re.escape, OCCASIONAL))})')


def groups_named_in(script: str) -> tuple[str, ...]:
    return tuple(sorted(set(NAMED.findall(script))))


def name_of_words(script: str, language: str) -> str:
    return f"words.{script.removeprefix('js/').removesuffix('.js')}.{language}.js"


def shared_words(words: Words, left_out: tuple[str, ...] = OCCASIONAL) -> str:
    """With the constants that both sides must agree on."""
    spoken = {key: text for key, text in words.messages.items() if not key.startswith(left_out)}
    script = browser.script(WORDS=spoken, **browser.constants())
    if isinstance(words, OwnWords):
        script += browser.script(IN_ENGLISH=words.in_english, PLURAL_FORMS=words.grammar.forms)
    return script


def more_words(words: Words, groups: tuple[str, ...]) -> str:
    spoken = {key: text for key, text in words.messages.items() if key.startswith(groups)}
    return browser.script(MORE_WORDS=spoken)
