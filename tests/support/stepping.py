"""Real runs of a program, line by line: Python under sys.settrace, and C++ under gdb.

A run is a list of events. Each holds a line's number, and the variables and the output as they
were just before it ran. The last event has no line, and holds what the program left.
"""

import copy
import io
import json
import subprocess
import sys
from pathlib import Path

from support.programs import program

IN_GDB = Path(__file__).with_name("in_gdb.py")


def python_run(source, n):
    events, output = [], io.StringIO()
    scope = {"input": lambda: f"{n}\n", "print": lambda *a, **k: print(*a, **k, file=output)}

    def note(line):
        values = {name: value for name, value in scope.items() if type(value) in (int, list)}
        events.append({"line": line, "values": copy.deepcopy(values), "output": output.getvalue()})

    def tracer(frame, event, _):
        if (frame.f_code.co_filename, frame.f_code.co_name) != (source.name, "<module>"):
            return None
        if event == "line":
            note(frame.f_lineno)
        return tracer

    code, previous = compile(source.read_text("utf-8"), source.name, "exec"), sys.gettrace()
    sys.settrace(tracer)
    try:
        exec(code, scope)
    finally:
        sys.settrace(previous)
    note(None)
    return events


def compiled(source, folder, *flags):
    binary = folder / source.stem
    strict = ["-std=c++98", "-pedantic", "-Wall", "-Wextra", "-Werror"]  # as an old judge has it
    subprocess.run([program("g++"), *strict, *flags, "-o", binary, source], check=True)
    return binary


def cpp_runs(source, sizes, folder):
    """A run for each size, from one session of gdb."""
    binary = compiled(source, folder, "-g", "-O0")
    gdb = [program("gdb"), "-nx", "-batch", "-x", IN_GDB, "-ex", f"python record({list(sizes)})"]
    done = subprocess.run([*gdb, binary], cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return dict(zip(sizes, json.loads((folder / "runs.json").read_text()), strict=True))
