"""The page's judge, held to real g++, gcc and CPython."""

import pytest

from browser.editor.programs import RIGHT_AND_WRONG
from browser.judge import in_c, in_cpp, in_python
from browser.judge.in_cpp import BY_THE_RULES, FILES, rules
from browser.judge.in_python import PRINT, READ, WITH_LISTS, lists
from browser.judge.real import RealJudge

SIZES = [1, 3, 39]
LANGUAGES = in_python, in_c, in_cpp


def cases(table):
    return pytest.mark.parametrize(("program", "words"), table.values(), ids=table)


def in_all_languages(table):
    return {
        f"{language.__name__.rpartition('_')[2]}-{name}": entry
        for language in LANGUAGES
        for name, entry in getattr(language, table).items()
    }


RIGHT, WRONG, BEYOND_US = map(in_all_languages, ("RIGHT", "WRONG", "BEYOND_US"))


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    return RealJudge(tmp_path_factory.mktemp("real"))


def assert_explained(report, program, words):
    """The words are said; and at the line marked HERE, if there is one."""
    told = [each for each in (report["failure"], *report["warnings"]) if each]
    if "HERE" in program.text:
        line = program.text[: program.text.index("HERE")].count("\n") + 1
        sentences = [each["sentence"] for each in told if each.get("line") == line]
    else:
        sentences = [each["sentence"] for each in told] + report["hints"]
    if words:
        said = sentences or [report["checkerSays"]]
        assert any(words in sentence for sentence in said), report
    else:
        assert sentences == []


@pytest.mark.parametrize("program", RIGHT.values(), ids=RIGHT)
def test_a_right_program_is_accepted_by_both(judge, real, program):
    report = judge.judged(program, SIZES)
    assert report["verdicts"] == real.verdicts(program, SIZES) == ["accepted"] * len(SIZES), report
    assert report["warnings"] == []


@cases(WRONG)
def test_a_wrong_program_fails_alike_and_is_told_why(judge, real, program, words):
    report = judge.judged(program, SIZES)
    assert report["verdicts"] == real.verdicts(program, SIZES) != ["accepted"] * len(SIZES), report
    assert_explained(report, program, words)


@pytest.mark.parametrize("name", ["plan-py", "even-k-py", "plan-cpp", "even-k-cpp"])
def test_a_plan_is_judged_alike(judge, real, name):
    (program, is_right), sizes = RIGHT_AND_WRONG[name], [2, 4, 5]
    verdicts = judge.judged(program, sizes)["verdicts"]
    assert verdicts == real.verdicts(program, sizes)
    assert (set(verdicts) == {"accepted"}) == is_right


@cases(BEYOND_US)
def test_the_pages_own_limit_is_not_blamed_on_the_program(judge, program, words):
    report = judge.judged(program, [3])
    assert report["verdicts"] == ["unsupported"], report
    assert_explained(report, program, words)


def test_a_coach_can_require_the_contests_files(judge):
    assert judge.judged(BY_THE_RULES, [3], needsFiles=True)["verdicts"] == ["no-files"]
    early = lists({READ: "import numpy\nopen('magic.out', 'w')"})
    assert judge.judged(early, [3], needsFiles=True)["verdicts"] == ["unsupported"]
    # NOIP did not define ONLINE_JUDGE.
    guarded = rules({"int n;": f"#ifndef ONLINE_JUDGE\n{FILES}\n#endif\nint n;"})
    report = judge.judged(guarded, [3], needsFiles=True)
    assert (report["verdicts"], report["fileName"]) == (["accepted"], "magic")


RUNAWAYS = {
    "output-py": (lists({PRINT: "while True: print('8 1 6' * 999)"}), "output-limit"),
    "files-py": (
        lists({PRINT: "for k in range(999): open(f'{k}', 'w').write('8' * 10**6)"}),
        "output-limit",
    ),
    "memory-py": (lists({PRINT: "a += [0] * 10**8"}), "memory-limit"),
    # In the place of a huge global array, which takes Clang many seconds.
    "filled-cpp": (
        rules(
            {
                "<cstdio>": "<bits/stdc++.h>",
                "int x": "memset(sbrk(300 << 20), 0, 300 << 20);\nint x",
            }
        ),
        "memory-limit",
    ),
    "output-cpp": (rules({"return 0": 'for (;;) printf("%9999d", n)'}), "output-limit"),
    "memory-cpp": (
        rules({"return 0": "for (;;) { int *volatile b = new int[9999999]; }"}),
        "memory-limit",
    ),
}


@cases(RUNAWAYS)
def test_a_runaway_ends_after_three_sizes(judge, program, words):
    assert judge.judged(program)["verdicts"] == [words] * 3 + ["not-run"] * 17


ENDLESS = {
    "python": (lists({READ: f"{READ}\nwhile n == 3: pass  # HERE"}), WITH_LISTS),
    "cpp": (rules({"int x": "while (n == 3) {} // HERE\nint x"}), BY_THE_RULES),
}


@pytest.mark.parametrize(("endless", "right"), ENDLESS.values(), ids=ENDLESS)
def test_an_endless_loop_costs_only_its_own_size(judge, endless, right):
    report = judge.judged(endless, SIZES)
    assert report["verdicts"] == ["accepted", "timeout", "accepted"]
    assert_explained(report, endless, "endless loop")
    assert set(judge.judged(right)["verdicts"]) == {"accepted"}


@pytest.mark.parametrize("stage", ["compiling", "running"])
def test_a_stopped_program_leaves_nothing_of_itself_to_the_next(judge, stage):
    assert judge.judged(ENDLESS["cpp"][0], [3], stopsAt=stage) == "stopped"
    assert judge.judged(BY_THE_RULES, [3])["verdicts"] == ["accepted"]


def test_no_program_sees_anothers_files_or_state(judge):
    places = "x", "/tmp/x", "/home/x"
    leaves = f"import math\nmath.x = [open(path, 'w') for path in {places}]"
    looks = (
        f"import math, os\nassert not (hasattr(math, 'x') or any(map(os.path.exists, {places})))"
    )
    for opening in leaves, looks:
        assert judge.judged(lists({READ: f"{opening}\n{READ}"}), [3])["verdicts"] == ["accepted"]
    both = rules({"return 0": 'return fopen("x", "r") || !fopen("x", "w")'})
    assert judge.judged(both, [3, 5])["verdicts"] == ["accepted"] * 2


def test_a_program_has_no_network(judge, host):
    address = f"{host.root}asked-by-a-program"
    for opening in (
        f"import urllib.request\nurllib.request.urlopen({address!r})",
        f"import js\njs.fetch({address!r})",
    ):
        report = judge.judged(lists({READ: opening}), [1])
        assert_explained(report, WITH_LISTS, "cannot use the network")
    assert not any("asked-by-a-program" in path for path in host.asked)
