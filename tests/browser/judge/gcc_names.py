"""Asks g++ which names each header brings in. Run as a script, it writes the page's table of them.

The table maps headers to the names that exactly those bring in. `functional:17,20` means that the
header does so only in those standards.
"""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

TABLE = Path(__file__).parents[3] / "templates/scripts/judge/cpp/gcc-names.json"
STANDARDS = (14, 17, 20)
# For a name that is missing, the page suggests the first of these that has it.
HEADERS = """
    cstddef climits cfloat cstdint cinttypes cctype cassert cerrno cstdarg cstdio ctime cstdlib
    cstring cmath cwchar clocale csignal
    stddef.h limits.h float.h stdint.h inttypes.h ctype.h assert.h errno.h stdarg.h stdbool.h
    stdio.h time.h stdlib.h string.h math.h malloc.h memory.h unistd.h
    type_traits limits exception utility algorithm string iostream ostream istream ios iomanip
    sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map
    array tuple bitset numeric iterator functional memory stdexcept chrono random complex valarray
    string_view optional variant ranges span bit numbers bits/stdc++.h
""".split()  # noqa: SIM905

# Other headers declare these too, but not so that they can be used.
USES = {
    "find": "int *p = 0; std::find(p, p, 0);",
    **{
        name: f"sizeof(std::{name}<int>);"
        for name in ("tuple", "valarray", "vector", "list", "deque")
    },
    "array": "sizeof(std::array<int, 1>);",
    **{
        f"{way}{kind}stream": f"sizeof(std::{way}{kind}stream);"
        for way in ("", "i", "o")
        for kind in ("f", "string")
    },
}
MACROS = r"(?:U?(?:INT\d*|L?LONG|LONG_LONG|CHAR|SHRT)|DBL|FLT|RAND|SIZE)_M(?:AX|IN)|M_(?:PI|E)"
WORTH_KNOWING = re.compile(
    rf"[a-z][a-z0-9_]*|__gcd|__lg|{MACROS}|EOF|NULL|FILE|EXIT_\w+|CLOCKS_PER_SEC|INFINITY|NAN"
)
# No contest program calls these, or gives their names to its own things.
OF_THE_SYSTEM = re.compile(
    r"(?:pthread|posix|sched|atomic|memory_order|cpu|si|sa|sigev)_.*|.*(?:f32|f64|f128).*|.*_[lr]"
    r"|(?:f?(?:get|put)|mb|unget)?wc.*|isw.*|wmem.*|v?[fs]?w(?:print|scan)f|.*64|.*48|.*_byname"
    r"|(?:is|add|remove)_\w+_[tv]|is_(?:nothrow|trivially)_.*|f\w+_unlocked"
)
# fmt: off
KEYWORDS = {
    "alignas", "alignof", "and", "asm", "auto", "bool", "break", "case", "catch", "char", "char8_t",
    "char16_t", "char32_t", "class", "concept", "const", "const_cast", "consteval", "constexpr",
    "constinit", "continue", "decltype", "default", "delete", "do", "double", "dynamic_cast",
    "else", "enum", "explicit", "extern", "false", "float", "for", "friend", "goto", "if", "inline",
    "int", "long", "mutable", "namespace", "new", "noexcept", "not", "nullptr", "operator", "or",
    "private", "protected", "public", "register", "reinterpret_cast", "requires", "return", "short",
    "signed", "sizeof", "static", "static_assert", "static_cast", "struct", "switch", "template",
    "this", "thread_local", "throw", "true", "try", "typedef", "typeid", "typename", "typeof",
    "union", "unsigned", "using", "virtual", "void", "volatile", "wchar_t", "while", "xor",
    "std", "main", "linux", "unix",
}
# fmt: on


def gcc(standard, text, *flags):
    command = ["g++", f"-std=gnu++{standard}", "-w", "-fdiagnostics-plain-output", *flags]
    return subprocess.run([*command, "-xc++", "-"], input=text, capture_output=True, text=True)


def names_in(header, standard):
    """A word of the header is one of its names if a variable of that name becomes ambiguous."""
    include = f"#include <{header}>\n"
    text = gcc(standard, include, "-E", "-P", "-dD").stdout
    last = {name: verb for verb, name in re.findall(r"^#(define|undef) (\w+)", text, re.M)}
    macros = {name for name in last if last[name] == "define"}
    words = set(re.findall(r"\w+", re.sub(r'^#.*|".*?"', "", text, flags=re.M))) | macros
    words = {word for word in words - KEYWORDS if WORTH_KNOWING.fullmatch(word)}
    words = {word for word in words if not OF_THE_SYSTEM.fullmatch(word)}

    probed = sorted(words - macros - set(USES))
    lines = [include, "namespace std {} using namespace std; namespace own {}"]
    lines += [f"namespace own {{ int {word}; }}" for word in probed]
    lines += ["using namespace own;", *(f"void probe_{word}() {{ {word}; }}" for word in probed)]
    for word, use in USES.items():
        lines += [f'#line 1 "use-{word}"', f"void use_{word}() {{ {use} }}"]
    errors = gcc(standard, "\n".join(lines), "-fsyntax-only").stderr
    ambiguous = set(re.findall(r"reference to .(\w+). is ambiguous", errors))
    unusable = set(re.findall(r"^use-(\w+):\d+:\d+: error", errors, re.M))
    return words & (macros | ambiguous) - unusable | set(USES) - unusable


def names_by_table(header, standard):
    names = set()
    for headers, listed in json.loads(TABLE.read_text()).items():
        for name, _, standards in (each.partition(":") for each in headers.split()):
            if name == header and str(standard) in (standards or str(standard)):
                names.update(listed.split())
    return names


def table():
    found = defaultdict(lambda: defaultdict(list))
    for header in HEADERS:
        for standard in STANDARDS:
            for name in names_in(header, standard):
                found[name][header].append(str(standard))
    groups = defaultdict(list)
    for name, headers in sorted(found.items()):
        spelt = [
            header if len(standards) == len(STANDARDS) else f"{header}:{','.join(standards)}"
            for header, standards in headers.items()
        ]
        groups[" ".join(spelt)].append(name)
    return {headers: " ".join(names) for headers, names in groups.items()}


if __name__ == "__main__":
    TABLE.write_text(json.dumps(table(), indent=2) + "\n")
