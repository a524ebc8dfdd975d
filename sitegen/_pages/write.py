"""The two pages that judge programs in the browser: the editor, and marking a class."""

from sitegen._content.listings import COMMENT_MARKS, translated
from sitegen._drawing import browser
from sitegen._layout.site import Context, Site, root_from
from sitegen._pages import runtimes
from sitegen._project.languages import home_of
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.replay import Solution
from sitegen._wording.catalogue import Words

CODE = "content/code/"
SAMPLE_SIZE = 3


def editor(site: Site, words: Words, name: str) -> Context:
    puzzle = PUZZLES[name]
    sample = Solution(puzzle, SAMPLE_SIZE, puzzle.default_method)
    return {
        "title": words("write.title"),
        "description": words("write.description"),
        "sizes": puzzle.judged_sizes,
        "sample": sample,
        "sample_answer": write_answer(sample.answer),
        "licences": runtimes.LICENCES,
        "setup": script_data(site, words.language, name),
    }


def marking(site: Site, words: Words, name: str) -> Context:
    return {
        "title": words("mark.title", puzzle=words(f"{name}.title")),
        "description": words("mark.description"),
        "file_name": next(iter(PUZZLES[name].file_names), name),
        "licences": runtimes.LICENCES,
        "setup": script_data(site, words.language, name),
    }


def script_data(site: Site, language: str, name: str) -> str:
    """`scripts/judge/setup.ts` describes it. Both pages lie equally deep."""
    puzzle, root = PUZZLES[name], root_from(f"{home_of(language)}{name}/write/")
    setup = {
        "sizes": list(puzzle.judged_sizes),
        "exampleSize": puzzle.example_size,
        "fileNames": puzzle.file_names,
        "programs": programs(site, language, name),
        "worker": root + site.assets.versioned("js/write.worker.js"),
        "languages": {
            each: runtimes.for_browser(site.settings, each, root) for each in site.settings.run
        },
    }
    return browser.script(WRITE=setup, ENCODINGS=root + site.assets.versioned("js/encodings.js"))


def programs(site: Site, language: str, puzzle: str) -> dict[str, str]:
    """The puzzle's starters, and the programs that `#from=` opens, by file name."""
    found = {}
    for name, source in site.sources.items():
        suffix = name.rpartition(".")[2]
        if name.startswith((f"{CODE}{puzzle}.", f"{CODE}{puzzle}-")) and suffix in COMMENT_MARKS:
            text = source.read_text(site.warn)
            found[name.removeprefix(CODE)] = translated(text, suffix, site.words(language))
    return found
