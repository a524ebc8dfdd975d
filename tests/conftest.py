import gc
import os
import shutil
import signal
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from support.in_process import do_costly_work_once
from support.programs import run
from support.projects import BASE_URL, Project, contents_of

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
do_costly_work_once()

# Tests start sitegen hundreds of times, and each start would compile it anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell's background job ignores Ctrl-C, and so would the commands that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Spare the garbage collector its many walks over thousands of tests and modules."""
    gc.freeze()
    gc.set_threshold(20_000)


def built_once(tmp_path_factory, name, *flags, is_small=False):
    """One build for all of pytest's workers."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / name
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "site/index.html").exists():
            if is_small:
                Project(folder).with_short_lessons()
            done = run("build", *flags, cwd=folder)
            assert (done.returncode, done.err) == (0, "")
    return folder / "site"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The default site, at full size. SITEGEN_TEST_SITE names one that is already built."""
    if built := os.environ.get("SITEGEN_TEST_SITE"):
        return Path(built).resolve()
    return built_once(tmp_path_factory, "default")


@pytest.fixture(scope="session")
def hosted_site(tmp_path_factory):
    return built_once(tmp_path_factory, "hosted", "--max-n", "5", "--base-url", BASE_URL)


@pytest.fixture(scope="session")
def small_site(tmp_path_factory):
    return built_once(tmp_path_factory, "small", is_small=True)


@pytest.fixture(scope="session")
def clean_build(small_site):
    """What an untouched `project` gives in an empty folder."""
    return contents_of(small_site)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project").with_short_lessons()


@pytest.fixture
def built_project(project, small_site):
    """A `project` as its first build leaves it."""
    shutil.copytree(small_site, project.output)
    return project
