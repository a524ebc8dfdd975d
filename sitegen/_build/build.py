"""Render every entry of the site map, and publish the result."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sitegen._build.lock import locked
from sitegen._build.publish import Changes, publish
from sitegen._build.staging import Staged, stage, stage_copy, staging_folder
from sitegen._build.workers import each_result, leave_if_unguarded
from sitegen._errors import OutOfMemory, SitegenError, UsageError, Warn
from sitegen._pages.entry import Entry
from sitegen._pages.site import Site
from sitegen._pages.site_map import SiteMap
from sitegen._project.settings import Settings
from sitegen._project.sources import BUNDLED, FOLDERS


class Batch(NamedTuple):
    files: list[Staged]
    warnings: list[str]  # all that this process has met so far
    error: SitegenError | None = None  # not raised, or the warnings before it would be lost


class Renderer:
    """Renders a batch into the staging folder, in whichever process it finds itself."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.warnings: list[str] = []
        self.batches = SiteMap(Site(settings, self.warnings.append)).batches

    def __reduce__(self) -> tuple[type["Renderer"], tuple[Settings]]:
        """Where workers are spawned, each makes its own site map."""
        return Renderer, (self.settings,)

    def __call__(self, index: int) -> Batch:
        try:
            return Batch(list(map(self.stage, self.batches[index])), self.warnings)
        except SitegenError as error:
            return Batch([], self.warnings, error)

    def stage(self, entry: Entry) -> Staged:
        if entry.copied:
            return stage_copy(self.settings.output, entry.path, entry.copied)
        return stage(self.settings.output, entry.path, entry.render())


def build_site(
    settings: Settings,
    *,
    force: bool,
    jobs: int,
    warn: Warn,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Changes:
    if not isinstance(jobs, int):
        raise UsageError(f"jobs must be a whole number, not {jobs!r:.60}")
    leave_if_unguarded()
    output = settings.output
    with failures_explained(output):
        refuse_source_folders(output, settings.project)
        renderer = Renderer(settings)
        with locked(output, warn), staging_folder(output):
            files = stage_all(renderer, jobs, warn, progress)
            return publish(output, files, force=force, warn=warn)


def stage_all(
    renderer: Renderer, jobs: int, warn: Warn, progress: Callable[[int, int], None]
) -> list[Staged]:
    total = len(renderer.batches)
    files: list[Staged] = []
    told: set[str] = set()
    with closing(each_result(renderer, total, jobs)) as batches:
        for done, batch in enumerate(batches, start=1):
            for warning in batch.warnings:
                if warning not in told:
                    told.add(warning)
                    warn(warning)
            if batch.error:
                raise batch.error
            files += batch.files
            progress(done, total)
    return files


@contextmanager
def failures_explained(output: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError as error:
        if error.encoding == "utf-8":  # it can spell any name, so the locale is not the cause
            raise
        raise SitegenError(
            f"this locale ({error.encoding}) cannot spell the name {error.object};"
            " set PYTHONUTF8=1, or LC_ALL=C.UTF-8"
        ) from None
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise OutOfMemory("out of memory; try --jobs 1") from None
        cause = "it is not a folder" if os.path.isfile(output) else error.strerror or error
        raise SitegenError(f"cannot write to {output}: {cause}") from None


def refuse_source_folders(output: Path, project: Path) -> None:
    """A site built among its own sources would be read back as one of them."""
    real = Path(os.path.realpath(output))
    for sources in (root / name for root in (project, BUNDLED) for name in FOLDERS):
        # Without regard to case, since many disks have none.
        if Path(str(real).casefold()).is_relative_to(os.path.realpath(sources).casefold()):
            raise UsageError(
                f"the output folder {output} is within {sources.name}/; choose another"
            )
