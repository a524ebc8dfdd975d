"""The command, run in the tests' own process, which spares it Python's start and its imports."""

import signal
from contextlib import chdir
from functools import cache, wraps
from types import SimpleNamespace
from unittest.mock import patch

from click.testing import CliRunner
from jinja2 import Environment

from sitegen._cli import main
from sitegen._pages import listings


def run_here(*arguments, given=b"", cwd="."):
    """As `programs.run`, for a test that needs no process of its own and no workers."""
    with (
        chdir(cwd),
        patch.object(signal, "signal"),
        patch("sitegen._build.workers.cores", lambda: 1),
    ):
        done = CliRunner().invoke(
            main, list(map(str, arguments)), given, catch_exceptions=False, prog_name="sitegen"
        )
    return SimpleNamespace(
        returncode=done.exit_code, stdout=done.stdout_bytes, out=done.stdout, err=done.stderr
    )


def do_costly_work_once():
    """Tests make hundreds of sites, each from the same templates and the same listings."""
    listings.highlighted_lines = cache(listings.highlighted_lines)
    compiled, compile_anew = {}, Environment.compile

    @wraps(compile_anew)
    def compile_once(environment, source, name=None, filename=None, **options):
        if options or not str(filename).startswith("templates/"):
            return compile_anew(environment, source, name, filename, **options)
        key = source, name, filename
        if key not in compiled:
            compiled[key] = compile_anew(environment, *key)
        return compiled[key]

    Environment.compile = compile_once
