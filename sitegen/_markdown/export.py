"""A post for another platform: `puzzle:` images as files, and links as absolute addresses."""

import os
import re
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from sitegen._drawing.figure import figure
from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._markdown.address import (
    NOT_IN_RAW_HTML,
    SCHEME,
    Address,
    is_address,
    parse_address,
    problem_with,
    resembles_address,
)
from sitegen._markdown.findings import Findings
from sitegen._markdown.mentions import Mention, mentions_in
from sitegen._project.languages import LEGACY_ENCODINGS
from sitegen._project.saving import save
from sitegen._project.settings import Settings
from sitegen._project.text import read_saved
from sitegen._puzzles.solution import Solution
from sitegen._wording.captions import caption
from sitegen._wording.catalogue import bundled_words

# Between a bracket and its address may stand a line break, and the marks of a quote.
INLINE = re.compile(r"(?is)(?:.*\]\([\s>]*<?|<)(?P<address>[^\s<>]+?)(?:>|(?=\s|\)\Z))")
DEFINED = re.compile(r"(?s).*?\]:[\s>]*<?(?P<address>[^\s>]+)")
LABEL = re.compile(r"(?:(?<=\])\[[^][]*\])?\Z")
NO_BASE_URL = "a link needs the gallery's address: add --base-url, or base_url in sitegen.toml"


class Export:
    """Only addresses and missing captions are edited, so every other character stays."""

    def __init__(self, post: Path, source: str, settings: Settings, kind: str, lang: str) -> None:
        self.post, self.source, self.settings = post, source, settings
        self.kind, self.language, self.words = kind, lang, bundled_words(lang)
        self.findings = Findings(str(post))
        self.pictures: dict[str, bytes] = {}
        self.edits: dict[tuple[int, int], str] = {}
        mentions = list(mentions_in(source))
        self.linked = {mention.definition for mention in mentions if mention.kind == "link"}
        for mention in mentions:
            try:
                self._take(mention)
            except UsageError as error:
                self.findings.mistake(mention.line, problem_with(mention.url, error))

    def text(self) -> str:
        parts, done = [], 0
        for (start, end), new in sorted(self.edits.items()):
            parts += [self.source[done:start], new]
            done = end
        return "".join(parts) + self.source[done:]

    def _take(self, mention: Mention) -> None:
        if resembles_address(mention.url):
            raise UsageError(f"did you mean {SCHEME}?")
        if not is_address(mention.url):
            self._copy(mention)
        elif mention.kind == "html":
            raise UsageError(NOT_IN_RAW_HTML)
        elif mention.kind == "link":
            self._point(mention, self._url(parse_address(mention.url, self.words), mention.line))
        else:
            self._draw(mention, parse_address(mention.url, self.words))

    def _url(self, address: Address, line: int) -> str:
        address.require_page()
        if not self.settings.base_url:
            raise UsageError(NO_BASE_URL)
        if isinstance(solution := address.replay, Solution):
            sizes, methods = self.settings.puzzles[solution.puzzle.name]
            if solution.n not in sizes or solution.method not in methods:
                self.findings.warning(line, f"a gallery with these settings has no {solution}")
        url = address.url(self.settings.base_url, self.language)
        return url.replace("(", "%28").replace(")", "%29")

    def _draw(self, image: Mention, address: Address) -> None:
        replay, name = address.require_board(), f"{file_stem(address)}.{self.kind}"
        if name not in self.pictures:
            self.pictures[name] = figure(replay, address.step, self.kind, self.words)
        if not image.is_described:
            described = caption(replay, address.step, self.words)
            inside = image.start + len("![")
            self.edits[inside, inside] = re.sub(r"[][\\`*_<|$~]", r"\\\g<0>", described)
        if image.definition is not None and image.definition in self.linked:
            label = LABEL.search(self.source, image.start, image.end)
            assert label, "it may be empty"
            self.edits[label.span()] = f"({name})"  # the link keeps the definition
        else:
            self._point(image, name)

    def _point(self, mention: Mention, url: str) -> None:
        if mention.definition is None:
            found = INLINE.match(self.source, mention.start, mention.end)
        else:
            found = DEFINED.match(self.source, mention.definition)
        assert found, "the parser found an address there"
        self.edits[found.span("address")] = url

    def _copy(self, mention: Mention) -> None:
        """The post's own pictures go with it, if they lie in or below its folder."""
        name = os.path.normpath(unquote(mention.url))
        file = self.post.parent / name
        is_below = not os.path.isabs(name) and ".." not in Path(name).parts
        is_picture = mention.kind == "image" or re.search(r"(?i)\.(png|jpe?g|gif|svg|webp)$", name)
        if is_picture and is_below and os.path.isfile(file):
            self.pictures[name] = file.read_bytes()


def file_stem(address: Address) -> str:
    """The same picture always gets the same name, so posts can share a folder."""
    replay = address.require_board()
    if isinstance(replay, Solution):
        name = str(replay).replace("/", "-")
    else:
        digest = sha256(f"{address.dotted} {replay.rules}".encode()).hexdigest()
        name = f"{replay.puzzle.name}-{replay.n}-answer-{digest[:10]}"
    return f"puzzle-{name}" if address.step is None else f"puzzle-{name}-step-{address.step}"


def export(
    post: Path, folder: Path, settings: Settings, kind: str, language: str, warn: Warn
) -> list[Path]:
    """Give the files written. If the post has a mistake, none is."""
    source, codec = read_saved(post, str(post), LEGACY_ENCODINGS[language], warn)
    target = folder / post.name
    if target.exists() and target.samefile(post):
        raise UsageError(f"{target} is the post itself; give -o another folder")
    done = Export(post, source, settings, kind, language)
    if mistakes := done.findings.mistakes:
        is_the_call = any(mistake.endswith(NO_BASE_URL) for mistake in mistakes)
        raise (UsageError if is_the_call else SitegenError)("\n".join(mistakes))
    for warning in done.findings.warnings:
        warn(warning)

    files = {**done.pictures, post.name: done.text().encode(codec, "xmlcharrefreplace")}
    for name, data in files.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"cannot make the folder {error.filename}: {error.strerror}") from None
        save(folder / name, data)
    return [folder / name for name in files]
