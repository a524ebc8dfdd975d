"""Using the editor as a learner does."""

from playwright.sync_api import expect

from support.pages import press

PATIENCE_MS = 240_000
TILES = """Object.fromEntries([...document.querySelectorAll("#sizes input")].map(
  (tile) => [tile.value, tile.dataset.verdict ?? "not-run"]))"""


def by_size(tiles):
    return {int(n): verdict for n, verdict in tiles.items()}


class Editor:
    def __init__(self, page):
        self.page = page
        self.box = page.get_by_role("textbox", name="Your program")
        self.language = page.get_by_role("combobox", name="Language")
        self.score = page.get_by_role("status").first
        self.verdict = page.locator("#verdict")

    def enter(self, program):
        self.language.select_option(program.language)
        self.box.fill(program.text)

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
        """The text of the line that "Go to line" puts the caret on."""
        press(self.verdict, "Go to line", exact=False)
        caret = self.box.evaluate("(box) => box.selectionStart")
        return self.box.input_value()[caret:].split("\n")[0]
