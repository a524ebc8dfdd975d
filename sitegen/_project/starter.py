"""The files that start a project."""

import json
import os
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from sitegen._errors import UsageError
from sitegen._project.saving import save
from sitegen._project.sources import BUNDLED, files_under

STARTER = BUNDLED / "templates" / "starter"
WORKFLOW = ".github/workflows/pages.yml"
# Under their own names we would take them for litter, and git would obey the first.
HIDDEN = {"gitignore": ".gitignore", WORKFLOW.removeprefix("."): WORKFLOW}


def installed_from() -> dict[str, str]:
    """The workflow's pins. pip knows them only after an install from git; else they are empty."""
    origin = json.loads(distribution("sitegen-puzzles").read_text("direct_url.json") or "{}")
    commit = origin.get("vcs_info", {}).get("commit_id", "")
    is_reachable = commit and not origin["url"].startswith("file:")
    return {"SITEGEN_URL": origin["url"] if is_reachable else "", "SITEGEN_COMMIT": commit}


def start_project(folder: Path, pins: Mapping[str, str]) -> Iterator[tuple[Path, bool]]:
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
            text = source.read_text("utf-8")
            for pin, value in pins.items():
                text = text.replace(f'{pin}: ""', f"{pin}: {json.dumps(value)}")
            save(target, text.encode())
        yield target, is_new
