"""The folder that posts are exported to, where no one's file may be lost.

It is written as a site is, by staging and with a record. The record has a name of its own, or a
build into the same folder would prune the posts.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path, PurePosixPath

from sitegen._build import publish, record, staging
from sitegen._build.record import fingerprint
from sitegen._content.pages import MARKDOWN
from sitegen._content.private import spelt_out
from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import FrontMatter, read_front_matter
from sitegen._project.saving import is_same_file
from sitegen._project.text import decode_answer, with_plain_lines

RECORD = ".sitegen-export.json"
FROM = "from "


class Folder:
    def __init__(self, named: Path, post: Path, inputs: Iterable[Path], warn: Warn) -> None:
        self.named, self.root = named, Path(os.path.realpath(named))
        self.post, self.inputs, self.warn = post, list(inputs), warn
        # In the record, these follow the post's fingerprint: its source's path, and the way to that
        # from here, which holds in another clone of the same folders.
        paths = [os.path.realpath(post)]
        with suppress(ValueError):  # it is on another drive
            paths.append(Path(os.path.relpath(paths[0], self.root)).as_posix())
        self.origins = [f"{FROM}{fingerprint([os.fsencode(path)])}" for path in paths]

    def refuse_inputs(self, names: Iterable[str]) -> None:
        for name in names:
            is_post = is_same_file(self.root / name, self.post)
            if is_post or self._is_input(name):
                what = "the post itself" if is_post else "one of the post's own files"
                raise UsageError(f"{self.named / name} is {what}; give -o another folder")

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            self.root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"cannot make the folder {self.named}: {error.strerror}") from None
        try:
            with staging.staging_folder(self.root, self.warn):
                yield
        except OSError as error:
            raise UsageError(f"cannot write to {self.named}: {error.strerror}") from None

    def other_names(self, pictures: Mapping[str, bytes]) -> dict[str, str]:
        """A new name for each picture that would replace one that another post shows."""
        renamed: dict[str, str] = {}
        for wanted, data in pictures.items():
            if self._is_taken(wanted, data):
                used = {*pictures, *renamed.values()}
                renamed[wanted] = next(
                    name
                    for name in numbered(wanted)
                    if not (name in used or self._is_input(name) or self._is_taken(name, data))
                )
                self.warn(
                    f"another post in {self.named} shows its own {wanted},"
                    f" so this one's is named {renamed[wanted]}"
                )
        return renamed

    def refuse_other_posts(self, text: bytes, displaced: Iterable[Path]) -> None:
        own = self.root / self.post.name
        if not os.path.lexists(own):
            other = min(filter(os.path.isfile, displaced), default=None)
        else:
            other = own if staging.is_file(own) and self._is_another_post(own, text) else None
        if other:
            raise UsageError(
                f"{self.named / os.path.relpath(other, self.root)} is another post, and only one"
                f" of the two could be published. Give {self.post} a name or a folder of its own,"
                " or delete that file if it is an older copy. Nothing was written."
            )

    def _is_another_post(self, file: Path, text: bytes) -> bool:
        if staging.holds(str(file), text):
            return False
        origins = {one for one in self._written.get(file.name, []) if one.startswith(FROM)}
        if not origins.isdisjoint(self.origins):
            return False
        old, new = front_of(file.read_bytes()), front_of(text)
        if not origins:  # with no title it is no blog's post, and is set aside
            return old.title not in ("", new.title)
        # A record with only the whole path cannot tell a post that has moved from another one.
        return len(origins) > 1 or opening_of(old) != opening_of(new)

    def write(self, files: Mapping[str, bytes]) -> None:
        staged = [staging.stage(self.root, name, data) for name, data in files.items()]
        changed = [file.path for file in staged if file.changed]
        found = publish.Folder(self.root, self._written)
        try:
            found.refuse_obstacles(staged, stale=set(), force=True)
            found.refuse_read_only(changed)
        except SitegenError as error:
            raise UsageError(str(error)) from None
        for name in changed:
            if os.path.lexists(self.root / name) and not found.is_ours(name):
                self._set_aside(name)
        # Someone's file does not become ours by happening to equal what we would write.
        new = {
            file.path: [file.fingerprint, *(self.origins if file.path == self.post.name else ())]
            for file in staged
            if file.changed and record.is_safe(file.path)
        }
        # Should we be stopped from here on, the next export must know both versions for ours.
        self._save({name: [*self._written.get(name, []), *new[name]] for name in new})
        staging.move_in(self.root / staging.NAME, self.root)
        self._save(new)

    def withdraw(self, files: Mapping[str, bytes]) -> None:
        """Take away what was exported before the post became a draft, unless another shows it."""
        found = publish.Folder(self.root, self._written)
        for name, data in files.items():
            file = self.root / name
            is_there = not found.first_non_folder(publish.parent(name)) and staging.is_file(file)
            if not is_there or self._is_shown_by_another(name):
                continue
            if found.is_ours(name):
                file.unlink()
            elif name in self._written or staging.holds(str(file), data):
                self._set_aside(name)

    @cached_property
    def _written(self) -> record.Files:
        return record.read_record(self.root, self.warn, RECORD).files

    def _save(self, changes: record.Files) -> None:
        publish.save(self.root, record.Record(self._written | changes), RECORD)

    def _set_aside(self, name: str) -> None:
        """As NAME.~1~, which Hugo, Hexo and sitegen all leave unpublished."""
        file = self.root / name
        for number in count(1):
            backup = file.with_name(f"{file.name}.~{number}~")
            are_files = staging.is_file(file) and staging.is_file(backup)
            if not os.path.lexists(backup) or (are_files and staging.are_equal(file, backup)):
                break
        file.replace(backup)
        self.warn(f"{self.named / name} is not as sitegen wrote it, so it is kept as {backup.name}")

    def _is_input(self, name: str) -> bool:
        return any(is_same_file(self.root / name, file) for file in self.inputs)

    def _is_taken(self, name: str, data: bytes) -> bool:
        if not os.path.lexists(self.root / name) or staging.holds(f"{self.root}/{name}", data):
            return False
        return self._is_shown_by_another(name)

    def _is_shown_by_another(self, name: str) -> bool:
        mention = re.compile(rf"(?<![\w-]){re.escape(spelt_out(name))}", re.IGNORECASE)
        return any(mention.search(text) for text in self._other_posts)

    @cached_property
    def _other_posts(self) -> list[str]:
        """The text of the published ones. The record does not say who shows what."""
        posts = (
            file
            for file in self.root.iterdir()
            if MARKDOWN.search(file.name) or file.suffix == self.post.suffix
        )
        others = (post for post in posts if post.name != self.post.name and staging.is_file(post))
        saved = (post.read_bytes() for post in others)
        return [spelt_out(decode_answer(post)) for post in saved if not front_of(post).is_draft]


def front_of(post: bytes) -> FrontMatter:
    return read_front_matter(with_plain_lines(decode_answer(post)), Findings(""))


def opening_of(front: FrontMatter) -> str:
    return front.title or front.body.strip().partition("\n")[0]


def numbered(name: str) -> Iterator[str]:
    """fig-2.png, fig-3.png and so on."""
    path = PurePosixPath(name)
    return (str(path.with_stem(f"{path.stem}-{number}")) for number in count(2))
