"""The runtimes' files in the site, with their licences."""

import gzip
import shutil
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from io import BytesIO

from sitegen._layout.entry import Batch, Entry, Inputs, copy_of
from sitegen._project.packages import PACKAGES, Package, packages_for
from sitegen._project.settings import Settings
from sitegen._project.sources import BUNDLED, Source

LICENCES = "runtimes/LICENSES.txt"


def folder_of(package: Package) -> str:
    """It holds the version, so that a browser may keep its files for good."""
    return f"runtimes/{package.label}/"


def batches(settings: Settings) -> Iterator[Batch]:
    """One for each large file, so that workers share the compressing and a rebuild skips it."""
    packages = packages_for(settings.run)
    for package in packages:
        folder = folder_of(package)
        for file in package.packed:
            source = package.source(settings.project, file)
            # Not .gz, which some hosts would send as an encoding for the browser to undo.
            path = f"{folder}{source.path.name}.bin"
            yield Batch([Entry(path, partial(gzipped, source), source.name)], Inputs((source,)))
        scripts = tuple(package.source(settings.project, file) for file in package.scripts)
        # As .js, since not every host knows that .mjs is a script.
        copies = [copy_of(source, f"{folder}{source.path.stem}.js") for source in scripts]
        yield Batch(copies, Inputs(scripts))
    if packages:
        yield Batch([Entry(LICENCES, partial(licences, packages))])


def for_browser(settings: Settings, language: str, root: str) -> dict[str, object]:
    """`scripts/judge/setup.ts` describes the same data."""

    def described(package: Package) -> dict[str, object]:
        paths = [package.source(settings.project, file).path for file in package.packed]
        sizes = {path.name: path.stat().st_size for path in paths}
        return {"folder": root + folder_of(package), "packed": sizes}

    return {
        "packages": [described(package) for package in PACKAGES[language]],
        "megabytes": sum(package.megabytes for package in PACKAGES[language]),
    }


def gzipped(source: Source) -> bytes:
    found = source.path.stat()
    return gzipped_as_of(source, found.st_size, found.st_mtime_ns)


@lru_cache(maxsize=16)  # `serve` asks at each request
def gzipped_as_of(source: Source, _size: int, _modified: int) -> bytes:
    packed = BytesIO()
    with source.open() as file, gzip.GzipFile("", "wb", 6, packed, mtime=0) as compressor:
        shutil.copyfileobj(file, compressor)
    return packed.getvalue()


def licences(packages: Sequence[Package]) -> bytes:
    """The packages come without the notices of what is compiled into them, so we keep those."""
    users = {"editor": ["the scripts in static/js/"]}
    for package in packages:
        for notice in package.notices:
            users.setdefault(notice, []).append(f"{package.name}, in {folder_of(package)}")
    parts = []
    for notice, where in users.items():
        text = (BUNDLED / f"templates/licences/{notice}.txt").read_text("utf-8")
        parts += ["=" * 80, *(f"For {each}" for each in where), "", text]
    return "\n".join(parts).encode()
