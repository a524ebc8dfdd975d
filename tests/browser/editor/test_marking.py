"""A coach marks a class. One class is judged once, and the tests take turns at its page."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from browser.editor.using import PATIENCE_MS
from support.pages import press
from support.paper import printed

PYTHON = """n = int(input())
a = [[0] * n for _ in range(n)]
r, c = 0, n // 2
for k in range(1, n * n + 1):
    a[r][c] = k  # 填数
    if k % n == 0:
        r = (r + 1) % n
    else:
        r, c = (r - 1) % n, (c + 1) % n
for row in a:
    print(*row)
"""
CPP = """#include <cstdio>
int a[40][40], n;
int main() {
    freopen("magic.in", "r", stdin);
    freopen("magic.out", "w", stdout);
    scanf("%d", &n); // 读入幻方的阶数
    for (int k = 1, r = 0, c = n / 2; k <= n * n; k++) {
        a[r][c] = k;
        if (k % n == 0) r++;
        else r = (r + n - 1) % n, c = (c + 1) % n;
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) printf("%d%c", a[r][c], c + 1 < n ? ' ' : '\\n');
}
"""
LEFTWARDS = PYTHON.replace("(c + 1)", "(c - 1)")
LEAVES_TRACES = "import builtins\nbuiltins.left = 1\nopen('left.txt', 'w').close()\n"
SEES_NONE = (
    "import builtins, os\nassert not (hasattr(builtins, 'left') or os.path.exists('left.txt'))\n"
)
CLASS = {
    "=1+1.py": LEAVES_TRACES + PYTHON,
    "Amy/magic.py": LEFTWARDS,
    "Bo/MAGIC.PY": "# Mine\n" + re.sub(r"\bc\b", "column", LEFTWARDS),
    "Cy/magic.py": "while True:\n    print(1234567890 ** 99)\n",
    "Di/magic.py": SEES_NONE + PYTHON,
    "Ed/magic.py": PYTHON.replace("else:", "else"),
    "Fay/a.py": PYTHON,
    "Fay/b.py": "print(1)",
    "GD-0001/magic/magic.cpp": CPP.replace("\n", "\r\n").encode("gbk"),
    "GD-0001/magic/magic.exe": b"MZ\0",
    "Hal/magic.pas": "begin end.",
    "Ivy/magic.py": "import turtle\n",
    "张三/作业.docx": b"PK\0",
}


def write_class(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def row(page, name):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=name, exact=True))


def cells(page, name):
    return row(page, name).get_by_role("cell")


def wait(page):
    expect(page.locator("#standing")).to_contain_text("with full marks", timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def marked(browser, host, tmp_path_factory):
    page, errors, sent = browser.new_page(), [], []
    page.on("pageerror", errors.append)
    page.on("request", sent.append)
    page.goto(f"{host.root}magic/mark/")
    page.get_by_label("Folder").set_input_files(write_class(tmp_path_factory.mktemp("c"), CLASS))
    wait(page)
    yield page
    assert errors == [] and page.evaluate("localStorage.length") == 0
    for request in sent:
        assert request.method == "GET" and request.url.startswith((host.root, "blob:", "data:"))
    page.close()


def test_a_coachs_afternoon(marked):
    """One test, so that all of pytest's workers together judge the class only once."""
    each_pupil_has_a_row(marked)
    a_row_opens_at_its_wrong_line(marked)
    each_pupil_gets_a_sheet(marked)
    the_coach_chooses_a_file(marked)
    leaving_asks_until_the_marks_are_downloaded(marked)


def each_pupil_has_a_row(page):
    # Only N = 1 has no move to get wrong.
    for name, score, first_failing, files in [
        ("=1+1", "20 of 20", "", "Not used"),
        ("Amy", "1 of 20", "3", "Not used"),
        ("Bo", "1 of 20", "3", "Not used"),
        ("Cy", "0 of 20", "1", "Not used"),
        ("Di", "20 of 20", "", "Not used"),
        ("Ed", "0 of 20", "", ""),
        ("Fay", "Choose a file", "", ""),
        ("GD-0001", "20 of 20", "", "Used"),
        ("Hal", "Could not judge", "", ""),
        ("Ivy", "Could not judge", "", ""),
        ("张三", "No program", "", ""),
    ]:
        shown = cells(page, name).all_inner_texts()
        assert (shown[0], shown[1], shown[3]) == (score, first_failing, files), name
    expect(page.get_by_role("row")).to_have_count(12)
    expect(row(page, "Ed")).to_contain_text("does not compile")
    expect(page.locator("#mistakes li")).to_have_count(1)
    expect(page.locator("#mistakes button")).to_have_text(["Amy", "Bo"])


def a_row_opens_at_its_wrong_line(page):
    line = page.locator('[aria-current="step"]')
    cells(page, "Amy").first.click()
    expect(line).to_contain_text("a[r][c] = k", timeout=PATIENCE_MS)
    expect(page.locator("#pupil .board")).to_be_visible()
    page.go_back()
    expect(page.locator("#pupil")).to_be_hidden()
    row(page, "Ed").get_by_role("button").press("Enter")
    expect(line).to_have_text("else")
    page.keyboard.press("Escape")
    expect(row(page, "Ed").get_by_role("button")).to_be_focused()


def each_pupil_gets_a_sheet(page):
    table, *sheets = printed(page)
    assert "Choose a file" in table and "Download marks" not in table
    names = [sheet.split()[0] for sheet in sheets]
    assert names == page.get_by_role("rowheader").all_inner_texts()
    amys = sheets[names.index("Amy")]
    assert all(part in amys for part in ("1 of 20", "a[r][c] = k", "Line 5", "k = 2"))
    assert "读入幻方的阶数" in sheets[names.index("GD-0001")]


def the_coach_chooses_a_file(page):
    page.get_by_label("The program of Fay").select_option(label="b.py")
    expect(cells(page, "Fay").first).to_have_text("1 of 20", timeout=PATIENCE_MS)
    wait(page)


def leaving_asks_until_the_marks_are_downloaded(page):
    asks = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert page.evaluate(asks)
    with page.expect_download() as saved:
        press(page, "Download marks")
    text = saved.value.path().read_text("utf-8-sig")
    rows = {line["Pupil"]: line for line in csv.DictReader(io.StringIO(text))}
    assert [rows[name]["Sizes passed"] for name in ("'=1+1", "Ed", "Hal", "张三")] == [
        "20",
        "0",
        "",
        "",
    ]
    assert (rows["Amy"]["First failing N"], rows["Amy"]["Line"]) == ("3", "5")
    assert rows["Hal"]["Fault"].startswith("Could not judge")
    assert not page.evaluate(asks)


def test_stopping_going_on_and_requiring_the_contests_files(new_page, host, tmp_path):
    files = 'import sys\nsys.stdin, sys.stdout = open("magic.in"), open("magic.out", "w")\n'
    write_class(tmp_path, {"A.py": files + PYTHON, "B.py": PYTHON})
    page = new_page(f"{host.root}magic/mark/")
    page.route("**/write.worker.js*", lambda held: None, times=1)  # so that Stop comes in time
    with page.expect_request("**/write.worker.js*"):
        page.get_by_label("Files", exact=True).set_input_files(list(tmp_path.iterdir()))
    expect(page.get_by_role("button", name="Download marks")).to_be_disabled()
    press(page, "Stop")
    wait(page)
    expect(cells(page, "B").first).to_have_text("Not marked yet")
    press(page, "Continue")
    expect(cells(page, "B").first).to_have_text("20 of 20", timeout=PATIENCE_MS)
    page.get_by_label("Require magic.in").check()
    expect(cells(page, "B").first).to_have_text("0 of 20", timeout=PATIENCE_MS)
    expect(cells(page, "A").first).to_have_text("20 of 20")


def test_a_drop_shows_empty_folders_and_too_many_programs_are_refused(new_page, host, tmp_path):
    page = new_page(f"{host.root}magic/mark/")
    browser = page.context.new_cdp_session(page)

    def drop(folder):
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            browser.send("Input.dispatchDragEvent", {"type": kind, "x": 9, "y": 400, "data": data})

    drop(write_class(tmp_path / "many", {f"{number}.py": "" for number in range(501)}))
    expect(page.get_by_role("alert")).to_contain_text("501 programs")
    expect(page.get_by_role("row")).to_have_count(0)

    (write_class(tmp_path / "few", {"A/magic/magic.pas": ""}) / "B/magic").mkdir(parents=True)
    drop(tmp_path / "few")
    expect(cells(page, "B").first).to_have_text("No program")
    expect(cells(page, "A").first).to_have_text("Could not judge")
    expect(page.get_by_role("alert")).to_be_empty()
