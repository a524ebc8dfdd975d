"""What KaTeX allows, and so authors write, restated in terms that our converter takes."""

import re
from collections.abc import Iterable, Iterator

COLOURS = ("blue", "orange", "pink", "red", "green", "gray", "purple")
# The first five are KaTeX's variants of a sign, which differ from it only in size or weight.
MACROS = {
    **{f"small{sign}": f"\\{sign}" for sign in ("setminus", "smile", "frown", "int")},
    **{f"{no}short{sign}": f"\\{no}{sign}" for no in ("", "n") for sign in ("mid", "parallel")},
    **{f"var{sign}": f"\\{sign}" for sign in ("propto", "limsup", "liminf", "injlim", "projlim")},
    **{f"thick{sign}": f"\\{sign}" for sign in ("sim", "approx")},
    **dict.fromkeys(["sdot", "centerdot"], r"\cdot"),
    "and": r"\land",
    "or": r"\lor",
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "pmb": r"\boldsymbol",
    "mapsfrom": "↤",
    "enskip": r"\enspace",
    "textcircled": r"\text{(#1)}",
    "href": "#2",
    "url": r"\texttt",
    "cr": r"\\",
    **dict.fromkeys(["dotsb", "dotsm", "dotsi"], r"\cdots"),
    **dict.fromkeys(["dotsc", "dotso", "mathellipsis"], r"\ldots"),
    **dict.fromkeys(["mbox", "hbox", "textnormal", "textmd", "textup"], r"\text"),
    # These only move things a little.
    **dict.fromkeys(["mathclap", "mathllap", "mathrlap", "smash", "vcenter", "mathnormal"], "{#1}"),
    **dict.fromkeys(["clap", "llap", "rlap"], r"\text"),
    **dict.fromkeys(["nobreak", "allowbreak"], "{}"),
    **{colour: rf"{{\color{{{colour}}}#1}}" for colour in COLOURS},
}
SIZES = {"tiny": 0.5, "scriptsize": 0.7, "footnotesize": 0.8, "small": 0.9, "normalsize": 1}
SIZES |= {"large": 1.2, "Large": 1.44, "LARGE": 1.728, "huge": 2.074, "Huge": 2.488}
STYLED = ("textbf", "textit", "textrm", "textsf", "texttt")
UNDOES = {"textup": ["textit"], "textmd": ["textbf"], "textnormal": list(STYLED)}
TEXT_ESCAPES = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}

SIZE = rf"(?:{'|'.join(SIZES)})(?![A-Za-z])"
# A size that holds for a whole formula, with only a style or a colour before it.
FIRST_SIZE = re.compile(rf"(?:\s|\\[a-z]+style|\\color\{{[^{{}}]*\}})*\\({SIZE})")
COMMAND = r"\\[A-Za-z]+"
FENCE = r"(\\(?:left|right|middle|[bB]igg?[lrm]?))\s*"
GROUP = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"  # braces, up to three deep
LIMIT = rf"\s*({GROUP}|\\[A-Za-z]+|[^\\{{])"
DEFINES = r"\\(?:new|renew|provide)command\s*"
RESTATEMENTS = [
    (rf"\\mathop\s*{GROUP}\s*\\limits\s*_{LIMIT}(?!\s*\^)", r"\\underset{\2}{\1}"),
    (rf"\\mathop\s*{GROUP}\s*\\limits\s*\^{LIMIT}(?!\s*_)", r"\\overset{\2}{\1}"),
    (rf"(\\(?:mathop|overbrace|underbrace)\s*{GROUP})\s*\\(?:no)?limits", r"\1"),
    (r"(\\begin|\\end)\{split\}", r"\1{aligned}"),
    (r"(\\begin|\\end)\{smallmatrix\}", r"\1{matrix}"),
    (r"(\\begin|\\end)\{(align|aligned)at(\*?)\}(?:\{\d+\})?", r"\1{\2\3}"),
    (r"(\\begin|\\end)\{([pbBvV]?matrix)\*\}(?:\[[lcr]\])?", r"\1{\2}"),
    (r"(\\begin\{array\})\{\}", r"\1{l}"),
    (r"(\\\\)\[ *-?[\d.]+ *(?:e[mx]|p[tx]|[cm]m|in) *\]", r"\1"),  # more space below a row
    (r"\\(?:(hspace)\*|(smash)\[[tb]+\])", r"\\\1\2"),
    (r"(\\(?!operatorname\*|tag\*)[A-Za-z]++)\*", r"\1 *"),
    (FENCE + r"(?:<|\\lt(?![A-Za-z]))", r"\1\\langle "),
    (FENCE + r"(?:>|\\gt(?![A-Za-z]))", r"\1\\rangle "),
    (r"\\(m?(?:kern|skip)|hskip)\s*\{([^{}]*)\}", r"\\\1 \2 "),
    # A post for Luogu defines its macro again in each formula.
    (DEFINES + r"(\{\\\w+\}|\\\w+)", r"\\providecommand\1{}\\renewcommand\1"),
    (r"\\((?:La|Ka)?TeX)(?![A-Za-z])", r"\\text{\1}"),
    (r"\\sout" + GROUP, r"\\text{\\sout{\1}}"),
    (r"\\f?colorbox(?:\{[^{}]*\}){1,2}(?=\{)", r"\\fbox"),
    (r"\\textcolor(\{[^{}]*\})" + GROUP, r"{\\color\1\2}"),
    (r"\\color\{#?([0-9A-Fa-f]{6})\}", r"\\color[HTML]{\1}"),
    (r"\\color\{#([0-9A-Fa-f])([0-9A-Fa-f])([0-9A-Fa-f])\}", r"\\color[HTML]{\1\1\2\2\3\3}"),
]
NAMED_COLOUR = re.compile(r"(?<=\\color)\s*\{([A-Za-z]+)\}")
VERBATIM = re.compile(r"\\verb\*?([^A-Za-z*])(.*?)\1")
FONT = r"(?:text(?:bf|md|it|up|rm|sf|tt|normal)?|[fmh]box)(?![A-Za-z])"
IN_TEXT = rf"[^{{}}$\\] | \\(?!\\|color|eqref|{FONT}|{SIZE}) (?:[A-Za-z]+|.) (?:\{{[^{{}}$]*\}})?"
TEXT_PART = re.compile(
    rf"""\\\\ | \\(?:color|eqref) (?:\[\w+\])? \{{[^{{}}]*\}}        # no text may hold these
    | \\(?P<size>{SIZE}) \s*
    | \\(?P<font>{FONT}) \s* \{{ | (?P<words>(?>(?:{IN_TEXT})+)) | \\?.""",
    re.VERBOSE | re.DOTALL,
)
PART = re.compile(
    r"""(?P<rows> \\begin\{[^{}]*\} | \\substack\s*\{ )
    | (?P<opens> \{ | \\left(?![a-z]) \s* (?:\\[A-Za-z]+|\\?.) )
    | (?P<closes> \} | \\end\{[^{}]*\} | \\right(?![a-z]) )
    | (?P<breaks> \\\\ | \\(?:newline|cr)(?![a-z]) )
    | (?P<tag> \\tag\b ) | \\color\[HTML\]\{\w+\} | [^\\{}]+ | \\?.""",
    re.VERBOSE | re.DOTALL,
)


def without_verbatim(tex: str) -> str:
    def as_text(found: re.Match[str]) -> str:
        text = re.sub(r"[\\^~{}_#$%&]", lambda m: TEXT_ESCAPES.get(m[0], f"\\{m[0]}"), found[2])
        return rf"\texttt{{{text}}}"

    return VERBATIM.sub(as_text, tex)


def with_own_names(formulas: Iterable[str]) -> Iterator[str]:
    """An author's own \\small is no size. Under another name, it is safe from being restated."""
    renamed: dict[str, str] = {}
    for tex in formulas:
        for name in re.findall(rf"(?:{DEFINES}\{{?|\\g?def\s*)({COMMAND})", tex):
            use = name + "{a}{b}"
            if restated(use) != use:
                renamed[name] = f"{name}Own"
        yield re.sub(rf"{COMMAND}|\\.", lambda found: renamed.get(found[0], found[0]), tex)


def without_size(tex: str) -> tuple[str, str]:
    """A formula without its opening size, and the attribute that gives its <math> that size."""
    if not (found := FIRST_SIZE.match(tex)):
        return tex, ""
    rest = tex[: found.start(1) - 1] + tex[found.end() :]
    return rest, f' style="font-size:{SIZES[found[1]]}rem"'


def restated(tex: str) -> str:
    if "\\" not in tex:
        return tex
    for pattern, replacement in RESTATEMENTS:
        tex = re.sub(pattern, replacement, tex)
    return in_rows(with_text_split(NAMED_COLOUR.sub(as_in_css, tex)))


def in_rows(tex: str) -> str:
    """The converter breaks a line only in an environment, so a group with a break becomes one."""
    groups = [[""]]  # for each open group, its opening and its parts
    kinds = [{"opens"}]  # and which kinds of part it holds

    def close(environment: str) -> str:
        (opening, *parts), held = groups.pop(), kinds.pop()
        if "rows" in held or not held & {"breaks", "tag"}:
            return opening + "".join(parts)
        colour = parts.pop(0) if parts[0].startswith("\\color") else ""  # it is for every row
        return rf"{opening}{colour}\begin{{{environment}}}{''.join(parts)}\end{{{environment}}}"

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


def with_text_split(tex: str) -> str:
    """The converter takes no math, colour or line break within text, so the text stops there."""
    parts: list[str] = []
    # For each open group: is it text (None outside any), and the commands that style its text.
    groups: list[tuple[bool | None, str]] = [(None, "")]
    for part in TEXT_PART.finditer(tex):
        written, (is_text, style) = part[0], groups[-1]
        if part["font"]:
            written = r"\boxed{" if part["font"] == "fbox" else "{"
            for undone in UNDOES.get(part["font"], []):
                style = style.replace(f"\\{undone}{{", "")
            groups.append((True, f"{style}\\{part['font']}{{" if part["font"] in STYLED else style))
        elif part["size"]:  # the converter has sizes only in text
            written, groups[-1] = "" if is_text else " ", (is_text, f"{style}{written}{{")
        elif part["words"] and is_text:
            written = rf"\text{{{style}{written}}}" + "}" * style.count("{")
        elif written == "{":
            groups.append(groups[-1])
        elif written == "}" and len(groups) > 1:
            groups.pop()
        elif written == "$" and is_text is not None:
            written, groups[-1] = "", (not is_text, style)
        parts.append(written)
    return "".join(parts)
