"""The files that start a project."""

from collections.abc import Iterator
from pathlib import Path

from sitegen._errors import UsageError
from sitegen._project.folders import files_under
from sitegen._project.sources import BUNDLED

STARTER = BUNDLED / "templates" / "starter"


def start_project(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file of the starter, and whether it was written. One that exists is kept."""
    for source in sorted(files_under(STARTER)):
        target = folder / source.relative_to(STARTER)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            is_new = not (target.is_symlink() or target.exists())
            if is_new:
                with target.open("xb") as file:
                    file.write(source.read_bytes())
        except OSError as error:
            raise UsageError(f"cannot write {target}: {error.strerror}") from None
        yield target, is_new
