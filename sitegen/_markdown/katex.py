"""What KaTeX allows, and so authors write, restated in terms that our converter takes."""

import re

COLOURS = ("blue", "orange", "pink", "red", "green", "gray", "purple")
MACROS = {
    "and": r"\land",
    "or": r"\lor",
    "newline": r"\\",
    "cr": r"\\",
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "pmb": r"\boldsymbol",
    "sdot": r"\cdot",
    "centerdot": r"\cdot",
    "smallsetminus": r"\setminus",
    "thicksim": r"\sim",
    "thickapprox": r"\approx",
    "mapsfrom": "↤",
    "enskip": r"\enspace",
    "textcircled": r"\text{(#1)}",
    "href": "#2",
    "url": r"\texttt",
    **dict.fromkeys(["dotsb", "dotsm", "dotsi"], r"\cdots"),
    **dict.fromkeys(["dotsc", "dotso", "mathellipsis"], r"\ldots"),
    **dict.fromkeys(["mbox", "hbox", "textnormal", "textmd", "textup"], r"\text"),
    # These only move things a little.
    **dict.fromkeys(["mathclap", "mathllap", "mathrlap", "smash", "vcenter", "mathnormal"], "{#1}"),
    **dict.fromkeys(["clap", "llap", "rlap"], r"\text"),
    **dict.fromkeys(["nobreak", "allowbreak"], "{}"),
    **{colour: rf"{{\color{{{colour}}}#1}}" for colour in COLOURS},
}
ENVIRONMENTS = {
    "split": "aligned",
    "smallmatrix": "matrix",
    "alignedat": "aligned",
    "alignat": "align",
    "alignat*": "align*",
}
TEXT_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}

SIZE = r"\\(?:tiny|scriptsize|footnotesize|small|normalsize|[lL]arge|LARGE|[hH]uge)(?![A-Za-z])"
FENCE = r"(\\(?:left|right|middle|[bB]igg?[lrm]?))\s*"
GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
LIMIT = rf"\s*({GROUP}|\\[A-Za-z]+|[^\\{{])"
RESTATEMENTS = [
    (rf"\\mathop\s*{GROUP}\s*\\limits\s*_{LIMIT}(?!\s*\^)", r"\\underset{\2}{\1}"),
    (rf"\\mathop\s*{GROUP}\s*\\limits\s*\^{LIMIT}(?!\s*_)", r"\\overset{\2}{\1}"),
    (rf"(\\(?:mathop|overbrace|underbrace)\s*{GROUP})\s*\\(?:no)?limits", r"\1"),
    (r"(\\begin\{array\})\{\}", r"\1{l}"),
    (SIZE, " "),
    (r"(\\\\)\[ *-?[\d.]+ *(?:e[mx]|p[tx]|[cm]m|in) *\]", r"\1"),  # more space below a row
    (r"\\(?:(hspace)\*|(smash)\[[tb]+\])", r"\\\1\2"),
    (r"(\\(?!operatorname\*|tag\*)[A-Za-z]++)\*", r"\1 *"),
    (FENCE + r"(?:<|\\lt(?![A-Za-z]))", r"\1\\langle "),
    (FENCE + r"(?:>|\\gt(?![A-Za-z]))", r"\1\\rangle "),
    (r"\\(m?(?:kern|skip)|hskip)\s*\{([^{}]*)\}", r"\\\1 \2 "),
    (r"\\(?:renew|provide)command", r"\\newcommand"),
    (r"\\sout" + GROUP, r"\\text{\\sout{\1}}"),
    (r"\\f?colorbox(?:\{[^{}]*\}){1,2}(?=\{)", r"\\fbox"),
    (r"\\textcolor(\{[^{}]*\})" + GROUP, r"{\\color\1\2}"),
    (r"\\(text\w*)\{\{(\\color\{[^{}]*\}[^{}]*)\}\}", r"\\\1{\2}"),
    (r"\\color\{#?([0-9A-Fa-f]{6})\}", r"\\color[HTML]{\1}"),
    (r"\\color\{#([0-9A-Fa-f])([0-9A-Fa-f])([0-9A-Fa-f])\}", r"\\color[HTML]{\1\1\2\2\3\3}"),
]
NAMED_COLOUR = re.compile(r"(?<=\\color)\s*\{([A-Za-z]+)\}")
VERBATIM = re.compile(r"\\verb\*?([^A-Za-z*])(.*?)\1")
LOGO = re.compile(r"\\((?:La|Ka)?TeX)(?![A-Za-z])")
COLOUR = r"\\color(?:\[\w+\])?\{[^{}]*\}"
TEXT = re.compile(rf"(\\text(?:bf|it|rm|sf|tt)?\{{)((?:[^{{}}$\\]|{COLOUR}|\\.|\$[^$]*\$)*+)\}}")
NO_TEXT = re.compile(rf"(?<!\\)\$(.+?)\$|\\\\|{COLOUR}")
EDGE = re.compile(r"\\(begin|end)\{([a-z]+\*?)\}((?<=at\}|t\*\})\{\d+\})?")
DEFINED = re.compile(r"\\(?:new|renew|provide)command\s*\{?\\([A-Za-z]+)")
PART = re.compile(
    r"(?P<rows>\\begin\{[^{}]*\}|\\substack\s*\{)|(?P<opens>\{|\\left(?![a-z])\s*(?:\\[A-Za-z]+|\\?.))"
    r"|(?P<closes>\}|\\end\{[^{}]*\}|\\right(?![a-z]))|(?P<breaks>\\\\|\\(?:newline|cr)(?![a-z]))"
    r"|(?P<tag>\\tag\b)|\\?.",
    re.DOTALL,
)


def without_verbatim(tex: str) -> str:
    def as_text(found: re.Match[str]) -> str:
        text = re.sub(r"[\\^~{}_#$%&]", lambda m: TEXT_ESCAPES.get(m[0], f"\\{m[0]}"), found[2])
        return rf"\texttt{{{text}}}"

    return VERBATIM.sub(as_text, tex)


def restated(tex: str) -> str:
    for name in set(DEFINED.findall(tex)):  # the converter lets no name of its own be taken
        tex = re.sub(rf"(?<!\\)\\{name}(?![A-Za-z])", rf"\\own{name}", tex)
    for pattern, replacement in RESTATEMENTS:
        tex = re.sub(pattern, replacement, tex)
    tex = NAMED_COLOUR.sub(as_in_css, tex)
    tex = LOGO.sub(r"\\text{\1}", TEXT.sub(outside_text, tex))
    tex = EDGE.sub(lambda m: rf"\{m[1]}{{{ENVIRONMENTS.get(m[2], m[2])}}}", tex)
    return in_rows(tex) if re.search(r"\\(?:\\|newline|cr|tag)", tex) else tex


def in_rows(tex: str) -> str:
    """The converter breaks a line only in an environment, so a group with a break becomes one."""
    groups, kinds = (
        [[""]],
        [{"opens"}],
    )  # of each open group: its opening and parts, and their kinds

    def close(environment: str) -> str:
        (opening, *parts), held = groups.pop(), kinds.pop()
        if "rows" in held or not held & {"breaks", "tag"}:
            return opening + "".join(parts)
        return rf"{opening}\begin{{{environment}}}{''.join(parts)}\end{{{environment}}}"

    for part in PART.finditer(tex):
        kind = part.lastgroup or ""
        if kind in ("rows", "opens"):
            groups.append([part[0]])
            kinds.append({kind})
        elif kind == "closes" and len(groups) > 1:
            whole = close("gathered") + part[0]
            groups[-1].append(whole)
        else:
            groups[-1].append(part[0])
            kinds[-1].add(kind)
    if len(groups) > 1:
        return tex  # the converter says what is not closed
    return close("gather*" if "tag" in kinds[0] else "gathered")


def as_in_css(colour: re.Match[str]) -> str:
    from PIL.ImageColor import colormap, getrgb

    if colour[1].lower() not in colormap:
        return colour[0]
    return f"[HTML]{{{bytes(getrgb(colour[1])).hex()}}}"


def outside_text(found: re.Match[str]) -> str:
    """The converter takes no math, colour or line break within text, so the text stops there."""
    opening, text = found[1], LOGO.sub(r"\1", found[2])
    parts = opening + NO_TEXT.sub(lambda m: f"}}{m[1] or m[0]}{opening}", text) + "}"
    return f"{{{parts}}}" if re.search(COLOUR, text) else parts  # a colour ends with its group
