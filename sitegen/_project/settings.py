"""sitegen.toml, and the flags that win over it."""

import os
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn
from urllib.parse import quote, urlsplit

from sitegen._errors import UsageError, suggest
from sitegen._limits import LARGEST_PICTURE
from sitegen._project.languages import LANGUAGE_CODE, LANGUAGES, languages_of
from sitegen._project.text import read_text
from sitegen._project.toml import line_of, toml_problem
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.puzzle import Puzzle

FILE_NAME = "sitegen.toml"
TOP_KEYS = ("title", "base_url", "output", "languages", "bundled_tutorial", "keep_going", "run")
RUNNABLE = ("python", "cpp")


class Selection(NamedTuple):
    """The part of a puzzle that a site holds."""

    sizes: range
    methods: tuple[str, ...]


class Settings(NamedTuple):
    project: Path  # the folder that holds sitegen.toml, content/ and templates/
    output: Path
    titles: Mapping[str, str]  # by language; empty if the host gives none
    base_url: str | None  # ends in a slash
    languages: tuple[str, ...]
    puzzles: Mapping[str, Selection]
    keep_going: bool  # publish despite mistakes in Markdown
    bundled_tutorial: bool = True
    run: tuple[str, ...] = ()  # the programming languages that the site's editor runs
    preview: bool = False  # as `serve` shows the site: with drafts


def load_settings(
    config: str | os.PathLike[str] | None = None,
    *,
    output: str | os.PathLike[str] | None = None,
    base_url: str | None = None,
    max_n: int | None = None,
    keep_going: bool = False,
    run: Sequence[str] | None = None,
) -> Settings:
    config = path_given("the settings file", config)
    output = path_given("the output folder", output)
    path = config or Path(FILE_NAME)
    file = Section.read(path) if config or path.exists() else Section({}, "", FILE_NAME, "")
    file.allow([*TOP_KEYS, *PUZZLES])
    flags = {"--base-url": base_url, "--max-n": max_n, "--run": run}
    given = Section({flag: v for flag, v in flags.items() if v is not None}, "", "", "")

    puzzles = {}
    for name, puzzle in PUZZLES.items():
        section = file.section(name)
        section.allow(["max_n", "methods"])
        largest = section.largest("max_n", puzzle) or puzzle.judged_sizes[-1]
        if puzzle.takes_max_n:
            largest = given.largest("--max-n", puzzle) or largest
        puzzles[name] = Selection(puzzle.sizes(largest), section.some_of("methods", puzzle.methods))

    project = path.parent.resolve()
    languages = languages_of(project)
    # A wrong key is an error even where a flag wins over it.
    own_output = project / file.folder("output", "site")
    own_url = file.url("base_url")
    own_run = file.any_of("run", RUNNABLE)
    return Settings(
        project=project,
        output=(output or own_output).absolute(),
        titles=file.by_language("title", languages),
        base_url=own_url if base_url is None else given.url("--base-url"),
        languages=file.languages("languages", languages),
        puzzles=puzzles,
        keep_going=file.switch("keep_going") or keep_going,
        bundled_tutorial=file.switch("bundled_tutorial", default=True),
        run=own_run if run is None else given.any_of("--run", RUNNABLE),
    )


def path_given(what: str, value: object) -> Path | None:
    if value is None:
        return None
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    if name == "":  # as from a shell variable that is not set
        raise UsageError(f"{what}'s name is empty")
    if not isinstance(name, str) or "\0" in name:
        raise UsageError(f"{what} must be a path, not {value!r:.60}")
    return Path(name)


class Section(NamedTuple):
    """A table of settings that can say where a wrong one stands."""

    values: Mapping[str, Any]
    name: str
    file: str
    source: str

    @classmethod
    def read(cls, path: Path) -> "Section":
        source = read_text(path, str(path), (), print)
        try:
            values = tomllib.loads(source)
            repr(values)  # fails now, and not in a later message, on thousands of hex digits
            return cls(values, "", str(path), source)
        except (ValueError, RecursionError) as error:
            line, cause = toml_problem(error, source)
            raise UsageError(f"{path}:{line}: not valid TOML: {cause}") from None

    def refuse(self, key: str, problem: str) -> NoReturn:
        if not self.file:
            raise UsageError(problem)
        raise UsageError(f"{self.file}:{line_of(self.dotted(key), self.source)}: {problem}")

    def must_be(self, key: str, wanted: str) -> NoReturn:
        self.refuse(key, f"{self.dotted(key)} must be {wanted}, not {self.values[key]!r:.60}")

    def dotted(self, key: str) -> str:
        return f"{self.name}.{key}" if self.name else key

    def allow(self, keys: list[str]) -> None:
        for key in self.values:
            if key in keys:
                continue
            spelt = key.lower().replace("-", "_")
            if not self.name and spelt in ("max_n", "maxn", "methods"):
                sections = " or ".join(f"[{name}]" for name in PUZZLES)
                right = "methods" if spelt == "methods" else "max_n"
                self.refuse(key, f"unknown key {key!r}. Did you mean '{right}', under {sections}?")
            if self.name and spelt in TOP_KEYS:
                self.refuse(key, f"{key!r} belongs at the top, above [{self.name}]")
            within = f" in [{self.name}]" if self.name else ""
            self.refuse(key, f"unknown key {key!r}{within}. {suggest(key, keys)}")

    def section(self, key: str) -> "Section":
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            self.must_be(key, f"a section, [{key}]")
        return self._replace(values=values, name=key)

    def text(self, key: str) -> str | None:
        value = self.values.get(key)
        if not isinstance(value, str | None):
            self.must_be(key, "text in quotes")
        return value

    def by_language(self, key: str, languages: Sequence[str]) -> dict[str, str]:
        """One text for all, or a table such as { en = "…", zh = "…" }."""
        if isinstance(self.values.get(key), dict):
            table = self.section(key)
            for name in table.values:
                table.require_language(name, name, languages)
            table.allow(list(languages))
            texts = {language: table.text(language) for language in languages}
        else:
            texts = dict.fromkeys(languages, self.text(key))
        return {language: text for language, text in texts.items() if text}

    def languages(self, key: str, known: Sequence[str]) -> tuple[str, ...]:
        if key not in self.values:
            return LANGUAGES
        for name in self.values[key] if isinstance(self.values[key], list) else ():
            self.require_language(key, name, known)
        return self.some_of(key, known)

    def require_language(self, key: str, name: object, known: Sequence[str]) -> None:
        if name not in known and LANGUAGE_CODE.fullmatch(str(name)):
            own = f"For a language of your own, add content/{name}/messages.toml."
            where = f"unknown language {name!r} in {self.name or key}"
            self.refuse(key, f"{where}. {suggest(str(name), known)} {own}")

    def switch(self, key: str, default: bool = False) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            self.must_be(key, "true or false")
        return value

    def folder(self, key: str, default: str) -> Path:
        value = self.text(key)
        if value is not None and (not value.strip() or re.search(r"[\x00-\x1f]", value)):
            self.must_be(key, "a folder's name, with / between its parts")
        return Path(os.path.expanduser(value or default))

    def largest(self, key: str, puzzle: Puzzle) -> int | None:
        value, least = self.values.get(key), puzzle.judged_sizes[0]
        if self.file and isinstance(value, str) and value.isdecimal():
            self.must_be(key, "a number without quotes")
        if value is not None and (type(value) is not int or not least <= value <= LARGEST_PICTURE):
            self.must_be(key, f"a whole number from {least} to {LARGEST_PICTURE}")
        return value

    def some_of(self, key: str, allowed: Iterable[str]) -> tuple[str, ...]:
        """One name at least, and all of them by default."""
        names = tuple(allowed)
        if key in self.values and not self.values[key]:
            self.must_be(key, f"a list of one or more of {list(names)}")
        return self.any_of(key, names) or names

    def any_of(self, key: str, names: Sequence[str]) -> tuple[str, ...]:
        """The names chosen, in our own order, so that their order in the file changes nothing."""
        chosen = self.values.get(key, [])
        if not isinstance(chosen, list | tuple):
            self.must_be(key, f"a list, such as {list(names)}")
        for name in chosen:
            if name not in names:
                self.refuse(key, f"unknown value {name!r} in {key}. {suggest(str(name), names)}")
        return tuple(name for name in names if name in chosen)

    def url(self, key: str) -> str | None:
        value = (self.text(key) or "").strip()
        if not value:
            return None
        if not re.fullmatch(r"(?i)https?://[\w.:\[\]-]+(/[^?#\x00-\x1f\ud800-\udfff]*)?", value):
            self.must_be(key, "an address such as https://example.org/puzzles/")
        try:
            parts = urlsplit(value)
        except ValueError:
            self.must_be(key, "an address with a valid host")
        folder = parts.path.removesuffix("/index.html").rstrip("/")
        return f"{parts.scheme}://{parts.netloc}{quote(folder, safe='/%')}/"
