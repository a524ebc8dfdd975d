"""A right and a wrong program, in each language and for each puzzle, in Firefox and WebKit."""

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browser.editor.programs import RIGHT_AND_WRONG
from browser.editor.using import PASTE_OVER, PATIENCE_MS, SAVE_DATA, TILES, by_size
from browser.test_engines import Reader, firefox, webkit
from support.judging import judged

# Each page loads one runtime, since that is nearly all of the cost.
PROGRAMS = "square-cpp", "overrun-cpp", "plan-py", "even-k-py"
TRIED = 5  # of Copperfield's sizes, all of which run in Chromium
BOX = "#program [role=textbox]"
PASTE = f"({PASTE_OVER})(document.querySelector('{BOX}'), arguments[0])"
# In one script, so that the wait cannot begin before the press has arrived.
PRESS_AND_WAIT = """const [button, done] = arguments, stop = document.querySelector("#stop");
  document.querySelector(button).click();
  const timer = setInterval(() => stop.hidden && done(clearInterval(timer)), 100);"""


@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
# WebKitGTK 2.50's own process dies in about one run of Clang in twenty.
@pytest.mark.parametrize(
    "engine", [firefox, pytest.param(webkit, marks=pytest.mark.flaky(reruns=2))]
)
def test_verdicts_equal_the_judges(engine, host, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("JSC_useOMGJIT", "false")  # WebKit would spend a minute optimising Clang
    with engine() as driver:
        driver.set_script_timeout(PATIENCE_MS / 1000)
        reader = Reader(driver, host.root)
        for name in PROGRAMS:
            program, is_right = RIGHT_AND_WRONG[name]
            verdicts, judges = run(reader, program), judged(program)
            shown = f"{name}: {reader.find('#results').get_property('textContent')}"
            assert verdicts and verdicts == {n: judges[n] for n in verdicts}, shown
            assert (set(verdicts.values()) == {"accepted"}) == is_right, shown
            if "HERE" in program.text:
                reader.sees(".at-line code", "HERE")
            if not is_right:
                reader.press("Show me where")
                line = "HERE" if "HERE" in program.text else "print(k,"
                reader.sees("#stepping .at-fault [aria-current=step]", line)

        driver.execute_script(SAVE_DATA)  # so that typing loads no compiler
        Select(reader.find("#language")).select_by_value("cpp")
        driver.execute_script(PASTE, "void f() {")
        reader.find(BOX).send_keys(Keys.END, Keys.ENTER, "n++;", Keys.ENTER, "}")
        reader.sees(BOX, "void f() {    n++;}")


def run(reader, program):
    if program.puzzle not in reader.driver.current_url:
        reader.open(f"{program.puzzle}/write/")
        reader.ask("document.querySelector('#more').open = true")
    Select(reader.find("#language")).select_by_value(program.language)
    Select(reader.find("#one-size")).select_by_visible_text(str(TRIED))
    reader.driver.execute_script(PASTE, program.text)
    button = "#run" if program.puzzle == "magic" else "#run-one"
    reader.driver.execute_async_script(PRESS_AND_WAIT, button)
    return by_size(reader.ask(TILES))
