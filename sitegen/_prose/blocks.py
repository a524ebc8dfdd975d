"""Lists, tables, fences and raw HTML, laid out as GitHub and Luogu read them.

Python-Markdown wants four spaces for each level of a list, and a blank line before a list or a
table. Authors write CommonMark. So markdown-it-py finds the blocks, and they are restated
in the layout that Python-Markdown reads. The text inside them is left as it was typed.
"""

import re
from collections.abc import Sequence
from functools import cache

from markdown import util
from markdown.preprocessors import Preprocessor
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.tree import SyntaxTreeNode as Node
from mdit_py_plugins.admon import admon_plugin

from sitegen._prose.code import highlighted
from sitegen._prose.formulas import TABLE_BAR

LISTS = ("bullet_list", "ordered_list")
ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:", "": "---"}
FORMULA_ENDS = {"$$": "$$", "\\[": "\\]"}
ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\]\s*", re.IGNORECASE)


class Restate(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        source = "\n".join(lines).replace(util.STX, "").replace(util.ETX, "")
        restated = self.blocks(Node(parser().parse(source + "\n")).children)
        return [line.expandtabs(4) if line.strip() else "" for line in [*restated, "", ""]]

    def blocks(self, nodes: Sequence[Node]) -> list[str]:
        lines: list[str] = []
        for node in nodes:
            hangs_from_item = node.type in LISTS and is_tight_item_text(node.previous_sibling)
            if lines and not hangs_from_item:
                lines.append("")
            lines += self.block(node)
        return lines

    def block(self, node: Node) -> list[str]:
        match node.type:
            case "paragraph":
                return node.children[0].content.split("\n")
            case "heading":
                # Python-Markdown would take the sign in "C#" for a closing mark.
                text = re.sub(r"(?<!\\)#$", r"\\#", node.children[0].content.replace("\n", " "))
                return [f"{'#' * int(node.tag[1])} {text}"]
            case "bullet_list" | "ordered_list":
                return self.items(node)
            case "blockquote":
                return quoted(self.blocks(node.children))
            case "admonition":
                body = [child for child in node.children if child.type != "admonition_title"]
                return [f"!!! {node.info.strip()}", *indented(self.blocks(body))]
            case "table":
                return table(node)
            case "formula":
                return [formula(node.content)]
            case "fence":
                language = re.sub(r"[\s:,].*", "", node.info.strip(" {.}"))
                if language == "math":
                    return [formula(node.content)]
                return [self.md.htmlStash.store(highlighted(node.content, language))]
            case "code_block" if continues_footnote(node):
                return indented(node.content.rstrip().split("\n"))
            case "code_block":
                return [self.md.htmlStash.store(highlighted(node.content, ""))]
            case "html_block":
                return [self.md.htmlStash.store(node.content.strip())]
            case _:
                return ["***"]

    def items(self, node: Node) -> list[str]:
        lines: list[str] = []
        for number, item in enumerate(node.children, start=int(node.attrs.get("start", 1))):
            marker = "-" if node.type == "bullet_list" else f"{number}."
            first, *rest = self.blocks(item.children) or [""]
            lines += [f"{marker} {first}", *indented(rest)]
            if "" in rest or not is_tight_item_text(item.children[0] if item.children else None):
                lines.append("")
        return lines[:-1] if not lines[-1] else lines


def is_tight_item_text(node: Node | None) -> bool:
    return (
        node is not None and node.type == "paragraph" and node.hidden and not node.previous_sibling
    )


def continues_footnote(node: Node) -> bool:
    before = node.previous_sibling
    if before is None or before.type != "paragraph":
        return False
    return before.children[0].content.startswith("[^") and "]:" in before.children[0].content


def indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]


def quoted(lines: list[str]) -> list[str]:
    if lines and (alert := ALERT.fullmatch(lines[0])):
        return [f"!!! {alert[1].lower()}", *indented(lines[1:])]
    return [f"> {line}" for line in lines]


def table(node: Node) -> list[str]:
    rows = [row.children for part in node.children for row in part.children]
    rule = [ALIGNMENTS[str(cell.attrs.get("style", "")).rpartition(":")[2]] for cell in rows[0]]
    cells = [[without_bars(cell.children[0].content) for cell in row] for row in rows]
    return [f"| {' | '.join(row)} |" for row in [cells[0], rule, *cells[1:]]]


def without_bars(text: str) -> str:
    return re.sub(r"(`+).+?\1|\|", lambda found: found[0] if found[1] else TABLE_BAR, text)


def formula(tex: str) -> str:
    """On one line, where no part of it can pass for a list or a heading."""
    return "$$" + " ".join(re.sub(r"(?<!\\)%.*", "", tex).split()) + "$$"


def formula_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A displayed formula from the start of a line to the end of one."""
    tex = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]].strip()
    closer = FORMULA_ENDS.get(tex[:2])
    # On one line, \[1\] is more likely a pair of escaped brackets.
    if (
        not closer
        or state.is_code_block(start)
        or (closer != "$$" and re.fullmatch(r"\S{3,}", tex))
    ):
        return False
    last, tex = start, tex[2:]
    while closer not in tex and last + 1 < end and not state.isEmpty(last + 1):
        last += 1
        tex += "\n" + state.getLines(last, last + 1, state.blkIndent, False).strip()
    tex, found, after = tex.partition(closer)
    if not found or after or not tex.strip():
        return False
    if not silent:
        state.push("formula", "", 0).content = tex
        state.line = last + 1
    return True


@cache
def parser() -> MarkdownIt:
    blocks_only = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").use(admon_plugin)
    blocks_only.block.ruler.before("table", "formula", formula_rule, {"alt": ["paragraph"]})
    # Link definitions stay in the text, for Python-Markdown.
    return blocks_only.disable(["inline", "text_join", "reference"])
