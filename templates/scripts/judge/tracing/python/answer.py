"""Sees each piece of a Python program's answer while the line that prints it still runs."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from typing import Any


def watch_answer(name: str | None, on_text: Callable[[str], None]) -> None:
    """Take the buffers out of each way to the file `name`, or else to standard output."""
    real_open, real_write, real_print = builtins.open, os.write, builtins.print

    def is_answer(file: object) -> bool:
        return str(file) in ((name, f"./{name}") if name else ("1", "/dev/stdout"))

    class Answer(io.FileIO):
        def write(self, data: Any) -> int:
            on_text(bytes(data).decode(errors="replace"))
            return super().write(data)

    def open_(file: Any, mode: str = "r", *rest: Any, **how: Any) -> Any:
        if not is_answer(file) or "r" in mode:
            return real_open(file, mode, *rest, **how)
        raw = Answer(file, mode.replace("t", ""), closefd=file != 1)
        return raw if "b" in mode else io.TextIOWrapper(raw, "utf-8", write_through=True)

    def write(descriptor: int, data: Any) -> int:
        if is_answer(descriptor):
            on_text(bytes(data).decode(errors="replace"))
        return real_write(descriptor, data)

    def print_at_once(*values: object, file: Any = None, flush: bool = False, **how: Any) -> None:
        text, file = io.StringIO(), file or sys.stdout
        real_print(*values, file=text, **how)
        # The program may have wrapped the stream in a buffer of its own.
        flush = flush or isinstance(file, io.TextIOWrapper)
        real_print(text.getvalue(), end="", file=file, flush=flush)

    builtins.open = io.open = open_
    builtins.print = print_at_once
    os.write = write
