"""A right and a wrong program of each puzzle and language, in Firefox and WebKit."""

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browser.editor.programs import FOR_EVERY_ENGINE
from browser.editor.using import PATIENCE_MS, TILES, by_size
from browser.test_engines import Reader, firefox, webkit
from support.judging import judged

COMPARED = 7
PASTE = """const box = document.querySelector("#program");
  box.value = arguments[0];
  box.dispatchEvent(new Event("input"));"""
FINISHED = 'setInterval(() => document.querySelector("#stop").hidden && arguments[0](), 100)'


@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_verdicts_equal_the_judges(engine, host, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    with engine() as driver:
        driver.set_script_timeout(PATIENCE_MS / 1000)
        reader = Reader(driver, host.root)
        for name, (program, is_right) in FOR_EVERY_ENGINE.items():
            if program.puzzle not in driver.current_url:
                reader.open(f"{program.puzzle}/write/")
            Select(reader.find("#language")).select_by_value(program.language)
            driver.execute_script(PASTE, program.text)
            reader.press("Run")
            driver.execute_async_script(FINISHED)
            verdicts, judges = by_size(reader.ask(TILES)), judged(program, tmp_path, COMPARED)
            assert {n: verdicts.get(n) for n in judges} == judges, reader.find("#results").text
            assert (set(verdicts.values()) == {"accepted"}) == is_right, name
            if "HERE" in program.text:
                reader.sees(".at-line code", "HERE")

        reader.find("#program").clear()
        reader.find("#program").send_keys("for (;;) {", Keys.ENTER, "n++;", Keys.ENTER, "}")
        assert reader.find("#program").get_property("value") == "for (;;) {\n    n++;\n}"
