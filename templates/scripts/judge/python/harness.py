"""Runs a learner's program inside Pyodide, as `python main.py` would.

`interpreter.ts` puts the interpreter's memory back before each run, so nothing here cleans up.
"""

import ast
import atexit
import functools
import gc
import importlib
import json
import os
import signal
import sys
import threading
import traceback
import types
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

PROGRAM = "/program/main.py"
ENDING = "/judge/ending"  # writing to it ends the run
BROWSER_MODULES = ("js", "pyodide", "pyodide_js")

code: types.CodeType
before_end: list[Callable[[], None]] = []


def set_up() -> None:
    """Make up for what a browser lacks."""
    # There are no threads. Contest programs start one only to get a deep stack.
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
    # Recursion through C uses the browser's small stack, so take lru_cache's Python version.
    sys.modules["_functools"] = None
    importlib.reload(functools)
    sys.modules.update(dict.fromkeys(BROWSER_MODULES))
    os.system = lambda command: 127 << 8  # as for "pause" on a Linux judge
    os._exit = exit_with
    signal.signal(signal.SIGALRM, time_is_up)
    sys.setrecursionlimit(1000)
    sys.maxsize = 2**63 - 1  # programs take it for infinity
    sys.dont_write_bytecode = True
    sys.argv = [PROGRAM]


def import_ahead() -> None:
    """Pyodide compiles a module at each import, which would cost every size that time again."""
    with suppress(Exception), open(PROGRAM, encoding="utf-8-sig") as file:
        for node in ast.walk(ast.parse(file.read())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
                for name in sys.stdlib_module_names.intersection(names):
                    with suppress(Exception):
                        importlib.import_module(name)
    gc.freeze()  # so that collecting after a run looks only at the program's objects


def compile_program() -> None:
    global code
    with open(PROGRAM, encoding="utf-8-sig") as file:
        source = file.read()
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except Exception as error:
        end(fault="compile-error", line=getattr(error, "lineno", None), message=describe(error))


def run() -> NoReturn:
    text = {"encoding": "utf-8", "closefd": False}
    sys.stdin = sys.__stdin__ = open(0, **text)  # noqa: SIM115
    sys.stdout = sys.__stdout__ = open(1, "w", **text)  # noqa: SIM115
    sys.stderr = sys.__stderr__ = open(2, "w", errors="backslashreplace", **text)  # noqa: SIM115
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = PROGRAM
    status: object = 0
    try:
        exec(code, vars(main))
    except SystemExit as asked:
        status = asked.code
    except BaseException as error:
        crash(error, main)
    atexit._run_exitfuncs()
    flush()
    vars(main).clear()  # which closes, and so writes, the files that were left open
    gc.collect()
    flush()
    exit_with(status)


def crash(error: BaseException, main: types.ModuleType) -> NoReturn:
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
        vars(main).clear()
    flush()
    end(
        fault="crash",
        line=last_line(traceback.walk_tb(error.__traceback__)),
        message=describe(error),
    )


def exit_with(status: object) -> NoReturn:
    if status is None or (isinstance(status, int) and status % 256 == 0):
        end()
    end(fault="crash", cause="status", values={"status": str(status)})


def time_is_up(_signal: int, frame: types.FrameType | None) -> NoReturn:
    flush()
    end(fault="timeout", line=last_line(reversed(list(traceback.walk_stack(frame)))))


def last_line(frames: Any) -> int | None:
    lines = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM]
    return lines[-1] if lines else None


def describe(error: BaseException) -> str:
    """The usual traceback, without this file's frame."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    lines = traceback.format_exception(type(error), error, frames, limit=-8, chain=False)
    return "".join(lines).replace(PROGRAM, "main.py")


def flush() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        with suppress(Exception):
            stream.flush()


def end(**failure: object) -> NoReturn:
    while before_end:
        before_end.pop()()
    os.write(os.open(ENDING, os.O_WRONLY | os.O_CREAT), json.dumps(failure or None).encode())
    raise AssertionError("the worker ends the run at that write")
