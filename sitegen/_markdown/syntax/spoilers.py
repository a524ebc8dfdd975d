"""Spoilers as forums and other generators spell them. Each becomes a folded box."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from sitegen._markdown.syntax.boxes import FOLDING, INTERRUPTS, push_box
from sitegen._markdown.syntax.places import is_inside, placed, text_of

BBCODE = "(?:spoiler|details|collapse|hide)"  # on forums
ELEMENT = "(?:[Ss]poiler|Accordion|Collapse)(?![-\\w])"  # on Codeforces, and in MDX
ADMONITION_END = r"\{\{< */admonition *>\}\}"  # of Hugo's LoveIt, whose open boxes have it too
# From each opening tag, whose group holds the title, to its closing one.
TAGS = {
    rf"\{{%-? *{FOLDING}\b([^%\n]*)%\}}": rf"\{{%-? *end{FOLDING} *-?%\}}",  # Hexo
    # Hugo
    rf"\{{\{{[<%] *{FOLDING}\b([^\n]*?)[>%]\}}\}}": rf"\{{\{{[<%] */ *{FOLDING} *[>%]\}}\}}",
    r'\{\{< *admonition(?: +\w+(?= ))?([^\n]*?)[ =]"?false"? *>\}\}': ADMONITION_END,
    rf"(?i:\[(?:spoiler |{BBCODE}(?:=| title=|(?=\])))([^][\n]*)\])": rf"(?i:\[/{BBCODE}\])",
    rf"<{ELEMENT}([^<>\n]*)>": f"</{ELEMENT}>",
    rf"/{{3,}} *{FOLDING} *(?:\||$)(.*)": r"^/{3,} *$",  # PyMdown
}
PAIRS = [(re.compile(f"{opening} *"), re.compile(closing)) for opening, closing in TAGS.items()]
MOST_NESTED = 8  # more are tags that were never closed
LONGEST = 5000  # characters that are searched for the end of one in a sentence
NAMED_TITLE = re.compile(r'(?:^|\b(?:summary|title|text)=)"([^"]*)"')
QUOTED = re.compile(r">!(?![\[=]) *")  # Stack Exchange and Reddit
# Discord's. Within the bars is a word or a number, or they would be a norm such as ||x - y||.
BARS = (
    r"(?<![A-Za-z0-9|)\]])\|\|(?=\d+\||[^|\n]*(?:[A-Za-z]{3}|[\u3400-\u9fff]))"
    r"(?![ '\"])[^|\n]+(?<! )\|\|(?![\w|(])"
)
IN_A_SENTENCE = re.compile(
    "|".join(f"{opening}(?s:.{{0,{LONGEST}}}?){closing}" for opening, closing in TAGS.items())
    + r"|>!\S.{0,5000}?!<|\{%-? *(?:spoiler|hideInline|hide|psw)\b[^%\n]*%\}"
    + f"|{BARS}"
    + "".join(f"|{closing}" for closing in TAGS.values() if closing != ADMONITION_END)
)
FOLDED_FENCE = re.compile(  # Joplin's, MyST's, and that of Obsidian's admonitions
    r" *(?:spoiler\b|\{(?:dropdown|toggle)\}"
    r"|ad-.*\n(?:\w+:.*\n)*?collapse:(?! *(?:open|none|false)))"
)
CANNOT_FOLD = "a spoiler cannot fold within a sentence; give it lines of its own"
CODE_SPAN = re.compile(r"(?<!`)`++[^`]++`++|\\.")


def plugin(md: MarkdownIt) -> None:
    for rule in tagged, quoted, barred:
        md.block.ruler.before("fence", rule.__name__, rule, INTERRUPTS)  # type: ignore[arg-type]
    md.inline.ruler.after("text", "spoiler", placed(in_a_sentence))
    md.core.ruler.before("boxes", "fences", fold_fences)
    md.core.ruler.before("inline", "spoilers", across_blocks)


def tagged(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first = text_of(state, start)
    if first[:1] not in "{[</" or state.is_code_block(start):
        return False
    for opening, closing in PAIRS:
        if found := opening.match(first):
            last, length = end_of(state, start, end, opening, closing)
            if length is None and (first[found.end() :] or IN_A_SENTENCE.match(first)):
                return False  # it is part of a sentence
            if not silent:
                state.eMarks[last] -= length or 0
                skip(state, start, found.end())
                named = NAMED_TITLE.search(words := (found[1] or "").strip())
                info = f"spoiler[{named[1] if named else words}]"
                box = push_box(state, start, range(start, last + 1), ":::", info)
                if length is None:
                    box.meta["mistake"] = (
                        "end this spoiler with its closing tag, on a line of its own"
                    )
            return True
    return False


def end_of(
    state: StateBlock, start: int, end: int, opening: re.Pattern[str], closing: re.Pattern[str]
) -> tuple[int, int | None]:
    """A spoiler's last line, and the length of the tag that closes it there, if any does."""
    depth = 0
    for line in range(start, end):
        text = text_of(state, line)
        if depth > MOST_NESTED or not is_inside(state, line):
            return line - 1, None
        depth += bool(opening.match(text))
        if found := closing.search(text):
            depth -= 1
        if found and not depth:
            return line, None if text[found.end() :].strip() else len(text) - found.start()
    return end - 1, None


def quoted(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.is_code_block(start) or not QUOTED.match(text_of(state, start)):
        return False
    if silent:
        return True
    last = start
    while last < end and is_inside(state, last) and (text := text_of(state, last).rstrip()):
        if found := QUOTED.match(text):
            skip(state, last, found.end())
        last += 1
        if text.endswith("!<"):
            state.eMarks[last - 1] = state.src.rindex("!<", 0, state.eMarks[last - 1])
            break
    push_box(state, start, range(start, last), ":::", "spoiler")
    return True


def barred(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    found = not state.is_code_block(start) and re.fullmatch(BARS, text_of(state, start).rstrip())
    if found and not silent:
        state.eMarks[start] = state.src.rindex("||", 0, state.eMarks[start])
        skip(state, start, len("||"))
        push_box(state, start, range(start, start + 1), ":::", "spoiler")
    return bool(found)


def skip(state: StateBlock, line: int, length: int) -> None:
    """Take a mark off the start of a line."""
    start = state.bMarks[line] + state.tShift[line] + length
    state.bMarks[line] = min(start, state.eMarks[line])
    state.tShift[line], state.sCount[line] = 0, state.blkIndent


def fold_fences(state: StateCore) -> None:
    tokens = []
    for token in state.tokens:
        if token.type == "fence" and FOLDED_FENCE.match(f"{token.info}\n{token.content}"):
            box = token.copy(type="box_open", nesting=1, markup=":::", info="spoiler", content="")
            box.meta, box.attrs = {}, {}
            tokens += [box, token, box.copy(type="box_close", nesting=-1, meta={}, attrs={})]
        else:
            tokens.append(token)
    state.tokens[:] = tokens


def across_blocks(state: StateCore) -> None:
    """A spoiler that opens in a sentence, and closes in a later block, loses all that it holds."""
    blocks = [token for token in state.tokens if token.content]
    for opening, closing in PAIRS[:-1]:  # the last has only whole lines
        if not closing.search(state.src):
            continue
        unclosed: list[tuple[int, int]] = []  # the block of each opening, and its place there
        for index, block in enumerate(blocks):
            if block.type not in ("inline", "html_block"):
                continue
            prose = CODE_SPAN.sub(lambda code: " " * len(code[0]), block.content)
            for tag in re.finditer(f"(?P<opens>{opening.pattern})|{closing.pattern}", prose):
                if tag["opens"]:
                    unclosed.append((index, tag.start()))
                elif unclosed:
                    first, start = unclosed.pop()
                    if first < index or block.type == "html_block" or tag.start() - start > LONGEST:
                        blocks[first].meta["mistake"] = CANNOT_FOLD
                        blocks[first].content = blocks[first].content[:start]
                        for held in blocks[first + 1 : index + 1]:
                            held.content = ""


def in_a_sentence(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] in "{[<>|" and IN_A_SENTENCE.match(
        state.src, state.pos, state.posMax
    )
    if found and not silent:
        token = state.push("mistake", "", 0)
        token.content = "…"
        token.meta["mistake"] = CANNOT_FOLD
    state.pos = found.end() if found else state.pos
    return bool(found)
