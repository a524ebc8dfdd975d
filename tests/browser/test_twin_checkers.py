import json
import random

import pytest

import sitegen
from sitegen._pages.report import judged
from sitegen._puzzles import PUZZLES
from sitegen._wording.catalogue import bundled_words
from support.cases import CASES
from support.rules import text_of

EXAMINE = """(sent) => JSON.stringify(JSON.parse(sent).map((c) => ours.examine(...c)))"""


def mutated(answer, n, chance):
    """A right answer with a slip or two of the kinds that programs make."""
    for _ in range(chance.choice([0, 1, 1, 1, 2, 3])):
        line, other = chance.choice(answer), chance.choice(answer)
        i, j = chance.randrange(len(line)), chance.randrange(len(other))
        match chance.randrange(8):
            case 0:
                line[i] = chance.randint(-1, n * n + 1)
            case 1 | 2:
                line[i], other[j] = other[j], line[i]
            case 3 | 4 if i:
                other.append(line.pop(i))
            case 5:
                line[0] += chance.choice([-2, -1, 1, 2, 300])
            case 6 if len(answer) > 1:
                answer.remove(line)
            case 7:
                answer.reverse()
    return text_of(answer)


def mutations(puzzle):
    chance = random.Random(109)
    for n in [*chance.choices(PUZZLES[puzzle].sizes(11), k=400), 39, 39, 99]:
        answer = sitegen.solve(puzzle, n, method=chance.choice(list(PUZZLES[puzzle].methods)))
        rules = chance.choice(PUZZLES[puzzle].rules)
        for line in answer if rules == "neerc" else ():
            line[0] += 2 * n
        yield n, mutated(answer, n, chance), rules


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("puzzle", "faults"), [("magic", 5), ("copperfield", 9)])
def test_the_browser_agrees_with_python_word_for_word(modules, puzzle, faults, language):
    cases = [(c.n, c.answer, c.rules) for c in CASES if c.puzzle == puzzle]
    cases += mutations(puzzle)
    page = modules("puzzles/examine", language=language)
    results = json.loads(page.evaluate(EXAMINE, json.dumps([(puzzle, *case) for case in cases])))
    for (n, saved, rules), result in zip(cases, results, strict=True):
        expected = judged(PUZZLES[puzzle].examine(n, saved, rules), bundled_words(language))
        expected = json.loads(json.dumps(expected))
        expected.setdefault("line", result["line"])
        for trace in filter(None, [result["trace"], expected["trace"]]):
            trace["numbers"] = trace["numbers"] or list(range(1, n * n + 1))
        assert result == expected, (n, saved, rules)
    assert len({result["fault"] for result in results}) == faults + 1
