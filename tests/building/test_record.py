"""The record by which a build knows its own files, whatever has become of it."""

import json

import pytest

from sitegen._build.record import CHUNK, fingerprint, fingerprints_of
from support.programs import posix
from support.projects import RECORD, contents_of


def test_a_format_1_record_is_honoured(project):
    """As released. Every later version must open it."""
    project.write("site/old/page.html", "old")
    project.write(f"site/{RECORD}", '{"format": 1, "files": {"old/page.html": ["3-3f5dd4e5"]}}')
    assert project.build().err == "" and not (project.output / "old").exists()


def test_a_newer_record_is_refused(project):
    project.write(f"site/{RECORD}", '{"format": 99, "files": {}}')
    assert "newer sitegen" in project.build(status=1).err
    assert list(contents_of(project.output)) == [RECORD]


@pytest.mark.parametrize(
    "damage", ["", "[]", '{"format": "1"}', '{"format": 1, "files": {"a": 5}}', "[" * 9999]
)
def test_a_damaged_record_is_replaced(project, damage):
    project.write(f"site/{RECORD}", damage)
    assert "damaged" in project.build().err
    assert json.loads((project.output / RECORD).read_text())["format"] == 1


def test_an_edited_record_reaches_nothing_outside(project):
    victim = project.write("outside/victim.txt", "precious")
    project.write("site/.git/HEAD", "precious")
    (project.folder / "outside/empty").mkdir()
    (project.output / "link").symlink_to(victim.parent)
    paths = ["../outside/victim.txt", str(victim), "link/victim.txt", "link/empty/x", ".git/HEAD"]
    paths += ["a/../../outside/victim.txt", "", "x\0", "x" * 5000]
    files = {path: [fingerprint([b"precious"])] for path in paths}
    project.write(f"site/{RECORD}", json.dumps({"format": 1, "files": files}))
    project.build()
    assert contents_of(victim.parent) == {"victim.txt": b"precious", "empty": None}
    assert (project.output / ".git/HEAD").exists()


def test_a_site_checked_out_with_crlf_is_still_ours(project):
    project.build("--max-n", 5)
    for file in project.output.rglob("*.*"):
        if file.is_file() and file.suffix != ".png":
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    project.configure('title = "Changed"')
    assert project.build().err == ""
    assert contents_of(project.output) == project.fresh()


def test_a_line_ending_may_straddle_two_chunks(project):
    written = b"x" * (CHUNK - 1) + b"\nend\r"
    checked_out = project.write("page.html", written.replace(b"\n", b"\r\n"))
    assert fingerprint([written]) in fingerprints_of(checked_out)


@posix
def test_a_file_with_a_colon_in_its_name_stays_ours(project):
    for text in "first", "second":
        project.write("content/a:b.txt", text)
        assert project.build().err == ""
    assert (project.output / "a:b.txt").read_text() == "second"


def test_a_very_deep_path_in_the_record_is_left_alone(project):
    record = {"format": 1, "files": {"a/" * 1500 + "x": ["1-00000000"]}}
    project.write(f"site/{RECORD}", json.dumps(record))
    assert "left alone" in project.build().err


def test_an_output_folder_of_format_1_is_taken_over_whole(project, clean_build):
    project.restore("1.0/built")
    assert (project.output / "static/not-found.js").exists()
    assert project.build().err == ""
    assert contents_of(project.output) == clean_build
