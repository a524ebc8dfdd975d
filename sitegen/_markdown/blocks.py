"""Lists, tables, fences and raw HTML, laid out as GitHub and Luogu read them.

Python-Markdown wants four spaces for each level of a list, and a blank line before a list or a
table. Authors write CommonMark. So markdown-it-py finds the blocks, and they are restated
in the layout that Python-Markdown reads. The text inside them is left as it was typed.
"""

import re
from collections.abc import Sequence

from markdown import util
from markdown.preprocessors import Preprocessor
from markdown_it.tree import SyntaxTreeNode as Node

from sitegen._markdown.code import highlighted
from sitegen._markdown.commonmark import CONTAINER, formula, parser
from sitegen._markdown.formulas import TABLE_BAR

LISTS = ("bullet_list", "ordered_list")
NESTS = (*LISTS, "blockquote")
ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:", "": "---"}
SEPARATOR = "<!---->"  # keeps apart what Python-Markdown would join; removed afterwards
ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\]\s*", re.IGNORECASE)


class Restate(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        source = "\n".join(lines).replace(util.STX, "").replace(util.ETX, "")
        restated = self.blocks(Node(parser().parse(source + "\n")).children)
        return [line.expandtabs(4) if line.strip() else "" for line in [*restated, "", ""]]

    def blocks(self, nodes: Sequence[Node]) -> list[str]:
        lines: list[str] = []
        for before, node in zip([None, *nodes], nodes, strict=False):
            hangs_from_item = node.type in LISTS and before is nodes[0] and is_tight_text(before)
            if lines and not hangs_from_item:
                lines.append("")
            if before and before.type == node.type and node.type in NESTS:
                lines += [self.md.htmlStash.store(SEPARATOR), ""]
            if node.type == "code_block" and before and is_footnote(before):  # its next paragraph
                lines += indented(node.content.rstrip().split("\n"))
            else:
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
                return [box_opening(node.info), *indented(self.blocks(node.children))]
            case "formula":
                return [node.content]
            case "fence":
                language = re.sub(r"[\s:,].*", "", node.info.strip(" {.}"))
                if language == "math":
                    return [formula(node.content)]
                return [self.md.htmlStash.store(highlighted(node.content, language))]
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
            # Only text may share the marker's line with more to come.
            if rest and item.children[0].type != "paragraph":
                first, rest = self.md.htmlStash.store(SEPARATOR), ["", first, *rest]
            lines += [f"{marker} {first}", *indented(rest)]
            if "" in rest or not is_tight_text(item.children[0] if item.children else None):
                lines.append("")
        return lines[:-1] if not lines[-1] else lines


def is_tight_text(node: Node | None) -> bool:
    """Is this an item's text, in a list with no blank lines?"""
    return node is not None and node.type == "paragraph" and node.hidden


def is_footnote(node: Node) -> bool:
    return node.type == "paragraph" and bool(re.match(r"\[\^.+?\]:", node.children[0].content))


def indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]


def quoted(lines: list[str]) -> list[str]:
    if lines and (alert := ALERT.fullmatch(lines[0])):
        return [f"!!! {alert[1].lower()}", *indented(lines[1:])]
    return [f"> {line}" for line in lines]


def box_opening(info: str) -> str:
    box = CONTAINER.match(info)
    assert box, "the parser takes no other box"
    kind = f"align-{box['style'] or 'center'}" if box["kind"] == "align" else box["kind"]
    return f'!!! {kind} "{box["title"] or ""}"'


def table(node: Node) -> list[str]:
    rows = [row.children for part in node.children for row in part.children]
    rule = [ALIGNMENTS[str(cell.attrs.get("style", "")).rpartition(":")[2]] for cell in rows[0]]
    cells = [[without_bars(cell.children[0].content) for cell in row] for row in rows]
    return [f"| {' | '.join(row)} |" for row in [cells[0], rule, *cells[1:]]]


def without_bars(text: str) -> str:
    return re.sub(r"(`+).+?\1|\|", lambda found: found[0] if found[1] else TABLE_BAR, text)
