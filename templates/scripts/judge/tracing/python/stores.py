"""Sees each number that a Python program puts into a list or a dict.

`sys.settrace` cannot tell which element a line wrote, so `a[r][c] = k` is compiled as
`__watched__(a, …)[r][c] = k`. What is evaluated, in which order, and each error stay the same.
"""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from types import CodeType
from typing import Any

Site = tuple[str, int, bool]  # the array as it is spelt, the line, and whether a literal is stored


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.is_literal = False

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.is_literal = is_literal(node.value)
        self.generic_visit(node)
        self.is_literal = False
        target = node.targets[0]
        is_named = isinstance(target, ast.Name | ast.Attribute)
        if is_named and isinstance(node.value, ast.ListComp | ast.DictComp | ast.List):
            is_computed = isinstance(node.value, ast.ListComp)
            node.value = call("__made__", node.value, target, not is_computed)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        is_list = isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
        return call("__made__", node, node, True) if is_list else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            self.watch(node, self.is_literal)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "append" and node.args:
            self.watch(node.func, is_literal(node.args[0]))
        return node

    def watch(self, node: ast.Subscript | ast.Attribute, literal: bool) -> None:
        is_in_row = isinstance(node.value, ast.Subscript)
        outer = node.value if is_in_row else node
        outer.value = call("__watched__", outer.value, outer.value, literal, is_in_row)


def is_literal(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def call(function: str, value: ast.expr, array: ast.expr, literal: bool, *rest: bool) -> ast.expr:
    site = (ast.unparse(array), array.lineno, literal)
    given = [value, *map(ast.Constant, (site, *rest))]
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), given, []), value)


class Watched:
    """Stands in for a list or a dict during one store."""

    def __init__(self, arrays: "Arrays", items: Any, site: Site, has_rows: bool, row: Any) -> None:
        self.arrays, self.items, self.site = arrays, items, site
        self.has_rows, self.row = has_rows, row

    def __getitem__(self, key: Any) -> Any:
        item = self.items[key]
        if not self.has_rows:
            return item
        return Watched(self.arrays, item, self.site, False, (self.items, key))

    def __setitem__(self, key: Any, value: Any) -> None:
        self.items[key] = value
        self.arrays.stored(self.site, self.row, self.items, key, value)

    def append(self, *values: Any, **how: Any) -> Any:
        result = self.items.append(*values, **how)
        if type(self.items) is list:
            self.arrays.stored(self.site, self.row, self.items, len(self.items) - 1, *values)
        return result


class Arrays:
    def __init__(
        self, quota: int, note: Callable[[list[Any], bool], None], is_noting: Callable[[], bool]
    ) -> None:
        self.quota, self.note, self.is_noting = quota, note, is_noting
        self.counts: Counter[tuple[int, bool]] = Counter()
        # By id, each with the line that first had it. Holding one keeps its id from reuse.
        self.holders: dict[int, tuple[int, Any]] = {}
        self.written: set[int] = set()

    def compile(self, path: str) -> CodeType:
        builtins.__watched__ = lambda items, site, rows: Watched(self, items, site, rows, None)
        builtins.__made__ = self.made
        with open(path, encoding="utf-8") as file:
            tree = Rewriter().visit(ast.parse(file.read()))
        return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)

    def made(self, value: Any, site: Site) -> Any:
        if type(value) in (list, dict) and len(value) <= self.quota:
            self.holders.setdefault(id(value), (site[1], value))
            if not site[2]:
                self.filled(site, None, value)
        return value

    def filled(self, site: Site, row: Any, items: list[Any]) -> None:
        """A list that comes ready-made was filled by the line that brings it."""
        if id(items) in self.written or len(items) > self.quota:
            return
        for key, value in enumerate(items):
            if type(value) is int and value > 0:
                self.stored(site, row, items, key, value)
            elif type(value) is list and not row and any(value):
                self.filled(site, (items, key), value)

    def stored(self, site: Site, row: Any, items: Any, key: Any, value: Any) -> None:
        if type(value) is list and not row:
            self.holders.setdefault(id(items), (site[1], items))
            return self.filled(site, (items, key), value)
        if row and type(value) is str and value.isdecimal() and len(value) < 10:
            value = int(value)
        if type(value) is not int or value.bit_length() > 50:
            return None
        self.counts[site[1], value > 0] += 1
        is_deed = self.counts[site[1], value > 0] <= self.quota
        if is_deed or self.is_noting():
            whole = row[0] if row else items
            self.holders.setdefault(id(whole), (site[1], whole))
            self.written.add(id(items))
            keys = [row[1], key] if row else [key]
            index = [*(place(*row) if row else []), *place(items, key)]
            self.note([(site, whole, items, keys, index, value)], is_deed)
        return None

    def describe(self, noted: Iterable[list[Any]]) -> None:
        """Turn each list of stores into the log's. Only now is it known which lists are rows."""
        rows = defaultdict(list)
        for line, whole in self.holders.values():
            for key, items in pairs(whole):
                if id(items) in self.written and type(key) is int:
                    made_at, _ = self.holders.get(id(items), (line, None))
                    rows[id(items)].append((min(line, made_at), whole, key))
        for stores in noted:
            stores[:] = [told for store in stores for told in described(*store, rows)]


def pairs(whole: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(whole, dict):
        return whole.items()
    return enumerate(whole) if type(whole) is list else ()


def place(items: Any, key: Any) -> list[Any]:
    if type(key) is tuple:
        return list(key)
    return [key + len(items) if type(key) is int and key < 0 and type(items) is list else key]


def described(
    site: Site, whole: Any, items: Any, keys: list[Any], index: list[Any], value: int, rows: Any
) -> list[dict[str, Any]]:
    if any(type(each) is not int for each in index):
        return []
    name, _, literal = site
    places = rows[id(items)]
    if whole is items and places:
        _, whole, row = places[0]
        index = [row, *index]
    store = {
        "array": str(id(whole)),
        "name": name + "".join(f"[{str(key).strip('()')}]" for key in keys),
        "index": index,
        "value": value,
        "isLiteral": literal,
        "isWrapped": any(type(key) is int and key < 0 <= min(index) for key in keys),
    }
    shared = [(line, row) for line, holder, row in places if holder is whole]
    echoes = [
        {**store, "index": [row, *index[1:]], "isEcho": True, "rowMadeAt": line}
        for line, row in shared
        if len(shared) > 1 and row != index[0]
    ]
    return [store, *echoes]
