"""Using the editor as a learner does."""

import re

from playwright.sync_api import expect

from support.pages import press

PATIENCE_MS = 240_000
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
TILES = """Object.fromEntries([...document.querySelectorAll("#sizes input")].map(
  (tile) => [tile.value, tile.dataset.verdict ?? "not-run"]))"""
PASTE_OVER = """(box, text) => {
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
  const clipboardData = { getData: (type) => (type === "text/plain" ? text : "") };
  box.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData }));
}"""


def by_size(tiles):
    return {int(n): verdict for n, verdict in tiles.items()}


class Editor:
    def __init__(self, page):
        self.page = page
        self.box = page.get_by_label("Your program")
        self.language = page.get_by_role("combobox", name="Language")
        self.score = page.get_by_role("status")
        self.verdict = page.locator("#verdict")

    def enter(self, program):
        self.language.select_option(program.language)
        self.paste(program.text)

    def paste(self, text):
        """Over the whole program."""
        self.box.evaluate(PASTE_OVER, text)

    def run(self, program):
        """Each size's verdict."""
        self.enter(program)
        press(self.page, "Run")
        self.wait()
        return by_size(self.page.evaluate(TILES))

    def run_one(self, program, n):
        self.enter(program)
        self.page.locator("#more").evaluate("(fold) => { fold.open = true }")
        self.page.get_by_label("N =", exact=True).select_option(str(n))
        press(self.page, "Try this size")
        self.wait()
        return self.score.inner_text()

    def wait(self):
        expect(self.page.locator("#stop")).to_be_hidden(timeout=PATIENCE_MS)

    def line_pointed_at(self):
        """The text of the line that the verdict names."""
        return self.verdict.locator(".at-line code").inner_text()

    def expect_program(self, text):
        """Exactly, for a program short enough that the box draws all its lines."""
        lines = [re.compile(f"^{re.escape(line)}$") for line in text.split("\n")]
        expect(self.box.locator(".cm-line")).to_have_text(lines)
