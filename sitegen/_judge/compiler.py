"""The system's C or C++ compiler: the contest's build of a source, and a build with checks."""

import os
import re
import shlex
import shutil
import sys
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sitegen._errors import UsageError
from sitegen._judge import process
from sitegen._judge.crashes import quotable
from sitegen._judge.limits import MEGABYTE, Limits, most_stack


class Language(NamedTuple):
    variable: str  # of the environment, which chooses the compiler
    compilers: tuple[str, ...]
    file: str  # what the source's copy is called, and so every message about it
    standards: dict[str, str]  # tried in turn, since each refuses programs that another takes


CPP = Language(
    "CXX",
    ("g++", "c++", "clang++"),
    "program.cpp",
    {f"C++{year}": f"-std=gnu++{year}" for year in (14, 17, 20)},
)
# The newest compilers refuse these, of which the judges' only warn.
OLD_HABITS = "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types"
C = Language(
    "CC",
    ("gcc", "cc", "clang"),
    "program.c",
    {"C": "-std=gnu11" + "".join(f" -Wno-error={habit}" for habit in OLD_HABITS.split())},
)

CONTEST_FLAGS = "-O2 -Wformat -Wuninitialized"
# Only what harms memory. An overflow or a wide shift passes in a contest, so it passes here.
CHECKS = (
    "-O0 -w -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all"
    " -fsanitize=address,bounds,null,return,vla-bound,integer-divide-by-zero"
)
SPOIL_UNSET = "-ftrivial-auto-var-init=pattern"  # from GCC 12 on
CHECKS_ENVIRONMENT = {
    "ASAN_OPTIONS": (
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:quarantine_size_mb=16"
        ":handle_abort=1:handle_sigill=1:print_legend=0:color=never"
    ),
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}
OWN_STACK = Path(__file__).with_name("own_stack.c")
SECONDS, MEGABYTES = 60, 2048  # for the compiler itself

PLACE = re.compile(r"\bprogram\.c(?:pp)?:(\d+)")
REMARK = re.compile(
    r"\S.*?: (?:(?:fatal )?(error|warning): |(?=undefined reference|relocation|sorry, unimpl))"
)
WANTED_WARNING = re.compile(r" \[-W(?:format(?:=|-\w+-args)?|[\w-]*uninitialized|return-type)\]$")


class Remark(NamedTuple):
    """One error or warning."""

    is_error: bool
    line: int | None
    text: str


class Build(NamedTuple):
    executable: Path | None
    standard: str
    said: str  # by the compiler

    @property
    def error(self) -> Remark:
        errors = (remark for remark in remarks_in(self.said) if remark.is_error)
        return next(errors, Remark(True, None, quotable(self.said.strip().partition("\n")[0])))

    @property
    def warnings(self) -> list[Remark]:
        """Those that name a beginner's mistake: formats, unset variables and missing returns."""
        found = (r for r in remarks_in(self.said) if r.line and WANTED_WARNING.search(r.text))
        plain = {r._replace(text=quotable(WANTED_WARNING.sub("", r.text))) for r in found}
        return sorted(plain)


class Compiler:
    def __init__(self, language: Language, source: Path, folder: Path, stack: int) -> None:
        """It builds in `folder`, for a `stack` of so many megabytes."""
        self.language, self.folder = language, folder
        self.command = find_compiler(language)
        self.name = Path(self.command[0]).name
        self.flags = ["-g1", "-DONLINE_JUDGE", "-iquote", str(source.absolute().parent), "-lm"]
        self.flags += linking_for(stack * MEGABYTE)

    def as_in_the_contest(self, saved: bytes) -> Build:
        """In the oldest standard that takes it, or else in the one that read furthest."""
        failures = []
        for standard in self.language.standards:
            build = self._build(saved, standard, CONTEST_FLAGS, "contest")
            if build.executable:
                return build
            failures.append(build)
        furthest = max(failures, key=lambda failure: failure.error.line or 0)
        self._require_blameless(furthest)
        return furthest

    def with_checks(self, saved: bytes, standard: str) -> Path | None:
        # Nothing is inlined here, so a C function that is only `inline` needs a body of its own.
        checks = f"{CHECKS} -fgnu89-inline" if self.language is C else CHECKS
        tried = (f"{checks} {SPOIL_UNSET}", checks)
        builds = (self._build(saved, standard, flags, "checked") for flags in tried)
        return next((build.executable for build in builds if build.executable), None)

    def _build(self, saved: bytes, standard: str, flags: str, name: str) -> Build:
        file, executable = self.language.file, self.folder / f"{name}.exe"
        (self.folder / file).write_bytes(saved)
        options = f"{self.language.standards[standard]} {flags}".split()
        output = process.run(
            [*self.command, *options, file, "-o", executable.name, *self.flags],
            b"",
            Limits(SECONDS, MEGABYTES, threading.Event()),
            folder=self.folder,
            environment={"LC_ALL": "C", "TMPDIR": str(self.folder)},
        )
        if output.exceeded in ("timeout", "memory-limit"):
            raise UsageError(
                f"{self.name} needs over {SECONDS} s or {MEGABYTES} MB for this program."
                " Does it give a huge array its first values?"
            )
        is_built = output.status == 0 and executable.exists()
        said = output.errors.decode(errors="replace")
        return Build(executable if is_built else None, standard, said)

    def _require_blameless(self, failure: Build) -> None:
        """A fault of the compiler's own must not pass for the program's."""
        advice = f"Install {self.language.compilers[0]}, or name it in {self.language.variable}."
        if "bits/stdc++.h'" in failure.error.text:  # Clang, with a library other than GCC's
            raise UsageError(f"{self.name} lacks <bits/stdc++.h>, which the contest has. {advice}")
        if not failure.error.line:
            least = self._build(b"int main() {}\n", failure.standard, CONTEST_FLAGS, "least")
            if not least.executable:
                cause = least.error.text or "no message"
                raise UsageError(f"{self.name} cannot compile any program ({cause}). {advice}")


def linking_for(stack: int) -> list[str]:
    """What this system needs for a stack of so many bytes, and for the checks."""
    if sys.platform == "win32":
        return [f"-Wl,--stack,{stack}"]
    if sys.platform != "linux":
        return []
    flags = ["-no-pie"]  # GCC 12's checks die at random in a movable executable
    if stack > most_stack():
        flags += [str(OWN_STACK), f"-DSTACK_BYTES={stack}", "-pthread", "-Wl,--wrap=main"]
    return flags


def find_compiler(language: Language) -> Sequence[str]:
    chosen = os.environ.get(language.variable, "").strip()
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen)
    except ValueError:
        words = [chosen]
    for name, *options in [words] if words else [[name] for name in language.compilers]:
        if found := shutil.which(name):
            return [os.path.abspath(found), *options]
    usual = language.compilers[0]
    cause = f"{language.variable} names {chosen}, which was not found" if chosen else ""
    raise UsageError(
        f"{cause or 'no compiler was found'}. Install {usual}: `apt install {usual}` on Debian or"
        " Ubuntu, `brew install gcc` on macOS, or MinGW-w64 on Windows."
    )


def remarks_in(said: str) -> Iterator[Remark]:
    """One about a library's header gets the source's line that the compiler came from."""
    line = None
    for row in said.splitlines():
        if (place := PLACE.search(row)) and ": note: " not in row:
            line = int(place[1])
        if found := REMARK.match(row):
            yield Remark(found[1] != "warning", line, row[found.end() :])
            line = None
