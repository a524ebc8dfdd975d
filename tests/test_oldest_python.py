"""The same site on every Python that we accept."""

import ast
import re
import shutil
import sys
import sysconfig

from support.programs import ROOT, call, needed
from support.projects import RECORD, contents_of

# A group, or an f-string's field that may hold one, under a possessive quantifier.
POSSESSIVE_GROUP = re.compile(r"(?<!\\)(?:\\\\)*[)}](?:[*+?]|\{[\d,]+\})\+")
SYSTEM_PYTHON = "/usr/bin/python3"


def possessive_groups(source):
    """The line of each string that has one."""
    strings = (
        n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant | ast.JoinedStr)
    )
    return sorted({node.lineno for node in strings if POSSESSIVE_GROUP.search(text_of(node))})


def text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(map(text_of, node.values))
    return str(node.value) if isinstance(node, ast.Constant) else "(field)"


def test_the_search_finds_each_kind_of_possessive_group():
    wrong = ['"(?:ab)++"', '"(a|b)*+"', 'b"(ab)?+"', '"(ab){2,}+"', 'rf"{PART}*+"', '"(a)" "++"']
    right = ['"(?>(?:ab)+)"', '"[ab)]*+"', r'r"\)++"', '"(ab)+"', '"a"  # (ab)++']
    assert possessive_groups("\n".join(wrong + right)) == [1, 2, 3, 4, 5, 6]


def test_no_regular_expression_has_a_possessive_group():
    """Before CPython 3.11.5, (?:X)++ can match wrongly. Write (?>(?:X)+), which means the same."""
    sources = {path: path.read_text("utf-8") for path in (ROOT / "sitegen").rglob("*.py")}
    found = {path: possessive_groups(text) for path, text in sources.items()}
    assert {path: lines for path, lines in found.items() if lines} == {}


def test_the_systems_python_builds_the_same_site(project, clean_build, tmp_path):
    """Debian 12 has 3.11.2."""
    python = needed(shutil.which(SYSTEM_PYTHON), SYSTEM_PYTHON)
    version = ast.literal_eval(call(python, "-c", "import sys; print(sys.version_info[:2])"))
    needed(version >= (3, 11), f"Python 3.11 or later at {SYSTEM_PYTHON}")
    libraries = sysconfig.get_path("platlib")
    if version != sys.version_info[:2]:  # ours are compiled for another
        libraries = tmp_path / "libraries"
        call(
            sys.executable, "-m", "pip", "--python", python, "install", "--target", libraries, ROOT
        )

    start = f"import site; site.addsitedir({str(libraries)!r}); import sitegen._cli as c; c.main()"
    call(python, "-S", "-c", start, "build", cwd=project.folder)
    built = contents_of(project.output)
    assert b'display="block"' in built["magic/lesson/index.html"]
    paths = (built.keys() | clean_build.keys()) - {RECORD}  # its stamps name the Python
    assert [path for path in sorted(paths) if built.get(path) != clean_build.get(path)] == []
