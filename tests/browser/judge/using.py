"""The page's judge, driven through its one way in and not through a page's controls."""

from pathlib import Path

from support.programs import call, node_package


class PagesJudge:
    def __init__(self, page, folder):
        """`page` is a puzzle's editor, whose words and settings the judge takes."""
        driver, bundle = Path(__file__).with_name("driver.js"), folder / "driver.js"
        call(node_package("esbuild/bin/esbuild"), driver, "--bundle", f"--outfile={bundle}")
        page.add_script_tag(path=bundle)
        self.page = page

    def judged(self, program, sizes=None, **options):
        job = {"puzzle": program.puzzle, "program": program.text, "language": program.language}
        return self.page.evaluate("(job) => judged(job)", {**job, "sizes": sizes, **options})

    def recorded(self, program, n, **options):
        """With its last few `moments`, up to its finding or its end."""
        job = {"puzzle": program.puzzle, "program": program.text, "language": program.language}
        return self.page.evaluate("(job) => recorded(job)", {**job, "n": n, **options})
