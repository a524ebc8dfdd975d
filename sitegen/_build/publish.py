"""Swap the staged files in and prune the stale ones, or refuse and change nothing."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path

from sitegen._build import record, staging
from sitegen._build.record import Files, Record, fingerprint, fingerprints_of, with_lf
from sitegen._build.staging import Staged, is_file, is_folder
from sitegen._errors import SitegenError, Warn


def publish(
    output: Path,
    found: Record,
    files: Sequence[Staged],
    stamps: Iterable[str],
    private: Mapping[str, str],
    *,
    force: bool,
    warn: Warn,
) -> tuple[int, int]:
    """Give how many files were written, and how many removed. `private` names drafts by path."""
    before = found.files
    after = {file.path: [file.fingerprint] for file in files}
    folder = Folder(output, before)
    dropped = folder.dropped(after)
    stale = set(filter(folder.is_ours, dropped))
    folder.refuse_private(private, {*after, *stale})
    folder.refuse_obstacles(files, stale, force=force)
    changed = [file.path for file in files if file.changed]
    folder.refuse_read_only([*stale, *changed])

    # Should we be killed from here on, the next build must know both versions for ours.
    if changed:
        both = {path: [*before.get(path, []), *after[path]] for path in after}
        save(output, Record({**before, **both}, found.stamps))
    for path in dropped:
        if path in stale:
            (output / path).unlink()
        elif os.path.lexists(output / path):
            # It stays in the record, so that it still goes once the edit is undone.
            after[path] = before[path]
            if record.KEPT not in before[path]:
                after[path] = [*before[path], record.KEPT]
                warn(f"kept {output / path}: it is not as sitegen wrote it")
    for path in dropped:
        folder.remove_empty_parents(path)
    staging.move_in(output / staging.NAME, output)
    save(output, Record(after, frozenset(stamps)))
    return len(changed), len(stale)


def save(output: Path, written: Record, name: str = record.NAME) -> None:
    staged = staging.stage(output, name, record.encode(written))
    if staged.changed:
        (output / staging.NAME / name).replace(output / name)


class Folder:
    """The output folder as we found it. Nothing here looks through a symbolic link."""

    def __init__(self, root: Path, written: Files) -> None:
        self.root, self.written = root, written
        self.written_in_any_case = {path.casefold(): written[path] for path in written}
        self.first_non_folder = cache(self._first_non_folder)

    def _first_non_folder(self, folder: str) -> str | None:
        """The first part of this path that is missing, a file or a link."""
        if not folder:
            return None
        above = self.first_non_folder(parent(folder))
        return above or (None if is_folder(f"{self.root}/{folder}") else folder)

    def is_ours(self, path: str) -> bool:
        if self.first_non_folder(parent(path)) or not is_file(self.root / path):
            return False
        recorded = self.written.get(path) or self.written_in_any_case.get(path.casefold())
        if not recorded:
            return False
        return any(found in recorded for found in fingerprints_of(self.root / path))

    def differs_only_in_line_endings(self, path: str) -> bool:
        """Then the staged file loses nothing by replacing it, whatever the record says."""
        old, new = self.root / path, self.root / staging.NAME / path
        return is_file(old) and fingerprint(with_lf(old)) == fingerprint(with_lf(new))

    def dropped(self, wanted: Files) -> list[str]:
        """The recorded paths that are no longer part of the site."""
        wanted_in_any_case = {path.casefold(): path for path in wanted}
        dropped = []
        for path in sorted(self.written.keys() - wanted.keys()):
            # On a disk that ignores case, the file of a renamed source is still the wanted one.
            twin = wanted_in_any_case.get(path.casefold())
            with suppress(OSError):
                if twin and (self.root / path).samefile(self.root / twin):
                    continue
            dropped.append(path)
        return dropped

    def refuse_private(self, private: Mapping[str, str], settled: Iterable[str]) -> None:
        """A draft's file that we may not remove would stay public for good."""
        others = {path.casefold() for path in settled}
        left = [
            f"{self.root / path} would stay public, though {name} is left out."
            for path, name in sorted(private.items())
            if path.casefold() not in others
            and not self.first_non_folder(parent(path))
            and os.path.isfile(self.root / path)
        ]
        if left:
            remedy = (
                "sitegen removes no file that was edited, or that its record does not name."
                f" Nothing was changed. Delete each, or move it out of {self.root}."
            )
            raise SitegenError("\n".join([*left, remedy]))

    def refuse_obstacles(self, files: Sequence[Staged], stale: set[str], *, force: bool) -> None:
        root, foreign = self.root, []
        exists = cache(lambda path: os.path.lexists(f"{root}/{path}"))
        for path, _, changed in files:
            gap = self.first_non_folder(parent(path))
            if gap:
                if exists(gap) and gap not in stale:
                    kind = "a symbolic link" if (root / gap).is_symlink() else "a file"
                    raise in_the_way(root / gap, f"is {kind}, where a folder is needed")
            elif changed and exists(path):
                if is_folder(root / path):
                    self.refuse_folder(path, stale)
                elif not (force or self.is_ours(path) or self.differs_only_in_line_endings(path)):
                    foreign.append(path)
        if is_folder(root / record.NAME):
            self.refuse_folder(record.NAME, set())
        if foreign:
            more = f" (and {len(foreign) - 1} more)" if len(foreign) > 1 else ""
            raise SitegenError(
                f"{root / min(foreign)}{more} was not written by sitegen, or has been edited."
                " Nothing was changed. Move it, or pass --force to replace it."
            )

    def refuse_read_only(self, touched: Iterable[str]) -> None:
        nearest = set()
        for folder in set(map(parent, touched)):
            gap = self.first_non_folder(folder)
            nearest.add(parent(gap) if gap else folder)
        for folder in sorted(nearest):
            if not os.access(self.root / folder, os.W_OK):
                raise SitegenError(f"{self.root / folder} is read-only. Nothing was changed.")

    def refuse_folder(self, path: str, stale: set[str]) -> None:
        """A folder may give way to a file only if pruning will remove it."""
        for entry in chain([self.root / path], (self.root / path).rglob("*")):
            name = entry.relative_to(self.root).as_posix()
            if name not in stale and not any(file.startswith(f"{name}/") for file in stale):
                raise in_the_way(self.root / path, "is a folder, where a file is needed")

    def remove_empty_parents(self, path: str) -> None:
        if self.first_non_folder(parent(path)) is None:
            with suppress(OSError):  # not empty, or already gone
                for folder in Path(path).parents[:-1]:
                    (self.root / folder).rmdir()


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def in_the_way(path: Path, problem: str) -> SitegenError:
    return SitegenError(f"{path} {problem}. Nothing was changed. Move it away and try again.")
