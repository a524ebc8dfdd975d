import statistics
import time

from playwright.sync_api import sync_playwright

from benchmark.builds import building, write
from benchmark.timing import show, side_by_side
from support.programs import find_chromium, serving

FRAME_MS = 1000 / 60

# From the start of navigation to the frame after the player's first picture.
LOADED = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (!document.querySelector(".board svg")) throw new Error("no board");
  return performance.now();
}"""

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


def in_the_browser(scratch):
    build = building(scratch / "default")
    build_seconds = statistics.median(build() for _ in range(3))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        steps_pages(browser, scratch / "default/site")
        reloading(browser, scratch / "served", build_seconds)


def steps_pages(browser, site):
    def opened(solution, script, anchor=""):
        with browser.new_page() as page:
            page.goto((site / solution / "steps/index.html").as_uri() + anchor)
            return page.evaluate(script)

    for solution, anchor in ("copperfield/100", "#step-1"), ("magic/39", "#step-1400"):
        large, small = side_by_side(
            lambda s=solution: opened(s, LOADED), lambda: opened("magic/3", LOADED), rounds=9
        )
        show(
            f"loading {solution} ÷ magic/3", f"{large:.0f} ms, {small:.0f} ms", large / small, "≤ 3"
        )
        step = statistics.median(opened(solution, STEPS, anchor))
        show(f"a step of {solution} ÷ a frame", f"{step:.0f} ms", step / FRAME_MS, "≤ 2")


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
