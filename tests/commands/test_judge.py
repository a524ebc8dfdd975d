"""`sitegen judge` on a command."""

import json
import os
import signal
import sys

import psutil
import pytest

from sitegen._judge.crashes import complaint_of
from support.judging import run_judge
from support.programs import ROOT, eventually, linux, run, start

SOLUTION = ROOT / "content/code/copperfield.py"
SQUARES = 'SQUARES = {1: ["1"], 3: ["8 1 6", "3 5 7", "4 9 2"]}\n'
WITH_FILES = f"""{SQUARES}
n = int(open("magic.in").read())
print(*SQUARES[n], sep="\\n", file=open("magic.out", "w"))
"""
DAEMON = """
import os, subprocess, sys, time
sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
child = subprocess.Popen(sleeper, start_new_session=True)
open("pids", "a").write(f"{os.getpid()} {child.pid} ")
"""


def judge(code, *flags, **options):
    return run_judge("copperfield", *flags, "--", sys.executable, "-S", "-c", code, **options)


def judge_magic(folder, code, *flags):
    """As a learner would call it, with a path from the current folder."""
    (folder / "main.py").write_text(code)
    options = "--max-n", 3, "--timeout", 30, *flags
    return run_judge("magic", *options, "--", sys.executable, "-S", "main.py", cwd=folder)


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


def test_a_contests_files_are_used_in_a_scratch_folder_or_else_suggested(tmp_path):
    without = judge_magic(tmp_path, WITH_FILES)
    assert without.returncode == 1 and "add --files magic" in without.out
    (tmp_path / "magic.out").write_text("theirs")
    assert judge_magic(tmp_path, WITH_FILES, "--files", "magic").out.startswith("accepted    2")
    assert (tmp_path / "magic.out").read_text() == "theirs" and not (tmp_path / "magic.in").exists()


@pytest.mark.parametrize(
    ("code", "verdict", "says"),
    [
        ("print(1)", "format", "printed to the screen"),
        ("print(1, file=open('magic.ans', 'w'))", "format", "wrote magic.ans instead"),
        ("import os; os.mkdir('magic.out')", "format", "nothing to magic.out"),
        ("open('magic.out', 'w')", "format", "close the file"),
        ("input()", "crash", "N is only in magic.in"),
        ("f = open('magic.out', 'w')\nwhile True: f.write('1 ' * 9999)", "output-limit", "16 MB"),
    ],
)
def test_a_program_that_misuses_its_files_is_told_how(code, verdict, says, tmp_path):
    out = judge_magic(tmp_path, code, "--files", "magic").out
    assert out.startswith(verdict) and says in out and "add --files" not in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdout")
def test_standard_output_may_be_opened_anew_for_each_row(tmp_path):
    code = """for row in SQUARES[int(open("/dev/stdin").read())]:
        with open("/dev/stdout", "w") as out: print(row, file=out)"""
    assert judge_magic(tmp_path, SQUARES + code).out.startswith("accepted    2")


@pytest.mark.parametrize(
    ("printed", "errors", "quoted"),
    [
        ("", "Runtime error 201 at $0401\n  $0401\n  $0402\n\n", "Runtime error 201 at $0401"),
        ("8 1 Runtime error 200 at $04\r\n  $04\r\n", "", "Runtime error 200 at $04"),
        (
            "",
            "An unhandled exception at $04:\nEDivByZero: by zero\n  $04",
            "$04: EDivByZero: by zero",
        ),
        ("", "Exception in thread: Deep\n" + "\tat M.error(M.java:1)\n" * 1024, "thread: Deep"),
        (
            "",
            "[eval]:1\nTypeError: no x\n    at [eval]:1:6\n\nNode.js v20.20.2\n",
            "TypeError: no x",
        ),
        ("", "terminate called after 'std::length_error'\n  what():  vector", "what():  vector"),
        ("", "debug 1\nbad \x1bn\n", "bad n"),
    ],
    ids=["pascal", "old pascal", "sysutils", "java", "node", "c++", "its own"],
)
def test_a_crash_is_quoted_by_the_line_that_names_it(printed, errors, quoted):
    assert complaint_of(printed.encode(), errors.encode()).endswith(quoted)


def test_json_has_every_case_and_the_report_the_smallest_failure(tmp_path):
    code = "n = int(input()); print({2: '3 4\\n5 2 3', 3: '3 2'}[n])"
    done = judge(code, "--max-n", 4, "--timeout", 30, "--json", "--report", "r.html", cwd=tmp_path)
    results = json.loads(done.out)
    messages = [case.pop("message") for case in results["cases"]]
    assert done.returncode == 1 and results == {
        "accepted": False,
        "cases": [
            {"n": 2, "accepted": True, "turns": 2, "fewest_turns": 2},
            {
                "n": 3,
                "accepted": False,
                "fault": "finger-removed",
                "line": 1,
                "turn": 1,
                "picture": 2,
            },
            {"n": 4, "accepted": False, "fault": "crash"},
        ],
    }
    report = (tmp_path / "r.html").read_text("utf-8")
    assert messages[1] in report and "KeyError" in messages[2] and "KeyError" not in report


@pytest.mark.parametrize(
    ("code", "says"),
    [
        (SQUARES + "print(*SQUARES[int(input())], sep='\\n')", "8 1 6"),
        ("raise ValueError('<b>')", "ValueError: &lt;b&gt;"),
    ],
    ids=["accepted", "crash"],
)
def test_a_report_is_written_whatever_the_verdict(code, says, tmp_path):
    judge_magic(tmp_path, code, "--report", "r.html")
    assert says in (tmp_path / "r.html").read_text("utf-8")


def test_in_chinese_each_verdicts_name_is_explained(tmp_path):
    lines = judge_magic(
        tmp_path, "print(1); assert input() == '1'", "--lang", "zh"
    ).out.splitlines()
    assert lines[:2] == ["accepted    1  N = 1", "crash       1  N = 3"]
    assert lines[3:5] == ["accepted  答案正确", "crash     运行时错误（RE）"]


@pytest.mark.parametrize(
    ("code", "flags", "hint"),
    [
        ("print(open('magic.in').read()", [], None),
        ("import numpyy\nopen('magic.in')", [], None),
        ("import numpyy", ["--files", "magic"], None),
        ("raise SystemExit('Error: Could not find or load main class Main')", [], None),
        ("open('mag' + 'ic.in')", [], "add --files magic."),
        ("try: open('magic.in')\nexcept OSError: pass", [], "add --files magic."),
        ("open('trick.in')", ["--files", "magic"], "add --files trick."),
        ("pass", [], "add --files NAME."),
    ],
)
def test_a_hint_on_files_is_given_only_where_it_fits(code, flags, hint, tmp_path):
    (tmp_path / "main.py").write_text(code)
    command = "--max-n", 2, "--timeout", 30, *flags, "--", sys.executable, "-S", "main.py"
    out = run_judge("copperfield", *command, cwd=tmp_path).out
    assert hint in out if hint else "--files" not in out


def test_a_report_has_the_score_and_the_command_in_the_projects_language(tmp_path):
    (tmp_path / "sitegen.toml").write_text('languages = ["zh"]')
    judge_magic(tmp_path, "print(1)", "--report", "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert '<html lang="zh' in page and "共 2 个测试点，通过 1 个" in page
    assert "-S main.py</code>" in page


def test_a_command_gets_the_judges_memory_limit_with_its_children():
    hog = "import time; held = b'x' * 2**27; time.sleep(20)"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-S', '-c', {hog!r}])"
    for code in hog, parent, "b'x' * 2**60":
        lines = judge(code, "--max-n", 5, "--timeout", 30, "--memory", 64).out.splitlines()
        assert lines[:2] == ["memory-limit    3  N = 2, 3, 4", "not-run         1  N = 5"]


@linux
def test_a_command_gets_a_large_stack_whatever_the_shells():
    code = "import resource as r, sys; sys.exit(str(r.getrlimit(r.RLIMIT_STACK)[0] >> 20))"
    assert "“256”" in judge(code, "--max-n", 2, "--timeout", 30).out


def test_a_command_runs_one_size_at_a_time_in_this_folder(tmp_path):
    code = "import os, time; os.mkdir('busy'); time.sleep(0.05); os.rmdir('busy'); open('was', 'w')"
    assert judge(code, "--max-n", 5, "--timeout", 30, cwd=tmp_path).out.startswith("format    4")
    assert (tmp_path / "was").exists()


@linux
def test_after_the_dashes_a_source_is_a_command(tmp_path):
    (tmp_path / "solve.py").write_text("#!/bin/sh\necho 1\n")
    (tmp_path / "solve.py").chmod(0o755)
    assert run_judge("magic", "--max-n", 1, "--", "./solve.py", cwd=tmp_path).returncode == 0


@linux
def test_a_name_that_is_not_utf_8_is_escaped_in_the_report(tmp_path):
    name = os.fsdecode("幻方".encode("gbk"))
    (tmp_path / f"{name}.py").write_text(f"open({name!a} + '.ans', 'w')")
    for program in [f"{name}.py"], ["--", sys.executable, f"{name}.py"]:
        flags = "--max-n", 1, "--timeout", 30, "--files", name, "--report", f"{name}.html"
        assert run_judge("magic", *flags, *program, cwd=tmp_path).returncode == 1
        page = (tmp_path / f"{name}.html").read_text("utf-8")
        assert all(f"\\udcbd{suffix}" in page for suffix in (".py", ".out", ".ans"))


def test_a_reworded_verdict_is_used_by_check_judge_and_their_reports(tmp_path):
    (tmp_path / "content/en").mkdir(parents=True)
    messages = tmp_path / "content/en/messages.toml"
    messages.write_text('[format]\nempty = "Not a sausage."')
    checked = run("check", "magic", 3, "--report", "check.html", cwd=tmp_path)
    judged = judge_magic(tmp_path, "pass", "--report", "judge.html")
    reports = [(tmp_path / name).read_text("utf-8") for name in ("check.html", "judge.html")]
    for said in checked.out, judged.out, *reports:
        assert "Line 1: Not a sausage." in said and "The answer is empty" not in said
    messages.write_text("[format")
    broken = run("check", "magic", 1, given=b"1", cwd=tmp_path)
    assert broken.returncode == 2 and "messages.toml:1" in broken.err
