"""What a script may hand to the public functions, and what it may do with their results."""

import itertools
import json
import pickle

import pytest

import sitegen
from support.cases import CASES
from support.programs import capped, linux, run
from support.rules import text_of


@pytest.mark.parametrize(
    ("function", "good", "names"),
    [
        (sitegen.solve, {}, "puzzle n method rules"),
        (sitegen.check, {"answer": "1"}, "puzzle n rules lang"),
        (sitegen.draw, {}, "puzzle n method rules step format lang"),
        (sitegen.draw, {"answer": "1"}, "puzzle n method rules step format lang"),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_usage_error(function, good, names):
    for name, wrong in itertools.product(names.split(), [2.0, ["en"], {"en": 1}, b"en", True]):
        with pytest.raises(sitegen.UsageError):
            function(**{"puzzle": "magic", "n": 1, **good, name: wrong})


@pytest.mark.parametrize(
    "wrong",
    [
        {"jobs": None},
        {"jobs": "2"},
        {"output": 5},
        {"output": b"a"},
        {"config": ["a"]},
        {"config": [1]},
        {"max_n": "5"},
    ],
)
def test_build_refuses_an_argument_of_the_wrong_type(wrong, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(sitegen.UsageError, match=r"jobs|output|settings|max.n"):
        sitegen.build(**wrong)
    assert not list(tmp_path.iterdir())


def test_lines_that_never_end_are_refused():
    with pytest.raises(sitegen.UsageError, match="16 MB"):
        sitegen.check("magic", 3, itertools.repeat("1 " * 1000))


def test_a_verdict_can_cross_to_another_process():
    for case in CASES:
        verdict = sitegen.check(case.puzzle, case.n, case.answer, rules=case.rules)
        copy = pickle.loads(pickle.dumps(verdict))
        assert copy == verdict and copy.as_dict() == verdict.as_dict()


@linux
def test_a_walk_too_long_to_hold_is_left_out_of_the_json():
    plan = [[999_998 - 2 * turn, 2 + 2 * turn] for turn in range(50)] + [[200, 1]]
    done = run(
        *("check", "copperfield", 101, "--json"),
        given=text_of(plan).encode(),
        **capped("AS", 250 * 2**20),
    )
    verdict = json.loads(done.out)
    assert (done.returncode, verdict["fault"], verdict["turn"]) == (1, "finger-removed", 51)
    assert "walk" not in verdict and "3000000" in verdict["walk_omitted"]
    assert sitegen.check("copperfield", 101, plan).walk is None


def test_a_plan_past_the_limit_on_turns_is_refused():
    plan = [[1000 + turn, 1 + turn] for turn in range(100_001)]
    with pytest.raises(sitegen.UsageError, match="100,000 turns"):
        sitegen.check("copperfield", 400, plan)


def test_an_integer_too_long_to_write_is_a_usage_error(tmp_path):
    long = 10**5000
    (tmp_path / "long.toml").write_text(f"title = {long:#x}")
    for call in (
        lambda: sitegen.solve("magic", long),
        lambda: sitegen.check("magic", 1, [[long]]),
        lambda: sitegen.draw("magic", 3, step=long),
        lambda: sitegen.build(tmp_path, max_n=long),
        lambda: sitegen.build(tmp_path, config=tmp_path / "long.toml"),
    ):
        with pytest.raises(sitegen.UsageError, match="digits"):
            call()


def test_the_public_api(project):
    names = ["SitegenError", "UsageError", "Verdict", "build", "check", "draw", "solve"]
    assert sitegen.__all__ == names and all(getattr(sitegen, name) for name in names)
    output = sitegen.build(config=project.folder / "sitegen.toml", max_n=2)
    assert (output / "copperfield/2/answer.txt").read_text() == "3 4\n5 2 3\n"
    assert not (output / "copperfield/3").exists()
    lines = ["3 1 3 7 9\n", "15 2 4 6 8\n"]
    assert sitegen.check("copperfield", 3, lines).accepted
    for answer in None, [1, 2], [line.encode() for line in lines]:
        with pytest.raises(sitegen.UsageError):
            sitegen.check("copperfield", 3, answer)
    with pytest.raises(sitegen.UsageError, match="empty"):
        sitegen.build("")
    for n in 4, 3.0, True, "3":
        with pytest.raises(sitegen.UsageError):
            sitegen.solve("magic", n)
