"""Render every entry of the site's table, and publish the result."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._build.lock import locked
from sitegen._build.publish import Changes, publish
from sitegen._build.staging import Staged, stage, staging_folder
from sitegen._pages.site import Site
from sitegen._pages.site_map import SiteMap
from sitegen._project.settings import Settings
from sitegen._project.sources import BUNDLED
from sitegen._project.sources import FOLDERS
from sitegen._build.workers import each_result


class Batch(NamedTuple):
    files: list[Staged]
    warnings: list[str]


class Renderer:
    """Renders a batch into the staging folder, in whichever process it finds itself."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.warnings: list[str] = []
        self.batches = SiteMap(Site(settings, self.warnings.append)).batches

    def __reduce__(self) -> tuple[type["Renderer"], tuple[Settings]]:
        """Where workers are spawned, each makes its own table."""
        return Renderer, (self.settings,)

    def __call__(self, index: int) -> Batch:
        output = self.settings.output
        files = [stage(output, entry.path, entry.render()) for entry in self.batches[index]]
        return Batch(files, self.warnings)


def build_site(
    settings: Settings,
    *,
    force: bool,
    jobs: int,
    warn: Warn,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Changes:
    output = settings.output
    refuse_source_folders(output, settings.project)
    renderer = Renderer(settings)
    total = len(renderer.batches)
    files: list[Staged] = []
    warnings: dict[str, None] = {}
    try:
        with locked(output, warn), staging_folder(output):
            with closing(each_result(renderer, total, jobs)) as batches:
                for done, batch in enumerate(batches, start=1):
                    files += batch.files
                    warnings.update(dict.fromkeys(batch.warnings))
                    progress(done, total)
            for warning in warnings:
                warn(warning)
            return publish(output, files, force=force, warn=warn)
    except OSError as error:
        cause = "it is not a folder" if output.is_file() else error.strerror or error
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
