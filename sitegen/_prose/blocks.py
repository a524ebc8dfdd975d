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
from mdit_py_plugins.container import container_plugin

from sitegen._prose.code import highlighted
from sitegen._prose.formulas import TABLE_BAR

LISTS = ("bullet_list", "ordered_list")
NESTS = (*LISTS, "blockquote")
ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:", "": "---"}
OPEN_FORMULA = re.compile(
    r"(?:(?P<before>(?:[^$`\\]|\\.|`[^`]*`|\$(?!\$))*+)(?P<dollars>\$\$)|\\\[)"
    r"(?P<tex>(?!.*(?:\$\$|\\\])).*)"
)
CONTAINER = re.compile(r"\s*(?P<kind>[a-z]+)\s*(?:\[(?P<title>.*)\])?")  # Luogu's :::info[Title]
SEPARATOR = "<!---->"  # keeps apart what Python-Markdown would join; removed afterwards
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
            if (
                node.type in NESTS
                and node.previous_sibling
                and node.previous_sibling.type == node.type
            ):
                lines += [self.md.htmlStash.store(SEPARATOR), ""]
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
            case "container_box":
                box = CONTAINER.match(node.info)
                opening = f'!!! {box["kind"]} "{box["title"] or ""}"' if box else "!!! note"
                return [opening, *indented(self.blocks(node.children))]
            case "formula":
                return [node.content]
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
            if (
                rest and item.children[0].type != "paragraph"
            ):  # only text may share the marker's line
                first, rest = self.md.htmlStash.store(SEPARATOR), ["", first, *rest]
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
    """A displayed formula that runs over several lines, with any text before and after it."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]

    opening = OPEN_FORMULA.fullmatch(line(start))
    if not opening or state.is_code_block(start):
        return False
    closer, lines = "$$" if opening["dollars"] else "\\]", [opening["tex"]]
    for last in range(start + 1, end):
        # Only a formula that opens on a line of its own is sure enough to go past a blank one.
        if state.isEmpty(last) and len(line(start).strip()) > 2:
            break
        tex, closed, after = line(last).partition(closer)
        lines.append(tex)
        if closed:
            if not silent:
                text = (opening["before"] or "") + formula("\n".join(lines)) + after
                state.push("formula", "", 0).content = text
                state.line = last + 1
            return True
    return False


@cache
def parser() -> MarkdownIt:
    blocks_only = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").use(admon_plugin)
    blocks_only.block.ruler.before("lheading", "formula", formula_rule, {"alt": ["paragraph"]})
    blocks_only.use(container_plugin, "box", validate=lambda info, _: CONTAINER.match(info))
    # Link definitions stay in the text, for Python-Markdown.
    return blocks_only.disable(["inline", "text_join", "reference"])
