"""What the browser's player draws from. `scripts/rules/trace.ts` describes the same data."""

from collections.abc import Sequence
from types import ModuleType

import orjson

from sitegen import _limits
from sitegen._drawing import geometry, legend, palette, tables
from sitegen._puzzles.answers import OBSTACLES, PASTED
from sitegen._puzzles.model import Step, Trace


def trace_data(trace: Trace) -> dict[str, object]:
    return {
        "n": trace.n,
        "fills": trace.fills,
        "numbers": None if trace.numbers == range(1, trace.n**2 + 1) else list(trace.numbers),
        "at": trace.at,
        "sums": trace.sums,
        "steps": [step_data(step) for step in trace.steps],
    }


def step_data(step: Step) -> dict[str, object]:
    data = {
        "move": step.move,
        "blocked": step.blocked,
        "rule": step.rule,
        "moves": step.moves,
        "fingers": step.fingers and (step.fingers.colour, as_bits(step.fingers.beyond())),
        "leg": step.leg and step.leg._asdict(),
        "faulty": list(step.faulty) or None,
    }
    return {name: value for name, value in data.items() if value is not None}


def as_bits(cells: Sequence[int]) -> str:
    """One hexadecimal number, in which bit p stands for cell p."""
    packed = bytearray(max(cells, default=0) // 8 + 1)
    for cell in cells:
        packed[cell // 8] |= 1 << cell % 8
    return f"{int.from_bytes(packed, 'little'):x}"


def constants() -> dict[str, object]:
    """The colours, lengths, limits and patterns that the scripts take from Python."""
    return {
        "PALETTE": constants_of(palette),
        "GEOMETRY": constants_of(geometry),
        "SAMPLES": legend.SAMPLES,
        "NOTATION": tables.MARKDOWN._asdict(),
        "PASTED": PASTED,
        "OBSTACLES": OBSTACLES,
        "LIMITS": constants_of(_limits),
    }


def constants_of(module: ModuleType) -> dict[str, object]:
    names = [name for name in vars(module) if name.isupper() and not name.startswith("_")]
    return {name: getattr(module, name) for name in names}


def script(**constants: object) -> str:
    """Data as a classic script, which a page may load even from file://. It declares no name."""
    # orjson is quicker than json, but needs `default` for named tuples.
    data = orjson.dumps(constants, default=list, option=orjson.OPT_NON_STR_KEYS).decode()
    # Nothing in a string may close the element, should the script be inlined.
    safe = data.replace("<", "\\u003c")
    return f'Object.assign(self[Symbol.for("sitegen")]??={{}},{safe});\n'
