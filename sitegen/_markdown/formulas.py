"""TeX as MathML, and as text for a place that takes no markup."""

import re
from contextlib import suppress
from functools import cache
from html import escape, unescape
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from sitegen._errors import UsageError, Warn
from sitegen._markdown.katex import MACROS, restated, without_verbatim

PERCENT = re.compile(r"(?<!\\)((?:\\\\)*)%")
COMMENT_LINE = re.compile(r"^[ \t]*% .*", re.MULTILINE)
DOUBLED_SIGN = re.compile(r"(?<!\\)\\\\\{.{0,300}(?<!\\)\\\\\}|\\left\\\\|\w\\\\_", re.DOTALL)
DOUBLED_COMMAND = re.compile(r"(?<!\\)\\(\\[A-Za-z]{2,})(?P<as_name>[\[(=])?")
SINGLE_COMMAND = re.compile(r"(?<!\\)\\[A-Za-z]")
LOOK_DOUBLED = "its backslashes look doubled, as for another generator; use one"
DEEPEST = 1000  # the converter overflows the stack at some thousands, which ends the process
TOO_DEEP = f"the limit is {DEEPEST:,} commands and open braces in a row"

RAISED = dict(zip("0123456789+−=()nik′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵏ′", strict=True))
LOWERED = dict(zip("0123456789+−=()nijk", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢⱼₖ", strict=True))


def mathml(typed: str, display: bool, warn: Warn) -> str:
    # The space in a closing "\ " is part of the formula.
    tex = typed.strip() + (" " if re.search(r"(?<!\\)\\\s+\Z", typed) else "")
    quoted = f"{' '.join(tex.split()):.60}"
    source = without_verbatim(tex)
    source = COMMENT_LINE.sub("", source) if "\n" in source else source
    doubled = doubled_commands(source)
    if DOUBLED_SIGN.search(source) or not all(map(may_start_a_row, doubled)):
        raise UsageError(f"cannot read the formula {quoted}: {LOOK_DOUBLED}")
    if len(source) > DEEPEST and depth_of(source) > DEEPEST:
        raise UsageError(f"cannot read the formula {quoted}: {TOO_DEEP}")
    if doubled:
        warn(rf"in the formula {quoted}, \\ starts a new line; for a command, use one backslash")
    if PERCENT.search(source):
        warn(f"in the formula {quoted}, % starts a comment; write \\% for the sign, or \\bmod")
        with suppress(LatexError):
            if "\n" not in source:  # few comment on a formula of one line
                return converted(PERCENT.sub(r"\1\\%", source), display, tex)
    try:
        return converted(re.sub(PERCENT.pattern + ".*", r"\1", source), display, tex)
    except LatexError as error:
        cause = re.sub(r"^[\d:. ]+", "", str(error))
        raise UsageError(f"cannot read the formula {quoted}: {cause}") from None


def converted(source: str, display: bool, typed: str) -> str:
    html = converter().convert_with_local_state(restated(source), displaystyle=display)
    return html.replace("<math", f'<math alttext="{escape(typed)}"', 1)  # shown without MathML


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


def doubled_commands(tex: str) -> list[re.Match[str]]:
    if SINGLE_COMMAND.search(tex):
        return []
    return [found for found in DOUBLED_COMMAND.finditer(tex) if is_command(found[1])]


def may_start_a_row(doubled: re.Match[str]) -> bool:
    """Two backslashes also end an equation, and the next may start with sum[i] or max(a, b)."""
    return bool(doubled["as_name"]) and "=" in doubled.string[: doubled.start()]


def is_command(word: str) -> bool:
    try:
        converter().convert_with_local_state(word, displaystyle=False)
    except LatexError as error:
        return "Unknown command" not in str(error)
    return True


@cache
def converter() -> LatexToMathML:
    return LatexToMathML(macros=MACROS, fancy_error=False, allow_unreliable_rendering=True)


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
