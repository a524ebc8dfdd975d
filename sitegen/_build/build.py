"""Render or keep each batch of the site map, and publish the result."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sitegen._build.publish import publish
from sitegen._build.record import read_record
from sitegen._build.renderer import Outcome, Renderer
from sitegen._build.staging import staging_folder
from sitegen._build.workers import each_result, leave_if_unguarded
from sitegen._errors import OutOfMemory, SitegenError, UsageError, Warn
from sitegen._project.packages import install_missing
from sitegen._project.settings import Settings
from sitegen._project.sources import BUNDLED, FOLDERS


class Summary(NamedTuple):
    checked: int  # solutions that this build solved, checked and rendered
    kept: int  # solutions whose files stay as an earlier build made them
    files: int
    written: int
    removed: int


def build_site(
    settings: Settings,
    *,
    force: bool,
    jobs: int,
    warn: Warn,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    on_download: Callable[[str], None] = lambda line: None,
) -> Summary:
    if not isinstance(jobs, int):
        raise UsageError(f"jobs must be a whole number, not {jobs!r:.60}")
    leave_if_unguarded()
    output = settings.output
    with failures_explained(output):
        refuse_source_folders(output, settings.project)
        install_missing(settings.project, settings.run, on_download)
        renderer = Renderer(settings)
        with staging_folder(output, warn):
            renderer.record = found = read_record(output, warn)
            outcomes = stage_all(renderer, jobs, warn, on_progress)
            files = [file for outcome in outcomes for file in outcome.files]
            stamps = renderer.stamps(outcomes)
            written, removed = publish(
                output, found, files, stamps, renderer.private_paths, force=force, warn=warn
            )
    kept = sum(outcome.solutions for outcome in outcomes if outcome.is_kept)
    checked = sum(outcome.solutions for outcome in outcomes if not outcome.is_kept)
    return Summary(checked, kept, len(files), written, removed)


def stage_all(
    renderer: Renderer, jobs: int, warn: Warn, on_progress: Callable[[int, int], None]
) -> list[Outcome]:
    total = len(renderer.batches)
    outcomes: list[Outcome] = []
    told: set[str] = set()
    with closing(each_result(renderer, total, jobs)) as results:
        for outcome in results:
            for warning in outcome.warnings:
                if warning not in told:
                    told.add(warning)
                    warn(warning)
            if outcome.error:
                raise outcome.error
            outcomes.append(outcome)
            on_progress(len(outcomes), total)
    return outcomes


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
