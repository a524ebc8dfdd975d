"""Runs a learner's Python program and notes what each line does. `log.ts` describes the log."""

import json
import os
import signal
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import islice
from types import FrameType
from typing import Any, NoReturn

import harness
from answer import watch_answer
from stores import Arrays

LOG = "/judge/log"
SHOWN_ITEMS = 10
SHOWN_CHARACTERS = 60
SCALARS = frozenset({int, bool, float, str, type(None)})
BRACKETS = {list: "[]", tuple: "()", set: "{}", deque: "[]"}

Known = tuple[object, str | None, int]  # an unchanging value, its text, and the line that set it


class Recorder:
    def __init__(self, watch: dict[str, Any]) -> None:
        self.opening_left = watch["OPENING_LINES"]
        self.lead_up_lines = watch["LEAD_UP_LINES"]
        self.most_deeds = watch["MOST_DEEDS"]
        self.lead_up = watch.get("leadUp")
        self.arrays = Arrays(watch["storesPerLine"], self.store, lambda: self.entry is not None)
        self.entries: list[dict[str, Any]] = []
        self.deeds = self.counted = 0
        self.is_ending = self.follows_gap = False
        # The line that is running, if it is being noted.
        self.entry: dict[str, Any] | None = None
        self.frame: FrameType | None = None
        self.known: defaultdict[object, dict[str, Known]] = defaultdict(dict)  # by owner
        self.raising: FrameType | None = None

    def on_call(self, frame: FrameType, _event: str, _arg: object) -> Callable[..., Any] | None:
        if not is_shown(frame):
            return None
        if self.entry:
            # It is the calling line that gives the parameters their values.
            self.values_in(frame, self.entry["line"])
            self.close()
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _arg: object) -> Callable[..., Any]:
        if event == "line":
            self.on_line(frame)
        elif event == "exception":
            self.raising = frame
        elif event == "return":
            was_noted = self.entry is not None
            self.close()
            if frame is not self.raising:
                self.known.pop(frame, None)
                if was_noted and (caller := next(shown_frames(frame.f_back), None)):
                    self.open(caller, is_resumed=True)
        return self.on_event

    def on_line(self, frame: FrameType) -> None:
        if self.opening_left > 0:
            self.opening_left -= 1
        elif not self.counts_for_lead_up():
            if self.entry:
                self.close()
            self.follows_gap = True
            return
        entry = self.entry
        is_repeated = entry and self.frame is frame and entry["line"] == frame.f_lineno
        if not is_repeated or entry["stores"] or entry["printed"]:
            self.close()
            self.open(frame)

    def counts_for_lead_up(self) -> bool:
        lead_up = self.lead_up
        if not lead_up or not lead_up["from"] <= self.deeds < lead_up["to"]:
            sys.settrace(None)  # the program runs at its own speed until the lead-up
            return False
        self.counted += 1
        noted = self.counted - lead_up["skipped"]
        if noted > self.lead_up_lines and self.is_ending:
            harness.end(fault="timeout")
        return 0 < noted <= self.lead_up_lines

    def open(self, frame: FrameType, is_resumed: bool = False) -> None:
        if self.follows_gap:
            self.values_in(frame, 0)
        self.frame = frame
        self.entry = {
            "line": frame.f_lineno,
            "depth": sum(1 for _ in islice(shown_frames(frame), 50)),
            "stores": [],
            "printed": "",
            "followsGap": self.follows_gap,
            "before": is_resumed and self.values_in(frame, None),
        }
        self.follows_gap = False

    def close(self) -> None:
        entry, self.entry = self.entry, None
        if not entry:
            return
        entry.update(values=self.values_in(self.frame, entry["line"]), deeds=self.deeds)
        # The rest of a calling line is worth a second moment only if it does something.
        if entry.pop("before") != entry["values"] or entry["stores"] or entry["printed"]:
            self.entries.append(entry)

    def values_in(self, frame: FrameType, line: int | None) -> list[tuple[str, str, int]]:
        """What a frame can see. `line` made any changes. Without it, all is as last seen."""
        told = {}
        for owner, prefix, variables in scopes_of(frame):
            known = self.known[owner]
            for name, value in variables.items():
                held, text, changed_at = known.get(name, (self, None, 0))
                if held is not value and line is not None:
                    now = None if str(name).startswith("_") else shown(value)
                    text, changed_at = now, changed_at if now == text else line
                    known[name] = (self if type(value) in BRACKETS else value, text, changed_at)
                if text:
                    told[prefix, name] = (f"{prefix}{name}", text, changed_at)
        return list(told.values())

    def store(self, stores: list[Any], is_deed: bool) -> None:
        self.note("stores", stores, is_deed)

    def print(self, text: str) -> None:
        self.note("printed", text, is_deed=True)

    def note(self, part: str, addition: Any, is_deed: bool) -> None:
        self.deeds += is_deed
        if self.entry:
            self.entry[part] += addition
        elif frame := next(shown_frames(sys._getframe()), None):
            self.follows_gap = self.opening_left <= 0
            self.open(frame)
            self.entry[part] += addition
            self.close()
            self.follows_gap = self.opening_left <= 0
        if self.deeds >= self.most_deeds:
            self.wind_up()
        elif self.lead_up and self.deeds == self.lead_up["from"]:
            self.trace()

    def wind_up(self, *_signal: object) -> None:
        if not self.is_ending:
            self.is_ending = True
            self.counted = 0
            self.lead_up = {"from": 0, "to": sys.maxsize, "skipped": 0}
            self.trace()

    def trace(self) -> None:
        for frame in shown_frames(sys._getframe()):
            frame.f_trace = self.on_event
        sys.settrace(self.on_call)

    def save(self) -> None:
        sys.settrace(None)
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        self.close()
        self.note_crash()
        self.arrays.describe([entry["stores"] for entry in self.entries])
        log = json.dumps({"entries": self.entries, "counted": self.counted})
        os.write(os.open(LOG, os.O_WRONLY | os.O_CREAT), log.encode())

    def note_crash(self) -> None:
        """End on the line that raised, whether it was left out or others ran after it."""
        place, step = None, getattr(sys.exception(), "__traceback__", None)
        while step:
            place, step = step if is_shown(step.tb_frame) else place, step.tb_next
        if place and (self.follows_gap or self.entries[-1]["line"] != place.tb_lineno):
            self.open(place.tb_frame)
            self.entry["line"] = place.tb_lineno
            self.close()


def is_shown(frame: FrameType) -> bool:
    """A lambda or a generator expression counts as part of the line that uses it."""
    code = frame.f_code
    return code.co_filename == harness.PROGRAM and code.co_name not in ("<lambda>", "<genexpr>")


def shown_frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        if is_shown(frame):
            yield frame
        frame = frame.f_back


def scopes_of(frame: FrameType) -> list[tuple[object, str, dict[str, Any]]]:
    """Variables by their owner, which other frames may share, and what comes before their names."""
    scopes = [("globals", "", frame.f_globals)]
    code = frame.f_code
    if code.co_name != "<module>":
        own = dict(frame.f_locals)
        shared = {
            name: own.pop(name) for name in code.co_freevars + code.co_cellvars if name in own
        }
        scopes += [("closures", "", shared), (frame, "", own)]
    objects = {
        id(value): (id(value), f"{name}.", vars(value))
        for _, _, variables in scopes
        for name, value in variables.items()
        if type(value).__module__ == "__main__" and type(value).__dictoffset__
    }
    return [*scopes, *objects.values()]


def shown(value: Any) -> str | None:
    """Plain values, and collections of them. Showing any other could run the program's code."""
    kind = type(value)
    if kind in BRACKETS:
        items = list(islice(value, SHOWN_ITEMS))
        if not SCALARS.issuperset(map(type, items)):
            return None
        rest = ["…"] * (len(value) > SHOWN_ITEMS)
        return BRACKETS[kind][0] + ", ".join([*map(shown, items), *rest]) + BRACKETS[kind][1]
    if kind is str and len(value) > SHOWN_CHARACTERS:
        return f"{value[:SHOWN_CHARACTERS]!r}…"
    if kind is int and value.bit_length() > 3 * SHOWN_CHARACTERS:
        return "…"
    return repr(value) if kind in SCALARS else None


def run(watch: dict[str, Any]) -> NoReturn:
    recorder = Recorder(watch)
    harness.code = recorder.arrays.compile(harness.PROGRAM)
    harness.before_end.append(recorder.save)
    watch_answer(watch.get("answerFile"), lambda text: text and recorder.print(text))
    signal.signal(signal.SIGALRM, recorder.wind_up)
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)  # for this file's own calls
    recorder.trace()
    harness.run()
