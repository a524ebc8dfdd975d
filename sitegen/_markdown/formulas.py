"""TeX as MathML, and as text for a place that takes no markup."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape, unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexToMathML

from sitegen._markdown import katex, macros

PERCENT = re.compile(r"(?<!\\)((?:\\\\)*)%")
NOTE = re.compile(r"(^|(?<!\\)\\\\|[{}](?=%$))[ \t]*%.*", re.MULTILINE)
WORDS_AFTER_PERCENT = re.compile(r"\s% *(?:[A-Za-z]+ +[A-Za-z]{2}|[\u3400-\u9fff])")
UNKNOWN_LABEL = re.compile(r'<a href="[^"]*">\(\?\?\)')
SINGLE = re.compile(r"(?<!\\)\\[A-Za-z]")
DOUBLED = re.compile(r"\\(\\(?:[A-Za-z]{2,}|[{}_]))")
ERROR = re.compile(r'<\w+ class="math-core-error" title="[\d:. ]*([^"]*)')
DEEPEST = 1000  # the converter overflows the stack at some thousands, which ends the process
TOO_DEEP = f"the limit is {DEEPEST:,} commands and open braces in a row"
LOOKS_DOUBLED = r"backslashes look doubled; a command takes one, and after \\ put a space"
STARTS_A_COMMENT = r"% starts a comment in TeX; write \% for the sign, or \bmod"

RAISED = dict(zip("0123456789+−=()nik′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵏ′", strict=True))
LOWERED = dict(zip("0123456789+−=()nijk", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢⱼₖ", strict=True))


class Typeset(NamedTuple):
    html: str
    error: str  # if there is no HTML
    warnings: list[str]


class Restated(NamedTuple):
    """What the converter is given for a formula."""

    tex: str
    size: str = ""  # an attribute for its <math>
    mistake: str = ""
    warning: str = ""


def typeset(formulas: Sequence[tuple[str, bool]]) -> list[Typeset]:
    """A page's formulas, each with whether it is displayed. They share numbers and macros."""
    typed = [without_notes(trim(tex)) for tex, _ in formulas]
    macros.require_within_limit(typed)
    sources = list(map(source_of, katex.with_own_names(typed)))
    batch = [(source.tex, display) for source, (_, display) in zip(sources, formulas, strict=True)]
    return list(map(result_of, typed, sources, converter().convert_all(batch)))


def result_of(typed: str, source: Restated, html: str) -> Typeset:
    quoted, mistake = f"the formula {' '.join(typed.split()):.60}", source.mistake
    if failure := ERROR.match(html):
        mistake = unescape(failure[1])
    elif UNKNOWN_LABEL.search(html):
        mistake = r"\eqref names no \label on this page"
    if mistake:
        return Typeset("", f"cannot read {quoted}: {mistake}", [])
    # A browser without MathML shows the alttext.
    html = html.replace("<math", f'<math alttext="{escape(typed)}"{source.size}', 1)
    return Typeset(html, "", [f"in {quoted}, {source.warning}"] if source.warning else [])


def without_notes(tex: str) -> str:
    """A % that starts a line or follows a row can only open a comment."""
    return NOTE.sub(r"\1", tex) if "\n" in tex else tex


def trim(tex: str) -> str:
    """The space in a closing "\\ " is part of the formula."""
    return tex.strip() + (" " if re.search(r"(?<!\\)\\\s+\Z", tex) else "")


def source_of(typed: str) -> Restated:
    tex, size = katex.without_size(katex.without_verbatim(typed))
    if len(tex) > DEEPEST and depth_of(tex) > DEEPEST:
        return Restated("", mistake=TOO_DEEP)
    doubled = [] if SINGLE.search(tex) else DOUBLED.findall(tex)  # as some generators need
    if any("Unknown command" not in error_in(command) for command in set(doubled)):
        return Restated("", mistake=LOOKS_DOUBLED)
    if PERCENT.search(tex) and ("\n" in tex or WORDS_AFTER_PERCENT.search(tex)):
        return Restated("", mistake=f"{STARTS_A_COMMENT}; give a comment a line of its own")
    with_signs = PERCENT.sub(r"\1\\%", tex)  # few would comment on one line
    return Restated(
        katex.restated(with_signs), size, "", STARTS_A_COMMENT if with_signs != tex else ""
    )


def depth_of(tex: str) -> int:
    """At most this deep, since any command might take the rest of its group or cell."""
    depths, deepest = [0], 0
    for part in re.findall(r"\\[A-Za-z]+|\\.|[{}&]", tex):
        if part == "{":
            depths.append(depths[-1] + 1)
        elif part == "}" and len(depths) > 1:
            depths.pop()
        elif part in ("&", "\\\\"):
            depths[-1] = depths[-2] + 1 if len(depths) > 1 else 0
        else:
            depths[-1] += 1
        deepest = max(deepest, depths[-1])
    return deepest


def error_in(tex: str) -> str:
    found = ERROR.match(converter().convert_all([(katex.restated(tex), True)])[0])
    return found[1] if found else ""


@cache
def converter() -> LatexToMathML:
    return LatexToMathML(
        macros=katex.MACROS,
        global_group=True,
        continue_on_error=True,
        fancy_error=False,
        allow_unreliable_rendering=True,
    )


def readable(html: str) -> str:
    """O(n² log n) from the MathML of O(n^2 \\log n). Without its markup, 10^9 would read 109."""
    as_xml = re.sub(r"&\w+;", lambda entity: escape(unescape(entity[0])), html)
    as_xml = re.sub("[\x00-\x1f\ufffe\uffff]", " ", as_xml)
    formula = fromstring(as_xml)
    try:
        text = line(formula)
    except RecursionError:
        return formula.attrib["alttext"]
    text = " ".join(re.sub("[\u2061-\u2064\u200b\ufe00-\ufe0f]", "", text).split())
    return re.sub(r"(?<=\() | (?=[(_^₀-₉])", "", text)


def line(element: Element) -> str:
    parts = [line(child) for child in element]
    match element.tag, parts:
        case "msup" | "mover", [base, above]:
            return base + (above if element.get("accent") else script(above, "^", RAISED))
        case "msub" | "munder", [base, below]:
            return base + script(below, "_", LOWERED)
        case "msubsup" | "munderover", [base, below, above]:
            return base + script(below, "_", LOWERED) + script(above, "^", RAISED)
        case "mfrac", [above, below] if element.get("linethickness") == "0":
            return f"{above}, {below}"
        case "mfrac", [above, below]:
            return f"{grouped(above)}/{grouped(below)}"
        case "mroot", [base, degree]:
            return f"{script(degree, '^', RAISED)}√{grouped(base)}"
        case "msqrt", _:
            return f"√{grouped(''.join(parts))}"
        case "mspace", _:
            return " " if element.get("width") else ""
        case "mphantom", _:
            return ""
        case "mtr" | "mtable", _:
            return (" " if element.tag == "mtr" else "; ").join(parts)
        case "mi", _ if len(element.text or "") > 1:  # a function, such as log
            return f" {element.text} "
    return (element.text or "") + "".join(parts)


def script(text: str, sign: str, forms: dict[str, str]) -> str:
    if all(character in forms for character in text):
        return "".join(forms[character] for character in text)
    return sign + grouped(text)


def grouped(text: str) -> str:
    return text if re.fullmatch(r"\d+|.", text) else f"({text.strip()})"
