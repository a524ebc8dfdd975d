"""Luogu's tables, in which ^ joins the cell above and < the cell to the left.

On GitHub those signs are text, as in a table of operators. So cells merge only under the
::cute-table line, which no one but Luogu reads.
"""

import re
from itertools import pairwise, takewhile
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

DIRECTIVE = re.compile(r"::cute-table(\{.*\})?")


class MergeCells(Treeprocessor):
    def run(self, root: Element) -> None:
        for parent in list(root.iter()):
            for above, table in pairwise(list(parent)):
                if table.tag == "table" and DIRECTIVE.fullmatch(above.text or ""):
                    parent.remove(above)
                    table.set("class", "merged")
                    for head_or_body in table:
                        merge(list(head_or_body))


def merge(rows: list[Element]) -> None:
    """Each cell takes in a rectangle of signs, as wide and then as tall as it can."""
    grid = [list(row) for row in rows]
    joined: set[Element] = set()

    def is_sign(cell: Element, signs: tuple[str, ...]) -> bool:
        return cell.text in signs and cell not in joined

    for top, row in enumerate(grid):
        for left, cell in enumerate(row):
            if cell in joined:
                rows[top].remove(cell)
                continue
            beside = list(takewhile(lambda other: is_sign(other, ("<",)), row[left + 1 :]))
            joined.update(beside)
            width, height = 1 + len(beside), 1
            for below in range(top + 1, len(grid)):
                first, *rest = grid[below][left : left + width]
                if not (is_sign(first, ("^",)) and all(is_sign(c, ("^", "<")) for c in rest)):
                    break
                joined.update([first, *rest])
                height += 1
            for name, span in ("colspan", width), ("rowspan", height):
                if span > 1:
                    cell.set(name, str(span))
