"""Notice when a project's settings, content or templates change."""

import threading
from collections.abc import Callable
from pathlib import Path

import watchfiles

from sitegen._errors import SitegenError
from sitegen._project.sources import FOLDERS, LITTER, walk

SETTLE_MS = 15  # an editor's save is several events


def watch_project(config: Path, changed: Callable[[], None], stop: threading.Event) -> None:
    """Watch folder by folder: the project may also hold a huge site/ or .venv/."""
    project = config.parent
    watched_at_top = {config.name, *FOLDERS}

    def matters(_change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        return (
            path.name in watched_at_top
            if path.parent == project
            else not LITTER.fullmatch(path.name)
        )

    restarted = False
    while not stop.is_set():
        try:
            for changes in watchfiles.watch(
                project,
                *source_folders(project),
                watch_filter=matters,
                recursive=False,
                step=SETTLE_MS,
                stop_event=stop,
                rust_timeout=200,
                yield_on_timeout=True,
            ):
                if changes or restarted:  # a file may have come before its new folder was watched
                    changed()
                restarted = False
                if any(Path(name).is_dir() for _, name in changes):
                    break
        except (OSError, SitegenError):  # a folder went away meanwhile, or cannot be read
            stop.wait(0.5)
        restarted = True


def source_folders(project: Path) -> set[Path]:
    """With those where linked files really lie."""
    found = set()
    for top in FOLDERS:
        for folder, names in walk(project / top):
            files = (folder / name for name in names)
            found |= {folder, *(file.resolve().parent for file in files if file.is_file())}
    return found
