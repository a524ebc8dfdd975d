"""A post for one platform, written anew from what our parser made of it.

A block stays as it was typed if a plain reader would see the same in both.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from sitegen._export import front_matter, tables
from sitegen._export.formulas import is_math_fence
from sitegen._export.inlines import Inlines
from sitegen._export.links import Links
from sitegen._export.markup import indented, plain_reader, quoted
from sitegen._export.platforms.platform import Platform
from sitegen._export.post import Post
from sitegen._markdown.code import language_and_caption
from sitegen._markdown.syntax.boxes import KINDS
from sitegen._markdown.tokens import line_of, url_in, within

# Platforms differ on these, and the plain reader does not: a fence's options, ~, $, \( and \[.
READ_IN_MANY_WAYS = re.compile(r"```[^`\s]++ +\S|[~$]|\\[(\[]")
MORE_THAN_TEXT = ("link_open", "image", "footnote_ref", "html_inline")


class Node(NamedTuple):
    """A block. Its inline tokens stay flat, since emphasis may nest without limit."""

    token: Token  # the opening one
    children: list["Node"]


def tree_of(tokens: Iterator[Token]) -> list[Node]:
    inside = takewhile(lambda token: token.nesting >= 0, tokens)
    return [Node(token, tree_of(tokens) if token.nesting else []) for token in inside]


class ForPlatform:
    """Each block has a method, named after the type of its token."""

    def __init__(self, platform: Platform, links: Links) -> None:
        self.platform, self.post = platform, platform.post
        self.inlines = Inlines(platform, links)
        self.ids = needed_ids(self.post)

    def written(self) -> bytes:
        nodes, title = tree_of(iter(self.post.tokens)), ""
        if self.platform.has_front_matter and nodes and self._is_title(nodes[0]):
            title, nodes = self.post.document.title, nodes[1:]
        parts = [self.platform.finished("\n\n".join(filter(None, map(self._top, nodes))))]
        if self.platform.has_front_matter:
            top = front_matter.rewritten(self.platform, title)
            if not top and self.platform.like_front_matter.search(parts[0]):
                top = front_matter.rewritten(self.platform, self.post.document.title)
            parts.insert(0, top)
        return ("\n\n".join(filter(None, parts)) + "\n").encode()

    def _is_title(self, first: Node) -> bool:
        """A post without a title has its first heading for one, if plain text can say as much."""
        if self.post.front.title or first.token.tag != "h1" or self.ids.get(id(first.token)):
            return False
        return not any(token.type in MORE_THAN_TEXT for token in within([first.children[0].token]))

    def _top(self, node: Node) -> str:
        new = self._block(node)
        if not new or not node.token.map:
            return new
        typed = "\n".join(self.post.lines[slice(*node.token.map)]).rstrip()
        if READ_IN_MANY_WAYS.search(typed) or self.platform.hazard.search(typed):
            return new
        reader = plain_reader(self.platform.breaks_lines)
        return typed if reader.render(typed) == reader.render(new) else new

    def _block(self, node: Node) -> str:
        token = node.token
        kind = "box" if "box" in token.meta else token.type.removesuffix("_open")
        written: str = getattr(self, f"on_{kind}")(node)
        return written

    def _blocks(self, nodes: Iterable[Node], between: str = "\n\n") -> str:
        return between.join(filter(None, map(self._block, nodes)))

    def on_paragraph(self, node: Node) -> str:
        inline = node.children[0].token
        if inline.content == "[TOC]":
            problem = f"{self.platform.name} has no [TOC], so it is left out; list the sections"
            self.platform.warn(line_of(node.token), problem)
            return ""
        return "\n\n".join(self.inlines.paragraph(inline))

    def on_heading(self, node: Node) -> str:
        text = re.sub("(?<= )(?=#+$)", r"\\", self.inlines.one_line(node.children[0].token))
        marks = "#" * int(node.token.tag[1])
        return f"{marks} {self.platform.heading(text, self.ids.get(id(node.token), []))}"

    def on_blockquote(self, node: Node) -> str:
        return quoted(self._blocks(node.children))

    def on_bullet_list(self, node: Node) -> str:
        paragraphs = (b for item in node.children for b in item.children if b.token.tag == "p")
        is_tight = all(paragraph.token.hidden for paragraph in paragraphs)
        items = []
        for item in node.children:
            # Only a list may follow a line of text directly, without joining it.
            has_only_lists = all(block.token.tag in ("ul", "ol") for block in item.children[1:])
            text = self._blocks(item.children, "\n" if is_tight and has_only_lists else "\n\n")
            items.append(indented(f"{item.token.info}{item.token.markup} ", text))
        return ("\n" if is_tight else "\n\n").join(items)

    on_ordered_list = on_bullet_list

    def on_hr(self, _node: Node) -> str:
        return "***"

    def on_code_block(self, node: Node) -> str:
        return self.platform.fence(node.token.content)

    def on_fence(self, node: Node) -> str:
        token = node.token
        language, caption = language_and_caption(unescapeAll(token.info))
        if is_math_fence(token):
            shown = self.inlines.displayed(token)
        else:
            shown = self.platform.fence(token.content, language, token.info)
        return f"**{self.inlines.text(caption)}**\n\n{shown}" if caption else shown

    def on_html_block(self, node: Node) -> str:
        return self.inlines.html(node.token).strip()

    def on_table(self, node: Node) -> str:
        rows = [row for part in node.children for row in part.children]
        text_of = self.inlines.cell
        cells = [[(cell, text_of(text.token)) for cell, (text,) in row.children] for row in rows]
        table = tables.rewritten(cells, self.platform.merges_cells)
        if self.platform.merges_cells:
            is_cute = node.token.attrs.get("class") == "merged"
            return f"::cute-table{{tuack}}\n\n{table}" if is_cute else table
        if any(tables.is_merged(cell) for row in cells for cell, _ in row):
            problem = f"{self.platform.name} cannot merge cells, so each repeats the text"
            self.platform.warn(line_of(rows[0].token), problem)
        return table

    def on_box(self, node: Node) -> str:
        box, title, body = node.token.meta["box"], "", node.children
        if body and body[0].token.type == "title_open":
            title, body = self.inlines.one_line(body[0].children[0].token), body[1:]
        box = box._replace(kind=box.kind.split()[0].lower())
        # A bare :::warning needs its name too, since only on our pages does a colour say it.
        is_named = box.title is None or box.fold or node.token.markup.startswith(":")
        if is_named and not title and box.kind in KINDS:
            title = self.inlines.words(f"box.{box.kind}")
        return self.platform.box(box, title, self._blocks(body), line_of(node.token))

    def on_footnotes(self, node: Node) -> str:
        _rule, notes = node.children
        return self.platform.notes([self._blocks(note.children) for note in notes.children])

    def on_definition(self, _node: Node) -> str:
        """Each link is written with its URL."""
        return ""

    on_way_back = on_definition


def needed_ids(post: Post) -> dict[int, list[str]]:
    """By the id of each heading's token: its anchors that the post links to, or names itself."""
    tokens = list(within(post.tokens))
    needed = {unquote(url_in(token))[1:] for token in tokens if url_in(token).startswith("#")}
    needed |= {token.content for token in tokens if token.type == "heading_id"}
    openings = (token for token in tokens if token.type == "heading_open")
    return {
        id(opening): [str(t.attrs["id"]) for t in within(heading) if t.attrs.get("id") in needed]
        for opening, heading in zip(openings, post.document.sections, strict=True)
    }
