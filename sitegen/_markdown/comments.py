"""An author's private comments. They leave the text before anything else reads it."""

import re
from collections.abc import Iterator
from itertools import accumulate

from sitegen._markdown import size
from sitegen._markdown.findings import Findings
from sitegen._markdown.syntax import blocks_of
from sitegen._markdown.syntax.formulas import FORMULA, kind_of

# From each way to open one, to what closes it.
COMMENTS = {
    r"%%": r"%%",  # Obsidian
    r"\{%-? *comment\b[^%]*%\}": r"\{%-? *endcomment *-?%\}",  # Jekyll
    r"\{%-? *#": r"%\}",
    r"\{#(?=\s|[^{}\n]*#\})": r"#\}",  # Hexo
    r"\{\{-? */\*": r"\*/ *-?\}\}",  # Hugo
    r"\{\{[<%] *comment *[>%]\}\}": r"\{\{[<%] */ *comment *[>%]\}\}",
    r"(?<!\S)\{/\*": r"\*/\}",  # MDX
    r"\{::comment\}": r"\{:/(?:comment)?\}",  # kramdown
    r"\{>>": r"<<\}",  # CriticMarkup
    r"\[(?://|(?i:comment))\]: *(?:#|<>)": r""" +[("'](?:.+\n)*?.*[)"'](?=[ \t]*\r?$)|[^\r\n]*""",
    r"<!(?=--)": r"--!?>",  # passes through as HTML, where Markdown takes it for that
}
OPENING = re.compile("|".join(f"({opening})" for opening in COMMENTS))
CLOSINGS = [re.compile(closing, re.MULTILINE) for closing in COMMENTS.values()]
SURE_OPENING = re.compile(r"(?<= )%%(?:[^\W\d]|\r?\n)")
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
NEW_BLOCK = re.compile(r"\n[ \t]*(?:\r?\n|[-+*#>|`~<:]|\d+[.)] )")
BLANK_LINE = re.compile(r"\n[ \t>]*\r?\n")
QUOTED = re.compile(  # an escape, code in a sentence, or raw HTML that holds code
    r"\\.|(?<!`)(?P<ticks>`++)(?:.|\n(?!\s*\n))+?(?<!`)(?P=ticks)(?!`)"
    r"|<(?P<name>pre|code|script|style)\b(?:[^<]++|<(?!(?P=name)))*?</(?P=name)>"
)


def without_comments(text: str, findings: Findings, first_line: int = 0) -> str:
    """The lines above `first_line` are left alone. `findings` learns which lines are gone."""
    looks_again = bool(OPENING.search(text))
    while looks_again:
        prose, raw_blocks = without_code(text, first_line)
        kept, done, line, looks_again = [], 0, 1, False
        for start, end, problem in comments_in(text, prose, raw_blocks):
            # Code that was left open in the comment has blanked some of the text after it.
            looks_again = prose[end - 1] != text[end - 1]
            start, end = with_its_space(text, done, start, end)
            kept.append(text[done:start])
            line, done = line + line_ends(kept[-1]), end
            if problem:
                findings.mistake(line, problem)
            starts_its_line = text[start - 1 : start] in "\r\n"
            findings.note_cut(line - 1 if starts_its_line else line, line_ends(text[start:end]))
            if looks_again:
                break
        text = "".join(kept) + text[done:]
    return text


def comments_in(text: str, prose: str, raw_blocks: set[int]) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and its mistake, if any."""
    done = 0
    while opening := OPENING.search(prose, done):
        start, done = opening.span()
        closing = CLOSINGS[(opening.lastindex or 1) - 1].search(text, done)
        if opening[0] == "%%" and is_operator(text, start, closing):
            continue
        done = closing.end() if closing else len(text)
        is_html, inside = opening[0] == "<!", text[opening.end() : done]
        if not closing or (is_html and "<!--" in inside):
            mark = "<!--" if is_html else opening[0]
            yield start, done, f"the comment that opens with {mark:.40} is never closed"
        elif not is_html or (NEW_BLOCK.search(inside) and start not in raw_blocks):
            yield start, done, ""


def is_operator(text: str, start: int, closing: re.Match[str] | None) -> bool:
    """As in a %% b or "100%%", with nothing later that could close a comment."""
    before = text[max(0, start - 40) : start].rpartition("\n")[2]
    if not before.strip(" \t>\ufeff") or SURE_OPENING.match(text, start):
        return False
    if not closing:
        return True
    ends_its_line = not text[closing.end() : closing.end() + 40].partition("\n")[0].strip()
    return not ends_its_line and bool(BLANK_LINE.search(text, start, closing.start()))


def without_code(text: str, first_line: int) -> tuple[str, set[int]]:
    """The text with blanks for its code and math, and where its blocks of raw HTML start."""
    size.for_parts().spend(text.count("\n"))
    lines = LINE.findall(text)
    lines[:first_line] = map(blank, lines[:first_line])
    starts, raw_blocks = [0, *accumulate(map(len, lines))], set()
    for block in blocks_of("".join(line.rstrip("\r\n").lstrip("\ufeff") + "\n" for line in lines)):
        top, bottom = block.map or (0, 0)
        if block.type in ("fence", "code_block") and "mistake" not in block.meta:
            lines[top:bottom] = map(blank, lines[top:bottom])
        elif block.type == "html_block":
            raw_blocks.add(starts[top] + lines[top].find("<"))
    prose = FORMULA.sub(blank_formula, QUOTED.sub(blank_quoted, "".join(lines)))
    return prose, raw_blocks


def blank(code: str) -> str:
    return re.sub(r"[^\r\n]+", lambda line: " " * len(line[0]), code)


def blank_quoted(found: re.Match[str]) -> str:
    return found[0] if re.fullmatch(r"\\[^%{<[]", found[0]) else blank(found[0])


def blank_formula(found: re.Match[str]) -> str:
    return blank(found[0]) if kind_of(found) and not BLANK_LINE.search(found[0]) else found[0]


def with_its_space(text: str, done: int, start: int, end: int) -> tuple[int, int]:
    """A comment takes the lines that it has to itself, which would part a list or a table."""
    line_start = max(done, text.rfind("\n", done, start) + 1)
    rest = re.compile(r"[ \t]*(\r\n?|\n)?").match(text, end)
    assert rest, "it may be empty"
    before = text[line_start:start]
    if rest[1] and text[line_start - 1 : line_start] in "\n" and not before.strip(" \t>"):
        return line_start, rest.end()
    follows_space = text[start - 1 : start] in " \n"
    return start, (rest.start(1) if rest[1] else rest.end()) if follows_space else end


def line_ends(text: str) -> int:
    return len(re.findall(r"\r\n?|\n", text))
