"""From a class's files to its pupils, and from their marks to a spreadsheet."""

import csv
import io

PUPILS = """([paths, ours]) => {
  const files = paths.map((path) => ({name: path.split("/").pop(), webkitRelativePath: path}));
  const names = {ours, others: ["magic", "copperfield"]};
  return Object.fromEntries(window.ours.pupilsIn(window.ours.picked(files), names).map(
    ({name, candidates}) => [name, candidates.map(({path}) => path).join(" ")]));
}"""

# Each class's files, and for each pupil the programs that could be meant.
CLASSES = [
    ("a.cpp b.PY", {"a": "a.cpp", "b": "b.PY"}),
    ("c/Amy.cpp", {"Amy": "Amy.cpp"}),
    ("Amy/magic.cpp Amy/magic.exe", {"Amy": "magic.cpp"}),
    ("c/GD-1/magic/magic.cpp", {"GD-1": "magic/magic.cpp"}),
    ("c/Amy/solve.py c/Bo/notes.docx", {"Amy": "solve.py", "Bo": ""}),
    (
        "c/张三.CPP c/张三.exe c/张三.cpp.bak c/李四.c c/李四.py c/王五.docx c/Al.cpp.txt"
        " c/J.Li.py c/a.out c/magic.in c/magic.exe c/README.txt c/名单.xlsx c/Thumbs.db"
        " c/._张三.CPP c/__MACOSX/Bo.py c/.vscode/tasks.json c/tempCodeRunnerFile.py",
        {
            "张三": "张三.CPP", "李四": "李四.c 李四.py", "王五": "",
            "Al": "Al.cpp.txt", "J.Li": "J.Li.py",
        },
    ),
    (
        "c/A/magic/magic.cpp c/A/message/message.cpp c/B/message/message.cpp c/C/Magic.CPP"
        " c/C/test.cpp c/D/magic/main.cpp c/D/try.py c/E/magic.cpp c/E/magic/magic.cpp"
        " c/F/copperfield.py c/G/magic/magic.pas c/H.zip c/I.py c/notes.txt",
        {
            "A": "magic/magic.cpp", "B": "", "C": "Magic.CPP", "D": "magic/main.cpp",
            "E": "magic.cpp magic/magic.cpp", "F": "", "G": "magic/magic.pas", "H": "", "I": "I.py",
        },
    ),
    ("c/A/t1.cpp c/A/t2.cpp c/B/t1.cpp c/B/t2.cpp", {"A": "t1.cpp t2.cpp", "B": "t1.cpp t2.cpp"}),
    ("c/A/main.cpp c/A/cmake-build-debug/x/id.cpp c/B/main.c", {"A": "main.cpp", "B": "main.c"}),
    ("c/c/c/A.cpp c/c/c/B.cpp", {"A": "A.cpp", "B": "B.cpp"}),
    (
        "day/source/A/magic.cpp day/source/B/magic.py day/data/magic/magic1.in day/day.cdf",
        {"A": "magic.cpp", "B": "magic.py"},
    ),
    (
        "c/magic/A.cpp c/magic/B.cpp c/copperfield/A.py c/copperfield/B.py",
        {"A": "A.cpp", "B": "B.cpp"},
    ),
    (
        "c/1班/A.cpp c/1班/B.cpp c/2班/C/magic.py c/2班/D/magic.py",
        {"1班/A": "A.cpp", "1班/B": "B.cpp", "2班/C": "magic.py", "2班/D": "magic.py"},
    ),
    ("c/Zoe\u0308.py c/Zoë/notes.txt c/A.py", {"Zoë": "Zoe\u0308.py", "A": "A.py"}),
]  # fmt: skip


def test_each_pupil_is_found_with_the_programs_that_could_be_meant(modules):
    page = modules("features/mark/pupils", "features/mark/handed-in")
    for paths, pupils in CLASSES:
        assert page.evaluate(PUPILS, [paths.split(), ["magic"]]) == pupils, paths

    for paths, pupils in [
        ("c/A/copperfield.py c/A/magic.py c/B/magic.py", {"A": "copperfield.py", "B": ""}),
        ("c/A/magic.py c/A/test.py c/B/magic.py", {"A": "magic.py", "B": "magic.py"}),
    ]:
        assert page.evaluate(PUPILS, [paths.split(), ["copperfield", "magic"]]) == pupils


def test_a_spreadsheet_takes_every_name_for_text(modules):
    risky = "=1+1|+86|-2|@SUM(A1)| =1|＝1|#N/A|007|2024-01|1/2|1E5|12:30|Mar-1|2024年1月|5%|TRUE"
    plain = '张三|01张三|GD-0001|A01|May|Li, "Lee"|two\nlines|E2'
    page = modules("features/mark/csv")
    saved = page.evaluate(
        """async (names) => {
          const rows = names.map((name) => ({pupil: {name}, mark: {passed: 3}, remark: ""}));
          return [...new Uint8Array(await ours.csvOf(rows, 20).arrayBuffer())];
        }""",
        [*risky.split("|"), *plain.split("|")],
    )
    assert bytes(saved).startswith(b"\xef\xbb\xbfPupil,")
    _, *rows = csv.reader(io.StringIO(bytes(saved).decode(), newline=""))
    assert [row[0] for row in rows] == [f"'{name}" for name in risky.split("|")] + plain.split("|")
    assert {(row[1], row[2]) for row in rows} == {("3", "20")}
