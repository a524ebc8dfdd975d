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
    (r"\\hspace\*", r"\\hspace"),
    (r"(\\(?!operatorname\*|tag\*)[A-Za-z]++)\*", r"\1 *"),
    (FENCE + r"(?:<|\\lt(?![A-Za-z]))", r"\1\\langle "),
    (FENCE + r"(?:>|\\gt(?![A-Za-z]))", r"\1\\rangle "),
    (r"\\(m?(?:kern|skip)|hskip)\s*\{([^{}]*)\}", r"\\\1 \2 "),
    (r"\\(?:renew|provide)command", r"\\newcommand"),
    (r"\\sout" + GROUP, r"\\text{\\sout{\1}}"),
    (r"\\f?colorbox(?:\{[^{}]*\}){1,2}(?=\{)", r"\\fbox"),
    (r"\\textcolor(\{[^{}]*\})" + GROUP, r"{\\color\1\2}"),
    (r"\\(text\w*)\{(\\color\{[^{}]*\})([^{}]*)\}", r"{\2\\\1{\3}}"),
    (r"\\color\{#?([0-9A-Fa-f]{6})\}", r"\\color[HTML]{\1}"),
    (r"\\color\{#([0-9A-Fa-f])([0-9A-Fa-f])([0-9A-Fa-f])\}", r"\\color[HTML]{\1\1\2\2\3\3}"),
]
NAMED_COLOUR = re.compile(r"(?<=\\color)\s*\{([A-Za-z]+)\}")
VERBATIM = re.compile(r"\\verb\*?([^A-Za-z*])(.*?)\1")
LOGO = re.compile(r"\\((?:La|Ka)?TeX)(?![A-Za-z])")
TEXT = re.compile(r"(\\text(?:bf|it|rm|sf|tt)?\{)((?:[^{}$\\]|\\.|\$[^$]*\$)*+)\}")
EDGE = re.compile(r"\\(begin|end)\{([a-z]+\*?)\}((?<=at\}|t\*\})\{\d+\})?")
ENVIRONMENT = re.compile(r"\\begin\{.*\\end\{.*?\}|\\substack" + GROUP, re.DOTALL)


def without_verbatim(tex: str) -> str:
    def as_text(found: re.Match[str]) -> str:
        text = re.sub(r"[\\^~{}_#$%&]", lambda m: TEXT_ESCAPES.get(m[0], f"\\{m[0]}"), found[2])
        return rf"\texttt{{{text}}}"

    return VERBATIM.sub(as_text, tex)


def restated(tex: str) -> str:
    for pattern, replacement in RESTATEMENTS:
        tex = re.sub(pattern, replacement, tex)
    tex = NAMED_COLOUR.sub(as_in_css, tex)
    tex = LOGO.sub(r"\\text{\1}", TEXT.sub(outside_text, tex))
    tex = EDGE.sub(lambda m: rf"\{m[1]}{{{ENVIRONMENTS.get(m[2], m[2])}}}", tex)
    outside = ENVIRONMENT.sub("", tex)
    if r"\tag" in outside:
        return rf"\begin{{gather*}}{tex}\end{{gather*}}"
    if re.search(r"\\\\|\\newline", outside):
        return rf"\begin{{gathered}}{tex}\end{{gathered}}"
    return tex


def as_in_css(colour: re.Match[str]) -> str:
    from PIL.ImageColor import colormap, getrgb

    if colour[1].lower() not in colormap:
        return colour[0]
    return f"[HTML]{{{bytes(getrgb(colour[1])).hex()}}}"


def outside_text(found: re.Match[str]) -> str:
    """The converter takes no math within text, so the text stops for it."""
    opening, text = found[1], LOGO.sub(r"\1", found[2])
    return opening + re.sub(r"(?<!\\)\$(.+?)\$", lambda m: f"}}{m[1]}{opening}", text) + "}"
