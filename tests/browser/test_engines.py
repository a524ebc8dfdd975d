"""A short pass through Firefox and WebKit, since learners use iPhones and WeChat."""

import glob
import os
import shutil
import subprocess
from contextlib import contextmanager
from io import BytesIO

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from support.programs import eventually, needed, program
from support.rules import closed_form

# Selenium must fetch nothing and report to nobody.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed(
        shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox"
    )
    options.add_argument("-headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)  # Clang is large
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", os.environ["XDG_DOWNLOAD_DIR"])
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    found = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
    options.binary_location = needed(max(found, default=None), "WebKitGTK's MiniBrowser")
    options.add_argument("--automation")
    command, driver_path = [program("Xvfb"), "-displayfd", "1"], program("WebKitWebDriver")
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as x:
        try:
            env = {**os.environ, "DISPLAY": f":{x.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(options, WebKitService(driver_path, env=env)) as driver:
                yield driver
        finally:
            x.terminate()


class Reader:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def open(self, path):
        self.driver.get(self.root + path)
        # The page's own script got to its end.
        eventually(lambda: self.ask("document.documentElement.classList.contains('ready')"))

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def find(self, selector):
        return eventually(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def press(self, label):
        path = f"//*[self::button or self::summary][.='{label}' or @aria-label='{label}']"
        element = self.driver.find_element(By.XPATH, path)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def sees(self, selector, text):
        eventually(lambda: text in self.find(selector).get_property("textContent"))

    def numbers(self, within):
        texts = f"document.querySelectorAll('{within} .board .numbers text')"
        return self.ask(f"[...{texts}].map((text) => Number(text.textContent))")


# Selenium's WebKitGTK driver makes a call that Selenium itself has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_each_kind_of_page_works(engine, on_loopback, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    with engine() as driver:
        driver.set_window_size(1000, 800)
        reader = Reader(driver, on_loopback)
        for use in lesson, large_solution, player, exercise, checking, sharing:
            use(reader)


def lesson(reader):
    reader.open("zh/magic/lesson/")
    parts = "[...document.querySelector('.prose msup').children]"
    base, power = reader.ask(f"{parts}.map((part) => part.getBoundingClientRect().bottom)")
    assert power < base
    # These engines draw a box themselves, so ours would be a second one.
    box = "<math><menclose notation=box><mi>x</mi></menclose></math>"
    reader.ask(f"document.querySelector('.prose').insertAdjacentHTML('beforeend', '{box}')")
    assert (
        reader.ask("getComputedStyle(document.querySelector('menclose')).borderTopStyle") == "none"
    )


def large_solution(reader):
    reader.open("copperfield/100/")
    reader.ask("document.querySelector('.every-number').scrollIntoView()")
    reader.sees(".every-number", "10000")

    def has_ink():
        picture = Image.open(BytesIO(reader.find(".every-number").screenshot_as_png)).convert("L")
        return sum(picture.histogram()[:90]) > picture.width * picture.height / 100

    eventually(has_ink)


def player(reader):
    reader.open("magic/5/steps/#step-7")
    assert sorted(reader.numbers("#player")) == [1, 2, 3, 4, 5, 6, 7]
    reader.find(".controls summary").click()
    reader.press("Last step")
    assert reader.numbers("#player") == [number for row in closed_form(5) for number in row]
    assert reader.ask("location.hash") == "#step-25"
    reader.ask("location.hash = '#step-3'")
    reader.sees(".counter", "Step 3 of")
    reader.driver.back()
    reader.sees(".counter", "Step 25 of")
    style = "getComputedStyle(document.querySelector('.board'))"
    assert reader.ask(f"{style}.webkitUserSelect") == "none"


def exercise(reader):
    reader.open("magic/3/steps/#try")
    reader.press("Show me")
    reader.find("#try .board").send_keys(Keys.UP, Keys.RIGHT, Keys.ENTER)
    eventually(lambda: reader.numbers("#try") == [1, 2])


def checking(reader):
    reader.open("copperfield/check/#n=3")
    reader.find("#answer").send_keys("3 1 3 7 9", Keys.ENTER, "5 2 5")
    reader.press("Check")
    for _ in "checked", "reloaded":
        reader.sees("#verdict", "finger-removed")
        assert reader.ask("location.hash") == "#n=3&answer=3.1.3.7.9_5.2.5"
        reader.driver.refresh()
    assert "✗" in reader.ask(
        "getComputedStyle(document.querySelector('.verdict h2'), '::before').content"
    )


def sharing(reader):
    reader.open("copperfield/4/steps/#step-2")
    reader.press("Share or embed this step")
    link = f"{reader.root}copperfield/4/steps/#step-2"
    eventually(lambda: reader.find("#share-link").get_property("value") == link)
    reader.press("Download PNG")
    eventually(lambda: reader.find("#share img").get_property("naturalWidth") == 720)
