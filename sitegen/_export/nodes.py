"""The parser's blocks as a tree. Their inline tokens stay flat, since emphasis has no limit."""

from collections.abc import Iterable
from typing import NamedTuple

from markdown_it.token import Token


class Node(NamedTuple):
    token: Token  # the opening one
    children: list["Node"]


def tree_of(tokens: Iterable[Token]) -> list[Node]:
    levels: list[list[Node]] = [[]]
    for token in tokens:
        if token.nesting < 0:
            levels.pop()
            continue
        node = Node(token, [])
        levels[-1].append(node)
        if token.nesting > 0:
            levels.append(node.children)
    return levels[0]
