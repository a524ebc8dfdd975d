"""What the program panel shows at each step is what a real run of that program does."""

import re
from itertools import pairwise

import pytest

from support.programs import ROOT
from support.stepping import cpp_runs, python_run

SIZES = {
    "magic-siamese": [1, 3, 5],
    "copperfield-diagonal": [2, 3, 4],
    "copperfield-shortest": [2, 3, 4],
    "copperfield-rings": [2, 3, 4],
}
MORE_IN_PYTHON = {"magic": [7], "copperfield": [6]}  # gdb is slow

# Presses Forward to the end. Where the panel offers a choice of picture, it reads each.
READ_EVERY_BEAT = """(count) => {
  const one = (selector, root = document) => root.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const read = () => ({
    marks: all(".program .code li").flatMap((item, index) =>
      item.matches(".runs") ? [[index + 1, one(".working", item)?.textContent ?? ""]] : []),
    variables: all(".variables li").map((item) =>
      [one("var", item), one("b", item), one(".earlier", item)].map((part) => part?.textContent)),
    output: one(".program .output pre").textContent,
  });
  one("main").style.display = "none"; // or each reading would cost a layout
  const field = one(".picker input");
  const readAt = (_, index) => {
    field.value = index + 1;
    field.dispatchEvent(new Event("input"));
    return read();
  };
  const beats = [];
  for (let before; before !== one(".status").textContent; one(".controls .forward").click()) {
    before = one(".status").textContent;
    beats.push(one(".picker").hidden ? [read()] : Array.from({ length: count }, readAt));
  }
  return beats;
}"""


def steps_page(name, n):
    puzzle, method = name.split("-")
    return f"{puzzle}/{n}/{method + '/' if method in ('rings', 'shortest') else ''}steps/index.html"


@pytest.mark.parametrize(("suffix", "language"), [("cpp", "C++"), ("py", "Python")])
@pytest.mark.parametrize("name", SIZES)
def test_lines_values_and_output(new_page, on_disk, tmp_path, name, suffix, language):
    source, puzzle = ROOT / f"content/code/{name}.{suffix}", name.split("-")[0]
    if suffix == "cpp":
        runs = cpp_runs(source, SIZES[name], tmp_path)
    else:
        runs = {n: python_run(source, n) for n in SIZES[name] + MORE_IN_PYTHON[puzzle]}
    page = new_page()
    for n, run in runs.items():
        page.goto(on_disk + steps_page(name, n))
        page.get_by_role("button", name=language).click()
        lines = source.read_text("utf-8").splitlines()
        events = [
            {**event, "code": statement(lines[event["line"] - 1]), "after": following}
            for event, following in pairwise(run)
        ]
        beats = (magic_beats if puzzle == "magic" else copperfield_beats)(events, n)
        shown = page.evaluate(READ_EVERY_BEAT, n * n)
        earlier_values = {}
        for views, real_views in zip(shown, beats, strict=True):
            for view, (ran, values, output) in zip(views, real_views, strict=True):
                assert_marks(view["marks"], ran)
                assert_variables(view["variables"], ran, values, earlier_values)
                assert view["output"] == output
            earlier_values = values


def statement(line):
    return re.split(r"  // |  # ", line)[0].strip()


def cut(events, is_last):
    """Stretches that each end with such an event, and then what is left."""
    stretches = [[]]
    for event in events:
        stretches[-1].append(event)
        if is_last(event):
            stretches.append([])
    return stretches


def start_and_rest(events, first_of_rest):
    index = next(i for i, event in enumerate(events) if re.match(first_of_rest, event["code"]))
    return [(events[:index], events[index]["values"], "")], events[index:]


def magic_beats(events, n):
    """For each beat, its one view: the events that ran, the values to show, and the output."""
    start, rest = start_and_rest(events, r"(int )?x = 1")
    *steps, printing = cut(rest, lambda event: event["code"].startswith("a[x][y] ="))
    assert len(steps) == n * n
    square = printing[-1]["after"]["output"].rstrip("\n")
    last = (steps[-1] + printing, steps[-1][-1]["values"], square)
    return [start, *([(ran, ran[-1]["values"], "")] for ran in steps[:-1]), [last]]


def copperfield_beats(events, n):
    """As `magic_beats`, but a removal has a view for each picture."""
    start, rest = start_and_rest(events, r"for (\(int )?t ")
    beats = [start]
    *turns, _ = cut(rest, lambda e: e["after"]["output"].count("\n") > e["output"].count("\n"))
    for turn in turns:
        moves, *_ = cut(turn, lambda event: event["after"]["output"] != event["output"])
        k, line = (ran[-1]["after"]["output"].splitlines()[-1] for ran in (moves, turn))
        beats.append([(moves, moves[-1]["values"], k)])
        *loops, line_end = turn[len(moves) :]
        views = []
        for r, c in (divmod(index, n) for index in range(n * n)):
            ran = [event for event in loops if is_at(event, r, c)]
            body = [event for event in ran if not event["code"].startswith("for")]
            views.append(([*ran, line_end], body[-1]["values"], line))
        beats.append(views)
    return beats


def is_at(event, r, c):
    """Does it bring the loops to (r, c), or run while they are there?"""
    values = event["after"]["values"] if event["code"].startswith("for") else event["values"]
    is_outer = re.match(r"for (\(int )?r ", event["code"])
    return values.get("r") == r and (is_outer or values.get("c") == c)


def assert_marks(marks, ran):
    first_visits = {event["line"]: event for event in reversed(ran)}
    assert [line for line, _ in marks] == sorted(first_visits)
    for line, working in marks:
        assert_working(working, first_visits[line])


def assert_working(working, event):
    code, before, after = event["code"], event["values"], event["after"]["values"]
    condition = re.fullmatch(r"if \((.*)\)(?: \{)?|if (.*):", code)
    formula = re.fullmatch(r"(?:int )?(\w+) = ([^\[]*[-+%][^;]*);?", code)
    if not condition and not formula:
        if working:  # such as `a[2][3] = 7`
            assert evaluated(working.replace("=", "=="), after), (code, working)
        return
    expression = formula[2] if formula else condition[1] or condition[2]
    result = after[formula[1]] if formula else evaluated(expression, before)
    stages = working.split(" → ")
    numbers = {name: str(value) for name, value in before.items() if type(value) is int}
    assert stages[0] == "".join(numbers.get(word, word) for word in re.split(r"\b", expression))
    if element := re.search(r"\w+(\[\d+\])+", stages[0]):
        assert stages[1] == stages[0].replace(element[0], str(evaluated(element[0], before)))
    assert [evaluated(stage, before) for stage in stages] == [result] * len(stages), working
    assert stages[-1].lower() == str(result).lower()


def evaluated(expression, values):
    """Of either language. No number that these programs divide is negative."""
    python = re.sub("/+", "//", expression).replace("&&", "and").replace("||", "or")
    return eval(python, {**values, "true": True, "false": False})


def assert_variables(variables, ran, values, earlier_values):
    shown = {name: int(value) for name, value, _ in variables}
    assert shown == {name: values[name] for name in shown}
    until_shown = cut(ran, lambda event: event["values"] is values)[0]
    used = {word for event in until_shown for word in re.findall(r"\b[a-z]+\b", event["code"])}
    assert {name for name in used if type(values.get(name)) is int} | {"n"} <= shown.keys()
    for name, _, earlier in variables:
        assert earlier is None or earlier == f"{earlier_values[name]} → "
