import signal
import sys

import psutil
import pytest

from support.programs import ROOT, eventually, run, start

SOLUTION = ROOT / "content/code/copperfield.py"
DAEMON = """
import os, subprocess, sys, time
sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
child = subprocess.Popen(sleeper, start_new_session=True)
open("pids", "a").write(f"{os.getpid()} {child.pid} ")
"""


def judge(code, *flags, **options):
    return run("judge", "copperfield", *flags, "--", sys.executable, "-S", "-c", code, **options)


def is_alive(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_right_program_is_accepted():
    done = run(
        "judge", "copperfield", "--max-n", 9, "--timeout", 30, "--", sys.executable, SOLUTION
    )
    assert done.returncode == 0
    assert done.out.splitlines()[0] == "accepted    8  N = 2, 3, ..., 9"


def test_the_table_groups_verdicts_and_the_smallest_failure_is_explained():
    code = f"""
import builtins
n = int(input())
builtins.input = lambda: n
print(n, 1) if n % 2 == 0 and n > 2 else exec(open({str(SOLUTION)!r}).read())
"""
    done = judge(code, "--max-n", 13, "--timeout", 30)
    assert done.returncode == 1
    assert done.out.splitlines()[:4] == [
        "accepted          7  N = 2, 3, 5, ..., 13",
        "finger-removed    5  N = 4, 6, ..., 12",
        "",
        "Smallest failing case: N = 4",
    ]
    assert "Picture 1 is removed" in done.out and "Turn 1 (4 moves)" in done.out


@pytest.mark.parametrize(
    ("code", "verdict", "says"),
    [
        ("1 / 0", "crash", "ZeroDivisionError"),
        ("import os; os.abort()", "crash", "signal"),
        ("while True: print('1 ' * 9999)", "output-limit", "16 MB"),
        ("import sys\nwhile True: sys.stderr.write('x' * 9999)", "output-limit", "16 MB"),
        ("pass", "format", "empty"),
    ],
)
def test_a_misbehaving_program_gets_its_verdict(code, verdict, says):
    done = judge(code, "--max-n", 2, "--timeout", 30)
    assert done.returncode == 1 and done.out.startswith(verdict) and says in done.out


def test_a_program_that_hangs_is_not_run_on_every_size():
    lines = judge("while True: pass", "--timeout", 0.1).out.splitlines()
    assert lines[:2] == ["timeout    3  N = 2, 3, 4", "not-run   96  N = 5, 6, ..., 100"]


def test_there_is_no_shell(tmp_path):
    done = run("judge", "magic", "--", "echo 1 > made", cwd=tmp_path)
    assert done.returncode == 2 and "cannot run" in done.err and not list(tmp_path.iterdir())


def test_no_process_is_left_behind(tmp_path):
    judge(DAEMON, "--max-n", 3, "--timeout", 30, cwd=tmp_path)
    pids = (tmp_path / "pids").read_text().split()
    assert len(pids) == 4 and eventually(lambda: not any(map(is_alive, pids)))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_judge_stops_the_program(stop, tmp_path):
    command = ["--timeout", 50, "--", sys.executable, "-c", DAEMON + "time.sleep(60)"]
    with start("judge", "magic", *command, cwd=tmp_path) as process:
        pids = eventually(lambda: (tmp_path / "pids").exists() and (tmp_path / "pids").read_text())
        process.send_signal(stop)
        assert "Traceback" not in process.stderr.read()
    assert eventually(lambda: not any(map(is_alive, pids.split())))
