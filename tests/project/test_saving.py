"""A file that the user names: written whole or not at all, whatever kind of file it is."""

import os
import subprocess

import pytest

from sitegen._project.saving import save
from support.programs import capped, posix, run

pytestmark = posix


@pytest.mark.parametrize("name", ["old.svg", "link.svg", "new.svg"])
def test_a_full_disk_leaves_the_old_file_and_nothing_else(name, tmp_path):
    (tmp_path / "old.svg").write_text("old")
    (tmp_path / "link.svg").symlink_to("old.svg")
    done = run("figure", "magic", 3, "-o", name, cwd=tmp_path, **capped("FSIZE", 100))
    assert (done.returncode, done.err) == (2, f"Error: cannot write {name}: File too large\n")
    assert sorted(os.listdir(tmp_path)) == ["link.svg", "old.svg"]
    assert (tmp_path / "old.svg").read_text() == "old"


def test_a_link_and_permissions_stay(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    link.symlink_to(file)
    save(link, b"first")
    file.chmod(0o640)
    save(link, b"second")
    assert link.is_symlink() and file.read_bytes() == b"second"
    assert file.stat().st_mode & 0o777 == 0o640


def test_a_pipe_is_written_into(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with subprocess.Popen(["cat", tmp_path / "pipe"], stdout=subprocess.PIPE) as reader:
        save(tmp_path / "pipe", b"through")
        assert reader.stdout.read() == b"through"


def test_standard_output_is_written_into_even_if_it_is_a_file(capfd):
    save("/dev/stdout", b"through")
    assert capfd.readouterr().out == "through"
