"""Runs inside gdb, for `stepping.py`."""

import json
from pathlib import Path

import gdb


def record(sizes):
    gdb.execute("set auto-solib-add off")
    gdb.execute("set breakpoint always-inserted on")
    gdb.execute("set exec-wrapper stdbuf -o0")  # so that output is seen as it is made
    gdb.execute("break main")
    Path("runs.json").write_text(json.dumps([list(events_of(n)) for n in sizes]))


def events_of(n):
    Path("input").write_text(f"{n}\n")
    gdb.execute("run < input > output", to_string=True)
    while True:
        frame = gdb.selected_frame()
        place = frame.find_sal()
        is_over = place.line == len(Path(place.symtab.fullname()).read_text().splitlines())
        line = None if is_over else place.line
        yield {"line": line, "values": values_in(frame, n), "output": Path("output").read_text()}
        if is_over:
            break
        gdb.execute("next", to_string=True)
    gdb.execute("kill", to_string=True)


def values_in(frame, n):
    values, block, indices = {}, frame.block(), range(n + 1)
    while not block.is_static:
        for symbol in block:
            value = symbol.value(frame)
            if symbol.type.code == gdb.TYPE_CODE_ARRAY:
                values[symbol.name] = [[int(value[i][j]) for j in indices] for i in indices]
            else:
                values[symbol.name] = int(value)
        block = block.superblock
    return values
