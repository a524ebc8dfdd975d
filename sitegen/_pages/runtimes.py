"""The npm packages that run a learner's program, copied from node_modules/ into the site."""

import gzip
import json
import shutil
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from sitegen._errors import SitegenError
from sitegen._layout.entry import Batch, Entry, Inputs, copy_of
from sitegen._project.settings import Settings
from sitegen._project.sources import BUNDLED, Source

LICENCES = "runtimes/LICENSES.txt"


class Package(NamedTuple):
    name: str
    version: str  # the one that was tried: the workers reach into these packages
    scripts: tuple[str, ...]
    packed: tuple[str, ...] = ()  # gzipped, which brings Clang under some hosts' limit of 25 MiB
    megabytes: int = 0  # of the download

    @property
    def folder(self) -> str:
        """It holds the version, so that a browser may keep its files for good."""
        return f"runtimes/{self.name.rpartition('/')[2]}-{self.version}/"

    def source(self, project: Path, file: str) -> Source:
        name = f"node_modules/{self.name}/{file}"
        return Source(name, project / name)


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    scripts=("pyodide.mjs", "pyodide.asm.mjs"),
    packed=("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
    megabytes=7,
)
CLANG = Package(
    "@yowasp/clang",
    "22.0.0-git20695-13",
    scripts=("gen/bundle.js",),
    packed=(*(f"gen/llvm.core{part}.wasm" for part in ("", 2, 3, 4)), "gen/llvm-resources.tar"),
    megabytes=27,
)
WASI_MODULES = ("index", "debug", "fd", "fs_mem", "fs_opfs", "strace", "wasi", "wasi_defs")
WASI = Package(
    "@bjorn3/browser_wasi_shim", "0.4.2", tuple(f"dist/{name}.js" for name in WASI_MODULES)
)
PACKAGES = {"python": (PYODIDE,), "cpp": (CLANG, WASI)}


def packages_for(languages: Sequence[str]) -> list[Package]:
    return [package for language in languages for package in PACKAGES[language]]


def install_line(languages: Sequence[str]) -> str:
    pinned = " ".join(f"{each.name}@{each.version}" for each in packages_for(languages))
    return f"npm install --save-exact --ignore-scripts {pinned}"


def batches(settings: Settings) -> Iterator[Batch]:
    """One for each large file, so that workers share the compressing and a rebuild skips it."""
    require_installed(settings)
    packages = packages_for(settings.run)
    for package in packages:
        for file in package.packed:
            source = package.source(settings.project, file)
            # Not .gz, which some hosts would send as an encoding for the browser to undo.
            path = f"{package.folder}{source.path.name}.bin"
            yield Batch([Entry(path, partial(gzipped, source), source.name)], Inputs((source,)))
        scripts = tuple(package.source(settings.project, file) for file in package.scripts)
        # As .js, since not every host knows that .mjs is a script.
        copies = [copy_of(source, f"{package.folder}{source.path.stem}.js") for source in scripts]
        yield Batch(copies, Inputs(scripts))
    if packages:
        yield Batch([Entry(LICENCES, partial(licences, packages))])


def for_browser(settings: Settings, language: str, root: str) -> dict[str, object]:
    """`scripts/write/setup.ts` describes the same data."""

    def described(package: Package) -> dict[str, object]:
        paths = [package.source(settings.project, file).path for file in package.packed]
        sizes = {path.name: path.stat().st_size for path in paths}
        return {"folder": root + package.folder, "packed": sizes}

    return {
        "packages": [described(package) for package in PACKAGES[language]],
        "megabytes": sum(package.megabytes for package in PACKAGES[language]),
    }


def require_installed(settings: Settings) -> None:
    for package in packages_for(settings.run):
        if trouble := trouble_with(package, settings.project):
            raise SitegenError(
                f"the editor needs {package.name} {package.version}, but {trouble}."
                f" In {settings.project}, run: {install_line(settings.run)}"
            )


def trouble_with(package: Package, project: Path) -> str | None:
    try:
        version = json.loads(package.source(project, "package.json").path.read_bytes())["version"]
    except (OSError, ValueError, KeyError):
        return "it is not in node_modules/"
    if version != package.version:
        return f"node_modules/ has {version}, which was not tried"
    for file in package.scripts + package.packed:
        if not package.source(project, file).path.is_file():
            return f"its {file} is missing: delete node_modules/{package.name}"
    return None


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
    """Two of the packages come without their licence's text, so all are kept in templates/."""
    parts = []
    for package in packages:
        name = package.name.rpartition("/")[2]
        text = (BUNDLED / f"templates/licences/{name}.txt").read_text("utf-8")
        parts.append(f"{'=' * 80}\n{package.name} {package.version}, in {package.folder}\n\n{text}")
    return "\n".join(parts).encode()
