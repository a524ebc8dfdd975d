"""Tables, as GitHub writes them."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from markdown_it.token import Token

from sitegen._markdown import size

RULES = {"left": ":--", "center": ":-:", "right": "--:"}


def table_of(rows: Iterable[Sequence[str]], rules: Sequence[str]) -> str:
    head, *body = ([re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, rules, *body))


def rewritten(rows: Sequence[Sequence[tuple[Token, str]]], merges_cells: bool) -> str:
    """From each cell's token and text. Where cells cannot merge, each repeats the text."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    rules: dict[int, str] = {}
    for top, row in enumerate(rows):
        left = 0
        for cell, text in row:
            while left in grid[top]:
                left += 1
            side = re.search("left|center|right", str(cell.attrs.get("style")))
            height, width = (int(cell.attrs.get(span, 1)) for span in ("rowspan", "colspan"))
            for down, across in product(range(height), range(width)):
                is_joined = merges_cells and (down or across)
                grid[top + down][left + across] = ("^" if down else "<") if is_joined else text
                rules.setdefault(left + across, RULES[side[0]] if side else "---")
    size.for_output().spend(sum(len(text) for row in grid for text in row.values()))
    cells = ([text for _, text in sorted(row.items())] for row in grid)
    return table_of(cells, list(rules.values()))


def is_merged(cell: Token) -> bool:
    return "rowspan" in cell.attrs or "colspan" in cell.attrs
