"""The command line: what it prints, and how it refuses."""

import json
import os
import subprocess

import pytest

from support.programs import COMMAND, capped, linux, posix, run, start


def test_solve_prints_the_judges_format_or_json():
    assert run("solve", "magic", 3).out.splitlines() == ["8 1 6", "3 5 7", "4 9 2"]
    assert json.loads(run("solve", "magic", 1, "--json").out)["square"] == [[1]]
    assert json.loads(run("solve", "copperfield", 2, "--method", "rings", "--json").out) == {
        "puzzle": "copperfield",
        "n": 2,
        "method": "rings",
        "turns": [{"moves": 3, "removed": [4]}, {"moves": 5, "removed": [2, 3]}],
    }
    assert run("solve", "copperfield", 2, "--rules", "neerc").out == "5 4\n7 2 3\n"


def test_a_square_of_even_size_is_checked_though_none_is_solved(tmp_path):
    durer = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n"
    (tmp_path / "right").write_text(durer)
    (tmp_path / "wrong").write_text(durer.replace("3 2", "2 3"))
    right, wrong = (run("check", "magic", 4, name, cwd=tmp_path) for name in ("right", "wrong"))
    assert right.returncode == 0 and "adds up to 34" in right.out
    assert wrong.returncode == 1 and "olumn 2" in wrong.out


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("solve magic 4", "odd number from 1 to 999"),
        ("solve magic -3", "odd number from 1 to 999, not -3"),
        ("solve magic five", "not a valid integer"),
        ("solve copperfield 1001", "limit for text is 1000"),
        ("solve magik 3", "Did you mean 'magic'"),
        ("solve copperfield 4 --method ring", "Did you mean 'rings'"),
        ("solve copperfield 4 --method mirrored", "diagonal, rings, shortest, plain-rings"),
        ("figure copperfield 251", "limit for pictures is 250"),
        ("figure magic 5 --step 26", "steps 1 to 25"),
        ("figure magic 5 --step -1", "steps 1 to 25"),
        ("figure magic 4", "odd number"),
        ("figure magic 0 --answer -", "whole number from 1 to 250"),
        ("figure magic 3 --answer missing.txt", "cannot read missing.txt"),
        ("figure magic 3 --answer - --method siamese", "not of both"),
        ("figure magic 5 -o a.jpg", ".png"),
        ("figure magic 5 --format pdf", "svg, png, gif"),
        ("figure magic 5 --lang fr", "en, zh"),
        ("figure magic 5 -o no/such/a.svg", "cannot write no/such/a.svg"),
        ("check magic 3 missing.txt", "cannot read missing.txt"),
        ("check magic 3 .", "cannot read ."),
        ("check magic 3 --report answer.txt", ".html"),
        ("judge magic --timeout 0 -- x", "more than 0"),
        ("judge magic --max-n 251 -- x", "1 to 250"),
        ("build --max-n 251", "2 to 250"),
        ("build --max-n 1", "2 to 250"),
        ("build --base-url example.org", "https://example.org/puzzles/"),
        ("build --config missing.toml", "cannot read missing.toml"),
        ("serve --max-n 0", "2 to 250"),
    ],
)
def test_a_wrong_call_gets_one_line_and_writes_nothing(call, says, tmp_path):
    done = run(*call.split(), cwd=tmp_path)
    assert (done.returncode, done.out, done.err.count("\n")) == (2, "", 1)
    assert says in done.err and not list(tmp_path.iterdir())


def test_check_reads_a_file_or_standard_input(tmp_path):
    answer = "8 1 6\r\n3 5 7\r\n4 9 2".encode("utf-16")
    (tmp_path / "a.txt").write_bytes(answer)
    for file in [], ["-"], [tmp_path / "a.txt"]:
        done = run("check", "magic", 3, *file, given=answer)
        assert done.returncode == 0 and done.out.startswith("Accepted")


def test_check_tells_the_walk_briefly_and_gives_it_whole_in_json():
    done = run("check", "copperfield", 2, given=b"\n3 2")
    assert done.returncode == 1 and "Line 2, turn 1" in done.out and "1 → 2" in done.out
    verdict = json.loads(run("check", "copperfield", 2, "--json", given=b"\n3 2").out)
    assert verdict.pop("message")
    assert verdict == {
        "accepted": False,
        "fault": "finger-removed",
        "line": 2,
        "turn": 1,
        "picture": 2,
        "walk": [[1, 2, 1, 2]],
    }


def test_figure_takes_its_format_from_the_suffix(tmp_path):
    starts = {"a.svg": b"<svg", "a.PNG": b"\x89PNG", "a.gif": b"GIF8", "a.md": b"|", "a.tex": b"%"}
    for name, beginning in starts.items():
        assert run("figure", "magic", 3, "-o", tmp_path / name).out == ""
        assert (tmp_path / name).read_bytes().startswith(beginning)
    assert run("figure", "magic", 3).out.startswith("<svg")


def test_init_starts_a_project_that_builds_and_overwrites_nothing(project):
    settings = (project.folder / "sitegen.toml").read_bytes()
    assert "kept  sitegen.toml" in run("init", cwd=project.folder).out
    assert (project.folder / "sitegen.toml").read_bytes() == settings
    project.build()
    assert not list(project.output.rglob("first-tutorial"))
    for draft in project.folder.glob("content/*/tutorials/first-tutorial.md"):
        draft.write_text(draft.read_text("utf-8").replace("draft: true\n", ""), "utf-8")
    assert project.build().err == ""
    assert "<math" in (project.output / "zh/tutorials/first-tutorial/index.html").read_text("utf-8")
    run("init", project.folder / "new/place")
    assert "# base_url" in (project.folder / "new/place/sitegen.toml").read_text()


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_console_without_chinese_still_gets_the_verdict(encoding):
    done = run("check", "magic", 1, "--lang", "zh", given=b"2", env={"PYTHONIOENCODING": encoding})
    assert done.returncode == 1 and "wrong-numbers" in done.out


@posix
def test_a_closed_pipe_ends_quietly():
    with start("solve", "magic", 301) as process:
        process.stdout.close()
        assert process.stderr.read() == ""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_behind_standard_output_is_one_line():
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*COMMAND, "solve", "magic", "3"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (1, b"Error: No space left on device\n")


@linux
@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("check magic 3 /dev/zero", "16 MB"),
        ("solve copperfield 1000000000", "1000"),
        ("figure magic 99999 --format png", "250"),
        ("build --max-n 99999999", "250"),
        ("build --jobs 1", "huge.md is over the limit of 16 MB"),
    ],
)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory(call, says, project):
    os.truncate(project.write("content/en/tutorials/huge.md", ""), 2**31)
    done = run(*call.split(), cwd=project.folder, **capped("AS", 250 * 2**20))
    assert done.returncode and says in done.err and done.err.count("\n") == 1


@posix
def test_the_progress_bar_is_only_for_a_terminal(project):
    import pty

    ours, theirs = pty.openpty()
    subprocess.run([*COMMAND, "build"], cwd=project.folder, stderr=theirs, check=True)
    assert b"100%" in os.read(ours, 10_000)
    done = project.build()
    assert done.err == "" and done.out.startswith("Built 12 ") and done.out.count("\n") == 1
    assert project.build("--quiet").out == ""


@posix
def test_a_large_board_shows_a_sign_of_life_only_on_a_terminal():
    import pty

    ours, theirs = pty.openpty()
    command = [*COMMAND, "check", "copperfield", "300"]
    subprocess.run(command, input=b"300 2", stdout=subprocess.DEVNULL, stderr=theirs)
    assert b"Checking 90,000 cells" in os.read(ours, 1000)
    assert run("check", "copperfield", 300, given=b"300 2").err == ""
