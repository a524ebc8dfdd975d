"""The folder that posts are exported to, where no one's file may be lost.

It is written as a site is, by staging and with a record. The record has a name of its own, or a
build into the same folder would prune the posts.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from markdown_it.common.utils import unescapeAll

from sitegen._build import publish, record, staging
from sitegen._build.fingerprints import fingerprint
from sitegen._build.lock import locked
from sitegen._content.pages import MARKDOWN
from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._project.saving import is_same_file
from sitegen._project.text import decode_answer

RECORD = ".sitegen-export.json"


class Folder:
    def __init__(self, named: Path, post: Path, inputs: Iterable[Path], warn: Warn) -> None:
        self.named, self.root = named, Path(os.path.realpath(named))
        self.post, self.inputs, self.warn = post, list(inputs), warn
        # In the record, this follows the fingerprint of the exported post.
        self.origin = f"from {fingerprint([os.fsencode(os.path.realpath(post))])}"

    def refuse_inputs(self, names: Iterable[str]) -> None:
        for name in names:
            if is_same_file(self.root / name, self.post):
                raise UsageError(f"{self.named / name} is the post itself; give -o another folder")
            if self._is_input(name):
                raise UsageError(
                    f"{self.named / name} is one of the post's own files; give -o another folder"
                )

    @contextmanager
    def opened(self) -> Iterator[None]:
        try:
            self.root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"cannot make the folder {self.named}: {error.strerror}") from None
        try:
            with locked(self.root, self.warn), staging.staging_folder(self.root):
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

    def write(self, files: Mapping[str, bytes]) -> None:
        staged = [staging.stage(self.root, name, data) for name, data in files.items()]
        changed = [file.path for file in staged if file.changed]
        written = record.read_record(self.root, self.warn, RECORD).files
        found = publish.Folder(self.root, written)
        try:
            found.refuse_obstacles(staged, stale=set(), force=True)
            found.refuse_read_only(changed)
        except SitegenError as error:
            raise UsageError(str(error)) from None
        for name in changed:
            if not os.path.lexists(self.root / name):
                continue
            if not found.is_ours(name):
                self._set_aside(name)
            elif name == self.post.name and self.origin not in written.get(name, []):
                self.warn(
                    f"{self.named / name} came from another post of that name, and is replaced;"
                    " to keep both, give each its own name or folder"
                )
        staging.move_in(self.root / staging.NAME, self.root)
        # Someone's file does not become ours by happening to equal what we would write.
        ours = (file for file in staged if file.changed and record.is_safe(file.path))
        written |= {file.path: [file.fingerprint] for file in ours}
        if self.post.name in changed:
            written.get(self.post.name, []).append(self.origin)
        publish.save(self.root, record.Record(written), RECORD)

    def _set_aside(self, name: str) -> None:
        """As NAME.~1~, which Hugo, Hexo and sitegen all leave unpublished."""
        file = self.root / name
        for number in count(1):
            backup = file.with_name(f"{file.name}.~{number}~")
            if not os.path.lexists(backup) or are_alike(file, backup):
                break
        file.replace(backup)
        self.warn(f"{self.named / name} is not as sitegen wrote it, so it is kept as {backup.name}")

    def _is_input(self, name: str) -> bool:
        return any(is_same_file(self.root / name, file) for file in self.inputs)

    def _is_taken(self, name: str, data: bytes) -> bool:
        if not os.path.lexists(self.root / name) or staging.holds(f"{self.root}/{name}", data):
            return False
        mention = re.compile(rf"(?<![\w-]){re.escape(name)}", re.IGNORECASE)
        return any(mention.search(text) for text in self._other_posts)

    @cached_property
    def _other_posts(self) -> list[str]:
        """Their text, with URLs spelt as files are. The record does not say who shows what."""
        posts = (
            file
            for file in self.root.iterdir()
            if MARKDOWN.search(file.name) or file.suffix == self.post.suffix
        )
        others = (post for post in posts if post.name != self.post.name and staging.is_file(post))
        texts = (decode_answer(post.read_bytes()) for post in others)
        return [unquote(unescapeAll(text)).replace("\\", "/") for text in texts]


def numbered(name: str) -> Iterator[str]:
    """fig-2.png, fig-3.png and so on."""
    path = PurePosixPath(name)
    return (str(path.with_stem(f"{path.stem}-{number}")) for number in count(2))


def are_alike(one: Path, other: Path) -> bool:
    if one.is_symlink() and other.is_symlink():
        return one.readlink() == other.readlink()
    return staging.is_file(one) and staging.is_file(other) and staging.are_equal(one, other)
