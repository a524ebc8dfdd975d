import pytest

from browser.editor.conftest import editor_site, host  # noqa: F401
from browser.judge.using import PagesJudge


@pytest.fixture(scope="package")
def judge(browser, host, tmp_path_factory):  # noqa: F811
    """It keeps its runtimes from program to program, as when a class is marked."""
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", errors.append)
        page.goto(f"{host.root}magic/write/")
        yield PagesJudge(page, tmp_path_factory.mktemp("judge"))
    assert errors == []
