import json
import random
import re

import pytest
from playwright.sync_api import expect

import sitegen
from sitegen._pages.report import judged
from sitegen._project.text import decode_answer
from sitegen._puzzles import PUZZLES
from sitegen._wording.catalogue import bundled_words
from support.cases import CASES
from support.programs import run
from support.rules import text_of

EXAMINE = """(cases) => JSON.stringify(cases.map(
  ([n, bytes, rules]) => examine(n, decodeAnswer(new Uint8Array(bytes)), rules)))"""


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
        yield (
            n,
            mutated(answer, n, chance).encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"])),
            rules,
        )


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("puzzle", "faults"), [("magic", 5), ("copperfield", 9)])
def test_the_browser_agrees_with_python_word_for_word(new_page, on_disk, puzzle, faults, language):
    cases = [(c.n, c.answer.encode(), c.rules) for c in CASES if c.puzzle == puzzle]
    cases += [(3, "请输入 3".encode("gbk"), "sgu"), *mutations(puzzle)]
    page = new_page(f"{on_disk}{'zh/' * (language == 'zh')}{puzzle}/check/index.html")
    sent = json.dumps([(n, list(saved), rules) for n, saved, rules in cases])
    results = json.loads(page.evaluate(f"(sent) => ({EXAMINE})(JSON.parse(sent))", sent))
    for (n, saved, rules), result in zip(cases, results, strict=True):
        expected = judged(
            PUZZLES[puzzle].examine(n, decode_answer(saved), rules), bundled_words(language)
        )
        expected = json.loads(json.dumps(expected))
        for trace in filter(None, [result["trace"], expected["trace"]]):
            trace["numbers"] = trace["numbers"] or list(range(1, n * n + 1))
        assert result == expected, (n, saved, rules)
    assert len({result["fault"] for result in results}) == faults + 1


@pytest.mark.parametrize(
    ("puzzle", "fault"), [("magic", "not-siamese"), ("copperfield", "finger-stranded")]
)
def test_the_examples_get_their_verdicts_and_can_be_stepped_through(new_page, root, puzzle, fault):
    page = new_page(f"{root}{puzzle}/check/index.html")
    page.get_by_role("button", name="Try a wrong answer").click()
    expect(page.locator("#verdict h2")).to_have_text(re.compile(f"Rejected: .+ {fault}"))
    page.get_by_role("button", name="Try a right answer").click()
    expect(page.locator("#verdict h2")).to_have_text("Accepted")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_contain_text(" 2 of ")


def test_what_is_pasted_stays_text_and_stays_here(new_page, on_loopback):
    page = new_page(f"{on_loopback}magic/check/")
    page.wait_for_load_state("networkidle")
    requests = []
    page.on("request", requests.append)
    page.fill("#answer", "<img/src=x>")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#verdict")).to_contain_text("“<img/src=x>” is not a number")
    page.fill("#n", "4")
    page.press("#n", "Enter")
    expect(page.locator("#verdict")).to_contain_text("odd number from 1 to 249")
    page.fill("#n", "3")
    saved = "8 1 6\r\n3 5 7\r\n4 9 2\r\n".encode("utf-16")
    page.set_input_files("#file", {"name": "out.txt", "mimeType": "text/plain", "buffer": saved})
    expect(page.locator("#verdict h2")).to_have_text("Accepted")
    page.fill("#n", "5")
    expect(page.locator("#verdict")).to_be_empty()
    page.press("#n", "Enter")
    expect(page.locator("#verdict")).to_contain_text("a right answer for N = 3")
    assert requests == []


def test_a_report_stands_alone_and_plays_the_losing_walk(new_page, tmp_path):
    report = tmp_path / "report.html"
    assert (
        run("check", "copperfield", 3, "--report", report, given=b"3 1 3 7 9\n5 2 5").returncode
        == 1
    )
    page, requests = new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    expect(page.locator("#verdict")).to_contain_text("Picture 5 is removed")
    expect(page.locator(".counter")).to_have_text("Turn 2")
    page.get_by_role("button", name="Watch the losing walk").click()
    expect(page.locator(".counter")).to_have_text("Turn 1")
    page.get_by_label("Speed").select_option("16")
    expect(page.locator(".walk")).to_have_text("Move 5 of 5: the finger is on 5")
    assert requests == [report.as_uri()]

    run("check", "magic", 3, "--report", report, given=b"</script><b>")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("“</script><b>”")
