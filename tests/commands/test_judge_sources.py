"""`sitegen judge` on a source file, with the system's compiler and Python."""

import html
import json
import re

import pytest

from sitegen import UsageError
from support.judging import run_judge
from support.programs import capped, linux, program, run, start

pytestmark = linux

CPP = """#include <cstdio>
#include <vector>
int a[9][9];
int main() {
  int n = 0; scanf("%d", &n);
  // FIRST
  for (int k = 1, r = 0, c = n / 2; k <= n * n; k++) {
    a[r][c] = k;
    if (k % n) r = (r + n - 1) % n, c = (c + 1) % n; else r++;
  }
  for (int r = 0; r < n; r++, puts("")) for (int c = 0; c < n; c++) printf("%d ", a[r][c]);
}
"""
FIRST = 6  # its line
C = CPP.replace("cstdio", "stdio.h").replace("vector", "stdlib.h")
PYTHON = """n = int(input())
# FIRST
for r in range(n):
    print(*(n * ((r + c + 1 + n // 2) % n) + (r + 2 * c + 1) % n + 1 for c in range(n)))
"""
READS, WRITES = 'freopen("magic.in", "r", stdin);', 'freopen("magic.out", "w", stdout);'


@pytest.fixture
def judge(tmp_path):
    """Each size's case, and all that was said."""

    def judged(name, text, *flags, largest=3, env=None):
        if not name.endswith(".py"):
            program("g++")
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        flags = "--json", "--max-n", largest, "--timeout", 30, *flags
        done = run_judge("magic", name, *flags, cwd=tmp_path, env=env)
        cases = json.loads(done.out)["cases"]
        assert done.returncode == (0 if all(case["accepted"] for case in cases) else 1)
        return cases, done.err + "\n".join(case["message"] for case in cases)

    return judged


def faults(cases):
    return [(case.get("fault"), case.get("source_line")) for case in cases]


def cpp(first, above=""):
    return CPP.replace("// FIRST", first).replace("int a[9][9];", f"int a[9][9]; {above}")


ACCEPTED = [(None, None)] * 2


def test_what_a_contest_passes_is_accepted(judge):
    habits = """int big[2000][2000]; big[n][n] = n; new int[n]; int hash = 1 << 30; hash *= n + 8;
    long long wide = 1; printf("%.0ld", wide - 1); deep(1000000);
    #ifndef ONLINE_JUDGE
    freopen("magic.in", "r", stdin); freopen("magic.out", "w", stdout);
    #endif"""
    above = "using namespace std; int data; int deep(int k) { return k ? deep(k - 1) / 2 : 0; }"
    cases, said = judge("solve.cpp", cpp(habits, above + " int f() { return data; }"))
    assert faults(cases) == ACCEPTED
    assert "as C++14, with checks" in said and "standard input" in said
    assert f"Warning: solve.cpp, line {FIRST + 1}: format '%ld'" in said


@pytest.mark.parametrize(("name", "text"), [("solve.c", C), ("solve.cpp", CPP)], ids=["c", "c++"])
def test_the_stack_is_large_even_under_the_shells_hard_limit(name, text, tmp_path):
    program("g++")
    large = "volatile char big[1 << 24]; big[n] = 1; big[sizeof big - 4 + 2 * n] = 1;"
    (tmp_path / name).write_text(text.replace("// FIRST", large))
    flags = "--json", "--max-n", 3, "--timeout", 30
    done = run("judge", "magic", name, *flags, cwd=tmp_path, **capped("STACK", 2**23))
    assert faults(json.loads(done.out)["cases"]) == [(None, None), ("crash", FIRST)]


def test_a_later_standard_is_tried_and_the_furthest_error_is_told(judge):
    newer = cpp("", "consteval int one() { return 1; }")
    cases, said = judge("solve.cc", newer)
    assert faults(cases) == ACCEPTED and "as C++20" in said
    cases, said = judge("solve.cc", newer.replace("= k;", "= k —— 1;"))
    assert faults(cases) == [("compile-error", 8)] * 2 and "Type - in its place" in said


def test_c_is_compiled_as_c_in_any_encoding_that_gcc_reads(judge):
    text = C.replace("// FIRST", "int *new = malloc(one()); /* 幻方 */").replace("\n", "\r\n")
    text = text.replace("int main", "inline int one() { return 1; } int main")
    cases, said = judge("a 幻方.C", text.encode("gbk"))
    assert faults(cases) == ACCEPTED and "as C, with checks" in said


def test_each_kind_of_crash_names_its_line(judge):
    kinds = {
        "a[0][n + 8] = 1;": "index 9 out of bounds",
        "std::vector<int> v(2); v[n] = 1;": "outside an array",
        "int *p = new int[2]; p[2] = 1;": "heap-buffer-overflow",
        "a[0][0] = 1 / (n - 7);": "division by zero",
        'sscanf("1", "%d", a[0][0]);': "Is the & missing",
        "std::vector<int>().at(0);": "_M_range_check",
        "endless(n);": "Does a recursion never end",
    }
    lines = [f"if (n == {2 * index + 1}) {{ {code} }}" for index, code in enumerate(kinds)]
    above = "void endless(int k) { volatile int kept[99] = {}; endless(k); a[0][0] = kept[0]; }"
    cases, _ = judge("solve.cpp", cpp("\n".join(lines), above), "--memory", 32, largest=13)
    assert faults(cases) == [("crash", line) for line in (*range(FIRST, FIRST + 6), 3)]
    for case, says in zip(cases, kinds.values(), strict=True):
        assert says in case["message"]


def test_the_limits_are_those_of_the_contests_build_and_not_of_the_checks(judge):
    # 32 bytes each with the allocator's own, and far more between the checks' fences.
    takes = "for (int i = 0; i < n * n * 50000; i++) kept = new char[17]();"
    cases, _ = judge("solve.cpp", cpp(takes, "char *volatile kept;"), "--memory", 24, largest=5)
    assert faults(cases) == [*ACCEPTED, ("memory-limit", None)]


def test_a_value_that_was_never_set_fails_and_is_warned_of(judge):
    first = "int seen[300000], more; if (seen[n]) return 0; if (n > 50) a[0][0] = more;"
    cases, said = judge("solve.c", C.replace("// FIRST", first + 'if (n > 50) printf("%d", more);'))
    assert not any(case["accepted"] for case in cases) and "only by luck" in said
    assert re.search(f"line {FIRST}: 'more' .* uninitialized", said)


@pytest.mark.parametrize(
    ("text", "fault", "says"),
    [
        (C.replace('"%d ", a', '"%I64d ", (long long)a'), "presentation", "line 11, %I64d works"),
        (cpp("memset(a, 0, 4);"), "compile-error", "Add #include <cstring>"),
        (cpp("solve();", "void solve();"), "compile-error", f"line {FIRST}: .* undefined ref"),
        (cpp("int b[n][n]; [&] { b[0][0] = 1; }();"), "compile-error", f"line {FIRST}: .* capture"),
        (C.encode("utf-16"), "compile-error", "Save it as UTF-8"),
    ],
    ids=["I64d", "header", "linker", "unimplemented", "UTF-16"],
)
def test_a_usual_mistake_is_named(text, fault, says, judge):
    cases, said = judge("solve.cpp" if "cstdio" in str(text) else "solve.c", text)
    assert cases[0]["fault"] == fault and re.search(says, said)


def test_unsynced_streams_fail_with_their_cause(judge):
    text = cpp("std::ios::sync_with_stdio(false);").replace("<vector>", "<iostream>")
    cases, said = judge(
        "solve.cpp", text.replace('printf("%d ", a[r][c])', 'std::cout << a[r][c] << " "')
    )
    assert not cases[1]["accepted"] and "puts or putchar on line 11" in said


def test_the_contests_files_are_found_out(judge, tmp_path):
    cases, said = judge("solve.c", C.replace("int n = 0;", f"{READS} {WRITES} int n = 0;"))
    assert faults(cases) == ACCEPTED and "uses the files magic.in and magic.out" in said
    assert [file.name for file in tmp_path.iterdir()] == ["solve.c"]


@pytest.mark.parametrize(
    ("opening", "fault", "says"),
    [
        ("sys.stdin, sys.stdout = open('magic.in'), open('magic.out', 'w')", None, "magic.out"),
        ("'open magic.in and magic.out'", None, "uses standard input"),
        ("sys.stdin = open('magic.in')", "format", "printed to the screen instead"),
        ("sys.stdout = open('magic.out', 'w')", "crash", "must both read magic.in"),
        ("sys.stdin, sys.stdout = open('magic.in'), open('Magic.out', 'w')", "format", "Magic.out"),
        ("sys.stdin = open('magic.in'); 1 / 0; open('magic.out', 'w')", "crash", "ZeroDivision"),
    ],
)
def test_files_are_used_as_the_contest_asked_or_not_at_all(opening, fault, says, judge):
    cases, said = judge("solve.py", f"import sys; {opening}\n{PYTHON}", largest=1)
    assert cases[0].get("fault") == fault and says in said


@pytest.mark.parametrize(
    ("first", "fault", "line", "says"),
    [
        ("import json; json.loads('[')", "crash", 2, "JSONDecodeError"),
        ("def f():\n  return [][n]\nf()", "crash", 3, "“return [][n]”"),
        ("eval('1 +')", "crash", 2, "SyntaxError"),
        ("print（n)", "compile-error", 2, "Type ( in its place"),
        ("if n:\nprint()", "compile-error", 3, "IndentationError"),
        ("held = []\nwhile True: held.append(b'x' * 2**20)", "memory-limit", None, "64 MB"),
        ("print('n is', n)", "format", None, "file=sys.stderr"),
    ],
)
def test_a_python_program_fails_at_its_line(first, fault, line, says, judge):
    cases, said = judge("solve.py", PYTHON.replace("# FIRST", first), "--memory", 64)
    assert faults(cases) == [(fault, line)] * 2 and says in said


def test_sizes_run_side_by_side_each_in_a_folder_of_its_own(judge, tmp_path):
    meets = f"""import os, time; os.mkdir('mine'); open({str(tmp_path)!r} + f'/{{n}}', 'w')
while not os.path.exists({str(tmp_path)!r} + f'/{{4 - n}}'): time.sleep(0.01)"""
    cases, _ = judge("solve.py", PYTHON.replace("# FIRST", meets), "--jobs", 2)
    assert faults(cases) == ACCEPTED


def test_ctrl_c_stops_every_size_at_once(tmp_path):
    (tmp_path / "solve.py").write_text("import os, time; os.kill(os.getppid(), 2); time.sleep(90)")
    with start("judge", "magic", "solve.py", "--timeout", 100, cwd=tmp_path) as process:
        assert process.wait(50) == 130 and process.stderr.read().strip() == "Error: interrupted"


def test_a_compiler_without_the_checks_still_judges_and_says_so(judge, tmp_path):
    plain = tmp_path / "plain cc"
    plain.write_text('#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac\nexec gcc "$@"\n')
    plain.chmod(0o755)
    cases, said = judge("solve.c", C, env={"CC": str(plain)})
    assert faults(cases) == ACCEPTED and "plain cc as C, without checks" in said


@pytest.mark.parametrize(
    ("env", "says"),
    [
        ({"PATH": "", "CXX": ""}, r"no compiler was found\. Install g\+\+"),
        ({"CXX": "g++-0"}, "CXX names g.*, which was not found"),
        ({"CXX": "false"}, "false cannot compile any program"),
    ],
)
def test_a_fault_of_the_compiler_is_no_verdict(env, says, judge):
    with pytest.raises(UsageError, match=says):
        judge("solve.cpp", CPP, env=env)


def test_a_python_without_tk_does_not_blame_the_program(judge, tmp_path):
    (tmp_path / "turtle.py").write_text("raise ModuleNotFoundError(\"No module named '_tkinter'\")")
    with pytest.raises(UsageError, match=r"could not judge solve\.py"):
        judge("solve.py", f"import turtle\n{PYTHON}")


@pytest.mark.parametrize(
    ("words", "says"), [(["a.py"], "cannot read a.py"), (["a.py", "b.py"], "takes one source")]
)
def test_a_wrong_call_is_refused(words, says, tmp_path):
    with pytest.raises(UsageError, match=says):
        run_judge("magic", *words, cwd=tmp_path)


@pytest.mark.parametrize("faulty", ["assert n < 3, '<b>'", "if n < 3 <b>"])
def test_the_report_marks_the_sources_line_and_shows_standard_error(faulty, judge, tmp_path):
    text = PYTHON.replace("# FIRST", f"import sys; print(6 * 7, file=sys.stderr)\n{faulty}")
    judge("solve.py", text, "--report", "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    marked = re.search('<li id="source-line">(.*)</li>', page)[1]
    assert "<" not in marked and html.unescape(marked) == faulty
    assert (">42\nTraceback" in page) == faulty.startswith("assert")
    assert str(tmp_path) not in page


def test_the_table_is_followed_by_how_the_program_ran_and_its_standard_error(tmp_path):
    (tmp_path / "solve.py").write_text("import sys; print('k =', input(), file=sys.stderr)")
    out = run_judge("magic", "solve.py", "--max-n", 1, "--timeout", 30, cwd=tmp_path).out
    assert out.startswith("format    1  N = 1\n\nThe program uses standard input")
    assert out.endswith("standard error:\n  k = 1\n")
