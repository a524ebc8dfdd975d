"""GitHub's tables, in which a bar inside a formula or code needs no escape, and no cell is lost.

In Luogu's, ^ joins the cell above and < the cell to the left. On GitHub those signs are text, as
in a table of operators. So cells merge only under the ::cute-table line, which only Luogu reads.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore

from sitegen._markdown.syntax.places import inline, text_of
from sitegen._markdown.tokens import within

RULE = re.compile(r"(?!- |-$)\|?(?>(?:[ \t]*+:?-++:?[ \t]*+(?:\||$))+)")
ALIGNMENTS = {(True, False): "left", (True, True): "center", (False, True): "right"}
BAR = re.compile(r"\\\||(?P<bar>\|)")
BAR_IN_TEXT = re.compile(
    r"\\[|$`]|(`++)[^`]+\1|\$\$[^$]+\$\$|\\\([^()]+\\\)"  # steps over escapes, code and math
    r"|\$(?! *\| )[^$]+(?<! \| )\$(?!\d)|(?P<bar>\|)"  # but not over | $5 | $6 |
)
DIRECTIVE = re.compile(r":::?cute-table(\{.*\})?")
MOST_ADDED = 16  # empty cells in a short row. A browser leaves the rest of it blank as well
UNMERGED = r"^ and < merge cells only under a ::cute-table line; for the sign, write \^ or \<"


def plugin(md: MarkdownIt) -> None:
    md.block.ruler.before("code", "whole_table", table, {"alt": ["paragraph", "reference"]})
    md.core.ruler.push("bars", unescape_bars)


def unescape_bars(state: StateCore) -> None:
    """In a cell, \\| is a bar even in code and math."""
    for token in within(cell for cell in state.tokens if "is_cell" in cell.meta):
        if token.type in ("code_inline", "formula"):
            token.content = token.content.replace("\\|", "|")


def table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    def is_row(line: int) -> bool:
        return line < end and 0 <= state.sCount[line] - state.blkIndent < 4

    if not is_row(start + 1) or "|" not in text_of(state, start) or state.is_code_block(start):
        return False
    rule = text_of(state, start + 1).strip()
    if not RULE.fullmatch(rule):
        return False
    columns = split(rule, BAR)
    if len(cells_of(text_of(state, start), len(columns))) != len(columns):
        return False
    if silent:
        return True

    last = start + 2
    enders = state.md.block.ruler.getRules("blockquote")
    while is_row(last) and text_of(state, last).strip():
        if any(ends(state, last, end, True) for ends in enders):
            break
        last += 1

    follows_text = bool(state.tokens) and state.tokens[-1].type == "paragraph_close"
    merges = follows_text and bool(DIRECTIVE.fullmatch(state.tokens[-2].content))
    attributes = {"tabindex": "0"}  # a wide one scrolls, by keys too
    if merges:
        del state.tokens[-3:]  # the directive's paragraph
        attributes["class"] = "merged"
    state.push("table_open", "table", 1).attrs.update(attributes)
    push_rows(state, "thead", range(start, start + 1), columns, merges)
    if last > start + 2:
        push_rows(state, "tbody", range(start + 2, last), columns, merges)
    state.push("table_close", "table", -1)
    state.line = last
    return True


def push_rows(state: StateBlock, part: str, lines: range, columns: list[str], merges: bool) -> None:
    width, tag = len(columns), "th" if part == "thead" else "td"
    typed = [cells_of(text_of(state, line), width) for line in lines]
    grid = [[cell.strip() for cell in fitted(row, width)] for row in typed]
    spans = dict(merged(grid)) if merges else None

    state.push(f"{part}_open", part, 1)
    for row, line in enumerate(lines):
        opening = state.push("tr_open", "tr", 1)
        opening.map = [line, line + 1]
        if "".join(typed[row][width:]).strip():
            opening.meta["warning"] = (
                f"this row has {len(typed[row])} cells and its header {width}, so the last cell"
                " holds the rest; for a bar inside a cell, write \\|"
            )
        elif not merges and ("<" in grid[row][1:] or (row and "^" in grid[row])):
            opening.meta["warning"] = UNMERGED
        for column, (text, rule) in enumerate(zip(grid[row], columns, strict=False)):
            if spans is not None and (row, column) not in spans:
                continue
            cell = state.push(f"{tag}_open", tag, 1)
            cell.attrs.update(spans[row, column] if spans else {})
            if side := ALIGNMENTS.get((rule.strip()[0] == ":", rule.strip()[-1] == ":")):
                cell.attrSet("style", f"text-align: {side};")
            state.tokens.append(inline(text, line))
            state.tokens[-1].meta["is_cell"] = True
            state.push(f"{tag}_close", tag, -1)
        state.push("tr_close", "tr", -1)
    state.push(f"{part}_close", part, -1)


def cells_of(row: str, width: int) -> list[str]:
    """Where GitHub's reading fills the row exactly, it stands."""
    cells = split(row, BAR)
    return cells if len(cells) == width else split(row, BAR_IN_TEXT)


def split(row: str, bars: re.Pattern[str]) -> list[str]:
    row = row.strip().removeprefix("|")
    edges = [-1, *(found.start() for found in bars.finditer(row) if found["bar"])]
    if edges[-1] < len(row) - 1:
        edges.append(len(row))
    return [row[left + 1 : right] for left, right in pairwise(edges)]


def fitted(cells: list[str], width: int) -> list[str]:
    if len(cells) > width and "".join(cells[width:]).strip():
        return [*cells[: width - 1], "|".join(cells[width - 1 :])]
    return [*cells, *[""] * MOST_ADDED][:width]


def merged(grid: list[list[str]]) -> Iterator[tuple[tuple[int, int], dict[str, int]]]:
    """The cells that remain. Each takes in the widest, then tallest, rectangle of signs."""
    joined: set[tuple[int, int]] = set()

    def is_sign(row: int, column: int, signs: tuple[str, ...]) -> bool:
        is_there = row < len(grid) and column < len(grid[row])
        return is_there and grid[row][column] in signs and (row, column) not in joined

    for top, cells in enumerate(grid):
        for left in range(len(cells)):
            if (top, left) in joined:
                continue
            right, bottom = left + 1, top + 1
            while is_sign(top, right, ("<",)):
                right += 1
            while is_sign(bottom, left, ("^",)) and all(
                is_sign(bottom, column, ("^", "<")) for column in range(left + 1, right)
            ):
                bottom += 1
            joined.update(product(range(top, bottom), range(left, right)))
            spans = {"colspan": right - left, "rowspan": bottom - top}
            yield (top, left), {name: span for name, span in spans.items() if span > 1}
