"""An author's private comments. They leave the text before anything else reads it."""

import re
from collections.abc import Iterator
from itertools import accumulate

from sitegen._markdown import size
from sitegen._markdown.findings import Findings
from sitegen._markdown.percents import BLANK_LINE, reading_of
from sitegen._markdown.syntax import blocks_of
from sitegen._markdown.syntax.formulas import FORMULA, kind_of

LIQUID = r"\{%-?\s*comment\b[^%]*%\}"  # Jekyll's, which may hold another
# From each way to open one, to what closes it.
COMMENTS = {
    r"%%": r"%%",  # Obsidian
    LIQUID: r"\{%-?\s*endcomment\s*-?%\}",
    r"\{%-? *#": r"%\}",
    r"\{#(?=\s|[^{}]*#\})(?![^{}\n]*(?<!#)\})": r"#\}",  # Hexo; but not {# of cells}
    r"\{\{-? */\*": r"\*/ *-?\}\}",  # Hugo
    r"\{\{[<%] *comment *[>%]\}\}": r"\{\{[<%] */ *comment *[>%]\}\}",
    r"(?<![=)])(?<![=)] )(?<!else )\{/\*": r"\*/\}",  # MDX; but not a block of C
    r"\{::comment\}": r"\{:/(?:comment)?\}",  # kramdown
    r"\{>>": r"<<\}",  # CriticMarkup
    r"\[(?://|(?i:comment))\]: *(?:#|<>)": r""" +[("'](?:.+\n)*?.*[)"'](?=[ \t]*\r?$)|[^\r\n]*""",
    r"\[\^_\^\]:": r"[^\r\n]*(?:\r?\n[ \t]+\S[^\r\n]*)*",  # a footnote that nothing calls
    r"<!(?=--)": r"--!?>",
}
OPENING = re.compile("|".join(f"({opening})" for opening in COMMENTS))
CLOSINGS = [re.compile(closing, re.MULTILINE) for closing in COMMENTS.values()]
EMPTY = "<!-- -->"
# These hide no words, and a blog acts on them.
MARKER = re.compile(
    r"(?is)<!--\s*(?:|more|truncate|excerpt|toc|tocstop|endtab|endtimeline)\s*-->"
    r"|<!-- *(tab|timeline) [^\n>]*-->(?=(?>(?:(?!<!--).)*)<!-- *end\1)"
)
UNSURE = "are these %% a comment? If so, end the line with it; if not, write \\%% for each"
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
QUOTED = re.compile(  # an escape, code in a sentence, or a pair of tags that holds code
    r"\\.|(?<!`)(?P<ticks>`++)(?:.|\n(?!\s*\n))+?(?<!`)(?P=ticks)(?!`)"
    r"|<(?P<name>pre|code|script|style)\b(?:[^<]++|<(?!(?P=name)))*?</(?P=name)>"
    r"|\{[%{][-<]? *(?P<tag>raw|highlight|codeblock)\b(?:(?!\{[%{][-<]? *(?P=tag))[\s\S])*?"
    r"\{[%{][-<]? *(?:end|/)(?P=tag)"
)


def without_comments(text: str, findings: Findings, spared: range = range(0)) -> str:
    """The `spared` lines are left alone. `findings` learns which lines are gone."""
    looks_again, allowance = bool(OPENING.search(text)), size.for_parts()
    while looks_again:
        allowance.spend(text.count("\n"))
        prose, raw_blocks = without_code(text, spared)
        kept, done, line, looks_again = [], 0, 1, False
        for start, end, problem in comments_in(text, prose):
            # Code that was left open in the comment has blanked some of the text after it.
            looks_again = prose[end - 1] != text[end - 1]
            if start in raw_blocks and text.startswith("<!--", start):
                kept.append(text[done:start] + EMPTY)  # it still parts two lists
            else:
                start, end = with_its_space(text, done, start, end)
                kept.append(text[done:start])
            line, done = line + line_ends(kept[-1]), end
            if problem:
                findings.mistake(line, problem)
            starts_its_line = text[start - 1 : start] in "\r\n" and not kept[-1].endswith(EMPTY)
            findings.note_cut(line - 1 if starts_its_line else line, line_ends(text[start:end]))
            if looks_again:
                break
        text = "".join(kept) + text[done:]
    return text


def comments_in(text: str, prose: str) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and its mistake, if any."""
    done = 0
    while opening := OPENING.search(prose, done):
        start, done = opening.span()
        closing = closing_of(opening, text)
        reading = reading_of(text, prose, start, closing) if opening[0] == "%%" else "comment"
        if reading == "signs":
            continue
        done = closing.end() if closing else len(text)
        is_html, inside = opening[0] == "<!", text[opening.end() : done]
        if not closing or (is_html and "<!--" in inside):
            mark = "<!--" if is_html else opening[0]
            yield start, done, f"the comment that opens with {mark:.40} is never closed"
        elif not MARKER.match(text, start):
            yield start, done, UNSURE if reading == "unsure" else ""


def closing_of(opening: re.Match[str], text: str) -> re.Match[str] | None:
    closings = CLOSINGS[(opening.lastindex or 1) - 1].finditer(text, opening.end())
    for count, closing in enumerate(closings):
        inside = text[opening.end() : closing.start()] if re.match(LIQUID, opening[0]) else ""
        if len(re.findall(LIQUID, inside)) <= count:
            return closing
    return None


def without_code(text: str, spared: range) -> tuple[str, set[int]]:
    """The text with blanks for its code and math, and where its blocks of raw HTML start."""
    lines = LINE.findall(text)
    lines = [blank(line) if at in spared else line for at, line in enumerate(lines)]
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
    if found["tag"] == "raw":  # which quotes only a template's tags
        return QUOTED.sub(blank_quoted, found[0].replace("{", " "))
    if found["name"] in ("pre", "code"):  # where an HTML comment is still one
        return re.sub(r"(?s)(<!--.*?-->)|.[^<]*", lambda at: at[1] or blank(at[0]), found[0])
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
