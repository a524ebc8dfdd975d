import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil

SITEGEN = str(Path(sys.executable).with_name("sitegen"))


def seconds(*command, cwd=None, env=None, emptying=None):
    """One run. The last run's output is removed and flushed before the clock starts."""
    if emptying:
        shutil.rmtree(emptying, ignore_errors=True)
        os.sync()
    started = time.perf_counter()
    subprocess.run(command, cwd=cwd, env=env, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def side_by_side(*measures, rounds):
    """The median of each, taken in turns so that a busy moment hits all alike."""
    taken = [[measure() for measure in measures] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*taken, strict=True)]


def peak_bytes(*command, cwd, env=None):
    """The largest resident size of the command or any of its workers."""
    process, peak = psutil.Popen(command, cwd=cwd, env=env, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        try:
            peak = max(peak, *(p.memory_info().rss for p in [process, *process.children()]))
        except psutil.Error:
            continue
        time.sleep(0.005)
    assert process.returncode == 0, command
    return peak


def show(measure, figures, ratio, target=""):
    """`target` is such as "≥ 3" or "≤ 15"."""
    outcome = ""
    if target:
        bound = float(target[2:])
        outcome = "met" if (ratio >= bound if target[0] == "≥" else ratio <= bound) else "MISSED"
    print(f"| {measure} | {figures} | {ratio:.2f} | {target} | {outcome} |", flush=True)
