import statistics
import time
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import sync_playwright

from benchmark.builds import building, write
from benchmark.timing import show, side_by_side
from support.programs import find_chromium, serving

FRAME_MS = 1000 / 60

# From the start of navigation to the frame after the first picture, with every script run.
LOADED = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (!document.querySelector(".board svg, .whole svg")) throw new Error("no board");
  return performance.now();
}"""
SLOWDOWN = 4

# From a key press to the end of the frame that shows its step, waiting for that frame included.
STEPS = """async () => {
  const times = [];
  for (let step = 0; step < 40; step++) {
    const started = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - started);
  }
  return times;
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(playwright))


def opened(browser, address, script, slowdown=1):
    with browser.new_page() as page:
        throttle = "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        page.context.new_cdp_session(page).send(*throttle)
        page.goto(address)
        return page.evaluate(script)


def loading(scratch):
    building(scratch / "default")()
    site = (scratch / "default/site").as_uri()
    with chromium() as browser:
        for name, leaf in ("solution", "index.html"), ("steps", "steps/index.html"):
            loads = [
                partial(opened, browser, f"{site}/{solution}/{leaf}", LOADED, SLOWDOWN)
                for solution in ("copperfield/100", "magic/3")
            ]
            large, small = side_by_side(*loads, rounds=21)
            measure = f"loading the {name} of `copperfield/100` ÷ `magic/3`, on a slow CPU"
            show(measure, f"{large:.0f} ms, {small:.0f} ms", large / small, "≤ 1.5")


def in_the_browser(scratch):
    build = building(scratch / "default")
    build_seconds = statistics.median(build() for _ in range(3))
    site = (scratch / "default/site").as_uri()
    with chromium() as browser:
        for solution, first in ("copperfield/100", 1), ("magic/39", 1400):
            address = f"{site}/{solution}/steps/index.html#step-{first}"
            step = statistics.median(opened(browser, address, STEPS))
            show(f"a step of `{solution}` ÷ a frame", f"{step:.0f} ms", step / FRAME_MS, "≤ 2")
        reloading(browser, scratch / "served", build_seconds)


def reloading(browser, folder, build_seconds):
    tutorial = folder / "content/en/tutorials/draft.md"
    text = (
        "# Draft {}\n\nThe sum is $n(n^2+1)/2$.\n\n![](puzzle:magic/5#step-7)\n\n```c\nint n;\n```"
    )
    write(tutorial, text.format(0))
    times = []
    with serving(folder) as url, browser.new_page() as page:
        page.goto(f"{url}tutorials/draft/")
        for version in range(1, 10):
            page.wait_for_timeout(400)
            with page.expect_event("load"):
                started = time.perf_counter()
                write(tutorial, text.format(version))
            times.append(time.perf_counter() - started)
            assert page.inner_text("h1") == f"Draft {version}"
    reload = statistics.median(times)
    figures = f"{reload:.2f} s, {build_seconds:.2f} s"
    show("save to reloaded page ÷ default build", figures, reload / build_seconds, "≤ 0.25")
