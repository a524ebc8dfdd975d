"""Running sitegen and outside programs for real."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "sitegen"]
# The headless shell opens a page in half the time that the whole browser takes.
CHROMIUMS = "chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable"
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def capped(name, limit):
    """Options for `run` that limit a resource: AS is memory, and FSIZE the size of a file."""
    import resource  # which Windows lacks

    kind = getattr(resource, f"RLIMIT_{name}")
    return {
        "preexec_fn": lambda: resource.setrlimit(kind, (limit, limit)),
        "env": {"PYTHONDONTWRITEBYTECODE": "1"},  # bytecode cut short would break later imports
    }


def run(*arguments, given=b"", env=None, **options):
    """Run the command. Whatever else happens, it must not show a traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=given,
        capture_output=True,
        env={**os.environ, **(env or {})},
        timeout=180,
        **options,
    )
    done.out, done.err = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
    assert "Traceback" not in done.err, done.err
    return done


def call(*command, cwd=None):
    """What an outside program prints. It must succeed."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def start(*arguments, **options):
    """The running command. It is killed at the end, so that a failing test cannot hang on it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes, **options) as process:
        try:
            yield process
            process.wait(timeout=60)
        finally:
            process.kill()


@contextmanager
def serving(folder, *flags, port=0):
    with start("serve", "--port", port, *flags, cwd=folder) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)
            errors = server.communicate(timeout=20)[1]
        assert server.returncode == 0 and "Traceback" not in errors, errors


def eventually(condition, seconds=30):
    """A limit on patience, not a measure of speed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def needed(found, what):
    """Skip for want of an outside program; but in CI, nothing is skipped."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} was not found")
    return found


def program(name):
    return needed(shutil.which(name, path=ROOT / ".tools/bin") or shutil.which(name), name)


def node_package(path):
    file = ROOT / "node_modules" / path
    return needed(file if file.exists() else None, f"{path} (run npm ci)")


def find_chromium(playwright):
    names = [
        os.environ.get("CHROMIUM"),
        *CHROMIUMS.split(),
        MAC_CHROME,
        playwright.chromium.executable_path,
    ]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


if __name__ == "__main__":  # for `make test`: fetch a Chromium only if there is none
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        found = find_chromium(playwright)
    if not found and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        print("No Chromium could be found or fetched, so the browser tests will be skipped.")
