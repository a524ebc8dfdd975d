"""The npm packages that run a learner's program: which they are, and fetching them once."""

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from filelock import FileLock

from sitegen._errors import SitegenError
from sitegen._project.sources import Source

OWN_FOLDER = ".sitegen-runtimes"
# By default npm tries for over a minute, in silence, before it says that there is no network.
NPM_FLAGS = ("--loglevel=error", "--fetch-retry-mintimeout=500", "--fetch-retry-maxtimeout=2000")
QUOTED_LINES = 3  # of npm's error


class Package(NamedTuple):
    name: str
    version: str  # the one that was tried: the workers reach into these packages
    sha512: str  # of its archive, as package-lock.json has it
    notices: tuple[str, ...]  # in templates/licences/
    scripts: tuple[str, ...]
    packed: tuple[str, ...] = ()  # gzipped, which brings Clang under some hosts' limit of 25 MiB
    megabytes: int = 0  # of a visitor's download

    @property
    def label(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}"

    @property
    def files(self) -> tuple[str, ...]:
        return ("package.json", *self.scripts, *self.packed)

    def installed(self, project: Path) -> Path | None:
        """The host's own copy if it is the right one, or else ours."""
        places = project / "node_modules" / self.name, project / OWN_FOLDER / self.label
        return next(filter(self._is_in, places), None)

    def _is_in(self, folder: Path) -> bool:
        try:
            version = json.loads((folder / "package.json").read_bytes())["version"]
        except (OSError, ValueError, KeyError, TypeError):
            return False
        return version == self.version and all((folder / file).is_file() for file in self.files)

    def source(self, project: Path, file: str) -> Source:
        folder = self.installed(project) or project / OWN_FOLDER / self.label
        return Source(f"node_modules/{self.name}/{file}", folder / file)


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    notices=("pyodide", "musl", "llvm"),
    scripts=("pyodide.mjs", "pyodide.asm.mjs"),
    packed=("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
    megabytes=7,
)
CLANG = Package(
    "@yowasp/clang",
    "22.0.0-git20695-13",
    "nNIUdoQKrttdSEvO7gpkgczB1fhRtiWEqxYNJHloD9EBf0HBu1bvcYnkTYTmUacXDItRGTFWnogWKnfSe+04Cg==",
    notices=("clang", "musl", "llvm"),
    scripts=("gen/bundle.js",),
    packed=(*(f"gen/llvm.core{part}.wasm" for part in ("", 2, 3, 4)), "gen/llvm-resources.tar"),
    megabytes=27,
)
WASI_MODULES = ("index", "debug", "fd", "fs_mem", "fs_opfs", "strace", "wasi", "wasi_defs")
WASI = Package(
    "@bjorn3/browser_wasi_shim",
    "0.4.2",
    "/iHkCVUG3VbcbmEHn5iIUpIrh7a7WPiwZ3sHy4HZKZzBdSadwdddYDZAII2zBvQYV0Lfi8naZngPCN7WPHI/hA==",
    notices=("browser_wasi_shim",),
    scripts=tuple(f"dist/{name}.js" for name in WASI_MODULES),
)
PACKAGES = {"python": (PYODIDE,), "cpp": (CLANG, WASI)}


def packages_for(languages: Sequence[str]) -> list[Package]:
    return [package for language in languages for package in PACKAGES[language]]


def install_missing(project: Path, languages: Sequence[str], tell: Callable[[str], None]) -> None:
    missing = [package for package in packages_for(languages) if not package.installed(project)]
    if not missing:
        return
    npm = shutil.which("npm")
    if not npm:
        raise SitegenError(
            f"the editor needs npm to download {missing[0].name}, and npm was not found. Install"
            ' Node.js, which includes it, or leave the editor out with --run "".'
        )
    folder = project / OWN_FOLDER
    try:
        folder.mkdir(exist_ok=True)
        with FileLock(folder / "lock"):  # `serve` and `build` may start together
            (folder / ".gitignore").write_text("*\n")
            for number, package in enumerate(missing, start=1):
                if not package.installed(project):
                    size = f", about {package.megabytes} MB" if package.megabytes else ""
                    tell(f"Downloading {package.name} with npm ({number} of {len(missing)}{size})")
                    install(package, npm, folder)
    except OSError as error:
        raise SitegenError(f"cannot keep the runtimes in {folder}: {error.strerror}") from None


def install(package: Package, npm: str, folder: Path) -> None:
    """Its folder appears whole or not at all."""
    with TemporaryDirectory(prefix="download-", dir=folder) as name:
        unpacked = Path(name, "unpacked")
        with tarfile.open(download(package, npm, Path(name))) as archive:
            for file in package.files:
                (unpacked / file).parent.mkdir(parents=True, exist_ok=True)
                member = archive.extractfile(f"package/{file}")
                assert member  # the hash is right
                with (unpacked / file).open("wb") as copy:
                    shutil.copyfileobj(member, copy)
        shutil.rmtree(folder / package.label, ignore_errors=True)  # it has lost a file
        unpacked.rename(folder / package.label)


def download(package: Package, npm: str, scratch: Path) -> Path:
    """`npm pack` fetches the archive alone, by the host's own settings, and runs none of it."""
    # Without this file, npm would take some folder above for its project.
    (scratch / "package.json").write_text("{}")
    wanted = f"{package.name}@{package.version}"
    done = subprocess.run(
        [npm, "pack", wanted, *NPM_FLAGS],
        cwd=scratch,
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    archive = next(scratch.glob("*.tgz"), None)
    if done.returncode or not archive:
        said = done.stderr.decode(errors="replace").strip().splitlines()[:QUOTED_LINES]
        raise SitegenError("\n  ".join([f"npm could not download {wanted} for the editor.", *said]))
    with archive.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha512").digest()
    if base64.b64encode(digest).decode() != package.sha512:
        raise SitegenError(
            f"the {wanted} that npm downloaded has the wrong hash, so it was not used."
            " Check npm's registry, which `npm config get registry` prints."
        )
    return archive
