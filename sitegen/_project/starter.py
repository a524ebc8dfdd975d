"""The files that start a project."""

import os
from collections.abc import Iterator
from pathlib import Path

from sitegen._errors import UsageError
from sitegen._project.folders import files_under
from sitegen._project.saving import save
from sitegen._project.sources import BUNDLED

STARTER = BUNDLED / "templates" / "starter"
# Under its own name, git and the wheel's builder would obey it, and we would take it for litter.
HIDDEN = {"gitignore": ".gitignore"}


def start_project(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file of the starter, and whether it was written. One that exists is kept."""
    for source in sorted(files_under(STARTER)):
        name = source.relative_to(STARTER).as_posix()
        target = folder / HIDDEN.get(name, name)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"cannot write {target}: {error.strerror}") from None
        is_new = not os.path.lexists(target)
        if is_new:
            save(target, source.read_bytes())
        yield target, is_new
