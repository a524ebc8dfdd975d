"""TeX as MathML, and as text for a place that takes no markup."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape, unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexToMathML

from sitegen._markdown import katex

PERCENT = re.compile(r"(?<!\\)((?:\\\\)*)%")
COMMENT_LINE = re.compile(r"^[ \t]*% .*", re.MULTILINE)
SINGLE = re.compile(r"(?<!\\)\\[A-Za-z]")
DOUBLED = re.compile(r"\\(\\(?:[A-Za-z]{2,}|[{}_]))")
ERROR = re.compile(r'<\w+ class="math-core-error" title="[\d:. ]*([^"]*)')
DEEPEST = 1000  # the converter overflows the stack at some thousands, which ends the process
TOO_DEEP = f"the limit is {DEEPEST:,} commands and open braces in a row"

RAISED = dict(zip("0123456789+−=()nik′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵏ′", strict=True))
LOWERED = dict(zip("0123456789+−=()nijk", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢⱼₖ", strict=True))


class Typeset(NamedTuple):
    html: str
    error: str  # if there is no HTML
    warnings: list[str]


def typeset(formulas: Sequence[tuple[str, bool]]) -> list[Typeset]:
    """A page's formulas, each with whether it is displayed. They share numbers and macros."""
    sized = [katex.without_size(tex) for tex in katex.with_own_names(tex for tex, _ in formulas)]
    prepared = [source_of(tex) for tex, _ in sized]
    displayed = [display for _, display in formulas]
    batch = list(zip([source or "" for source, _ in prepared], displayed, strict=True))
    results, converted = [], converter().convert_all(batch)
    for (tex, _), (_, size), (source, doubts), html in zip(
        formulas, sized, prepared, converted, strict=True
    ):
        quoted, failure = f"the formula {' '.join(tex.split()):.60}", ERROR.match(html)
        if "(??)" in html and "\\eqref" in tex:
            doubts.append("\\eqref names no \\label on this page")
        if failure or source is None:
            causes = [*doubts, unescape(failure[1]) if failure else TOO_DEEP]
            results.append(Typeset("", f"cannot read {quoted}: {'; '.join(causes)}", []))
        else:  # a browser without MathML shows the alttext
            html = html.replace("<math", f'<math alttext="{escape(trim(tex))}"{size}', 1)
            results.append(Typeset(html, "", [f"in {quoted}, {doubt}" for doubt in doubts]))
    return results


def trim(tex: str) -> str:
    """The space in a closing "\\ " is part of the formula."""
    return tex.strip() + (" " if re.search(r"(?<!\\)\\\s+\Z", tex) else "")


def source_of(tex: str) -> tuple[str | None, list[str]]:
    """What the converter is given, unless it is too deep, and what may not be as meant."""
    source, doubts = katex.without_verbatim(trim(tex)), list[str]()
    if len(source) > DEEPEST and depth_of(source) > DEEPEST:
        return None, doubts
    source = COMMENT_LINE.sub("", source) if "\n" in source else source
    doubled = [] if SINGLE.search(source) else DOUBLED.findall(source)  # as some generators need
    if any("Unknown command" not in error_in(command) for command in doubled):
        doubts.append(r"backslashes look doubled: \\ starts a new line, and a command takes one")
    if PERCENT.search(source):
        doubts.append(r"% starts a comment; write \% for the sign, or \bmod")
        with_signs = PERCENT.sub(r"\1\\%", source)
        is_sign = "\n" not in source and not error_in(with_signs)  # few comment on one line
        source = with_signs if is_sign else re.sub(f"{PERCENT.pattern}.*", r"\1", source)
    return katex.restated(source), doubts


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
