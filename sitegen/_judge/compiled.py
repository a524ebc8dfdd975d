"""A C or C++ source: its two builds, and what the checks say of a crash."""

import re
from pathlib import Path

from sitegen._judge.cases import Case, Check
from sitegen._judge.compiler import CHECKS_ENVIRONMENT, CPP, PLACE, C, Compiler, Remark
from sitegen._judge.crashes import quotable
from sitegen._judge.hints import hints_on_cpp
from sitegen._judge.limits import Limits
from sitegen._judge.program import Program, Run
from sitegen._judge.submission import Submission
from sitegen._puzzles.model import Phrase, phrase

# What the checks or the library say of a crash. The first pattern that matches is the most telling.
COMPLAINTS = [
    re.compile(r"runtime error: (.*)"),
    re.compile(r"(Assertion .* failed)"),
    re.compile(r"what\(\): +(.*)"),
    re.compile(r"(terminate called .*)"),
    re.compile(r"ERROR: AddressSanitizer: ([\w-]+)"),
]
TOO_LARGE = re.compile(r"bad_alloc|allocation-size-too-big|requested|allocator|out$")
OUTSIDE = re.compile(r"out of bounds|-(?:over|under)flow|size\(\)|_M_range_check|SEGV")
CHECKS_REPORT = re.compile(r"AddressSanitizer:DEADLYSIGNAL|={60}|program\.c(?:pp)?:[\d:]+ runtime")


class Compiled(Submission):
    """Each size runs twice: as the contest would build it, and with checks on its memory."""

    def __init__(
        self, path: Path, saved: bytes, limits: Limits, files: str | None, folder: Path
    ) -> None:
        super().__init__(path, saved)
        language = C if path.suffix.lower() == ".c" else CPP
        self.compiler = Compiler(language, path, folder, limits.stack_megabytes)
        build = self.compiler.as_in_the_contest(saved)
        self.standard, self.warnings = build.standard, build.warnings
        self.checked: Path | None = None
        self.unchecked: set[int] = set()  # sizes at which the checks themselves gave out
        if build.executable:
            self.program = Program([str(build.executable)], limits, files, is_in_scratch=True)
            self.checked = self.compiler.with_checks(saved, build.standard)
        else:
            said = build.said.replace(language.file, self.name)
            self.refusal = self.refused(build.error.text, build.error.line, said)

    def notes(self) -> list[Phrase]:
        notes = []
        if not self.refusal:
            key = "judge.compiled" if self.checked else "judge.compiled-unchecked"
            notes.append(phrase(key, compiler=self.compiler.name, standard=self.standard))
        if self.unchecked:
            notes.append(phrase("judge.unchecked-from", n=min(self.unchecked)))
        return [*notes, *super().notes(), *map(self._warning, self.warnings)]

    def _warning(self, warning: Remark) -> Phrase:
        return phrase("judge.warning", file=self.name, line=warning.line, text=warning.text)

    def _case(self, n: int, check: Check) -> Case:
        case = self._worse_of_both(n, check)
        return case.explained(*hints_on_cpp(self.lines, self.warnings))

    def _worse_of_both(self, n: int, check: Check) -> Case:
        contest = self.program.run(n)
        if not self.checked or n > min(self.unchecked, default=n):
            return check(n, contest)
        limits = self.program.limits
        roomy = limits._replace(megabytes=limits.stack_megabytes * 5 // 4 + 64)  # for the checks
        checked = self.program._replace(
            command=[str(self.checked)], limits=roomy, environment=CHECKS_ENVIRONMENT
        ).run(n)
        crash = self._crash_found(checked)
        # The checks take time, memory and stack of their own, so they cannot speak of limits.
        if crash and (not crash.is_runaway or contest.fault):
            return check(n, crash)
        case = check(n, contest)
        if checked.fault and not contest.fault and not limits.stop.is_set():
            self.unchecked.add(n)
        if checked.fault or contest.fault or checked.answer == contest.answer:
            return case
        worse = case if case.review.fault else check(n, checked)
        return worse.explained(phrase("judge.hints.unset")) if worse.review.fault else case

    def _crash_found(self, run: Run) -> Run | None:
        if not run.fault or run.fault.name != "crash":
            return None
        complaint = next(filter(None, (each.search(run.errors) for each in COMPLAINTS)), None)
        place = PLACE.search(run.errors)
        if not complaint or not place or TOO_LARGE.search(complaint[1]):
            return None
        is_overflow = complaint[1] == "stack-overflow"
        why = [phrase("judge.last-words", line=quotable(complaint[1]))]
        if is_overflow:
            why = [phrase("judge.stack", megabytes=self.program.limits.stack_megabytes)]
        elif OUTSIDE.search(complaint[1]):
            why.insert(0, phrase("judge.outside"))
        own_errors = CHECKS_REPORT.split(run.errors)[0]
        run = run._replace(errors=own_errors, is_runaway=is_overflow)
        return self.failed_at(run, "crash", why, int(place[1]))
