"""TeX for the KaTeX in Hugo. It takes less than our pages do, and stops a build at a refusal."""

import re

from sitegen._markdown.formulas import PERCENT, readable, typeset
from sitegen._markdown.katex import GROUP

# Found by giving Hugo 0.162 each command that our converter knows.
LACKED_SIGNS = re.compile(
    r"""\\(?: and | or | mapsfrom | erfc? | iddots | lightning | ascnode | rupee | fcmp | VDash
    | (?:aw|cirfn|f|idots|iii|sum)int | int(?:[Bb]ar|clockwise) | (?:varoint|ointctr)clockwise
    | big(?:cupdot|doublevee|doublewedge|sqcap|times) | (?:arc|botdot|meas|quest|star|vee)eq
    | wedgeq | eqdef | dotsminusdots | kernelcontraction | [Cc]olondash | (?:[Dd]ash|Sim)colon
    | Y(?:left|right) | [lr]Angle | (?:ll|rr)(?:angle|parenthesis)
    | n(?:equiv|gtrless|gtrsim|lessgt|lesssim|subset|supset) ) (?![A-Za-z])""",
    re.VERBOSE,
)
LACKED = re.compile(
    r"""\\(?: cramped | displaylimits | mspace | (?:over|under)(?:bracket|paren) | prescript
    | shove(?:left|right) | sideset | slashed | symbf | textsc | vertoverlay ) (?![A-Za-z])
    | \\color\[""",
    re.VERBOSE,
)
CHINESE = "\u3000-\u30ff\u4e00-\u9faf\uff00-\uff60"
KNOWN_SIGNS = "Α-ΡΣ-Ωα-ω°±²³·×÷…←→⇒⇔∀∃∈∉∑−∞∧∨∩∪≈≠≡≤≥⊂⊆⊕⋅⌈⌉⌊⌋"
BEYOND_ASCII = re.compile(
    rf"""(?P<text> \\text\w*\{{ [^{{}}$]* \}} )
    | (?P<chinese> (?<=[_^])[{CHINESE}] | [{CHINESE}]+ ) | [^\x00-\x7f{KNOWN_SIGNS}]""",
    re.VERBOSE,
)
OPERATORS = "max|min|gcd|lim|sup|inf|log|l[ng]|sin|cos|tan|exp|deg|det|dim"
OVER_ONE = r"\\(?:sqrt|bar|(?:wide)?hat|(?:wide)?tilde|vec|d?dot)(?![A-Za-z])"
ANYWHERE = [
    (rf"(\\[dt]?(?:frac|binom))\s*([{CHINESE}])", r"\1{\2}"),
    (r"\\(begin|end)\{multline\*?\}", r"\\\1{gathered}"),
    (r"\\mbox(?![A-Za-z])", r"\\text"),
    (r"\\color\[HTML\]\{", r"\\color{#"),
    (rf"\\textcircled{GROUP}", r"\\text{\g<0>}"),
    (rf"([_^]|frac)\s*(\\(?:{OPERATORS})(?![A-Za-z])|{OVER_ONE}\s*(?:{GROUP}|\w))", r"\1{\2}"),
]
IN_A_LINE = [  # it has these only for a displayed formula
    (r"\\(?:begin|end)\{equation\*?\}", ""),
    (r"\\(begin|end)\{(align|gather)\*?\}", r"\\\1{\2ed}"),
    (r"\\(begin|end)\{alignat\*?\}", r"\\\1{alignedat}"),
    (r"\\(begin|end)\{split\}", r"\\\1{aligned}"),
    (rf"\\tag\*?\s*{GROUP}", r"\\qquad\\text{(\1)}"),
]


def restated(tex: str, is_block: bool) -> str | None:
    """None if it has no way to say this. `tex` is one line, so a % in it is the sign."""
    tex = PERCENT.sub(r"\1\\%", tex)
    for pattern, replacement in ANYWHERE + ([] if is_block else IN_A_LINE):
        tex = re.sub(pattern, replacement, tex)
    tex = re.sub(r"(\\begin\{array\}\s*\{)([lcr|: ]*)", lambda spec: with_columns(spec, tex), tex)
    tex = LACKED_SIGNS.sub(lambda name: as_sign(name[0], tex), tex)
    return None if LACKED.search(tex) else BEYOND_ASCII.sub(as_text, tex)


def with_columns(spec: re.Match[str], tex: str) -> str:
    """An array must name as many columns as its longest row has."""
    cells = max(row.count("&") + 1 for row in tex[spec.end() :].split("\\\\"))
    return spec[0] + "c" * (cells - len(re.findall("[lcr]", spec[2])))


def as_sign(command: str, tex: str) -> str:
    is_own_macro = re.search(rf"def{re.escape(command)}(?![A-Za-z])", tex)
    sign = typeset([(command, False)])[0].html
    return command if is_own_macro or not sign else f" {readable(sign)} "


def as_text(found: re.Match[str]) -> str:
    """It takes Chinese only as text, and a sign that it does not know only by its number."""
    if found["text"]:
        return re.sub(rf"[^\x00-\x7f{CHINESE}]", by_number, found[0])
    return rf"{{\text{{{found['chinese'] or by_number(found)}}}}}"


def by_number(sign: re.Match[str]) -> str:
    return rf'{{\char"{ord(sign[0]):X}}}'
