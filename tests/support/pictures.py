"""Reads a board back from SVG, as a renderer would. Shares no code with sitegen.

Lengths come out in cells, and a cell is (row, column) from 0.
"""

import re
from math import dist
from xml.etree import ElementTree

UNIT = 10


def subpaths(data):
    """Each run of points in path data. An arc gives its end point."""
    found, x, y = [], 0, 0
    for command, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        values = [float(value) for value in re.findall(r"-?\d*\.?\d+", rest)]
        if command in "Mm":
            origin = (x, y) if command == "m" else (0, 0)
            pairs = zip(values[::2], values[1::2], strict=True)
            found.append([(origin[0] + dx, origin[1] + dy) for dx, dy in pairs])
        elif command == "z":
            found[-1].append(found[-1][0])
        else:
            dx, dy = {"h": (values[0], 0), "v": (0, values[0]), "a": values[-2:]}[command]
            found[-1].append((x + dx, y + dy))
        x, y = found[-1][-1]
    return found


def dashed_cells(data):
    """The cells under strokes that are a cell wide, with dashes and gaps a cell long."""
    cells = []
    for (x, y), (to_x, to_y) in subpaths(data):
        if y == to_y:
            assert y % 1 == 0.5 and x % 1 == 0
            cells += [(int(y), column) for column in range(int(x), int(to_x), 2)]
        else:
            assert x % 1 == 0.5 and y % 1 == 0
            cells += [(row, int(x)) for row in range(int(y), int(to_y), 2)]
    return cells


def in_cells(*lengths):
    return tuple(round(length / UNIT, 3) for length in lengths)


def cell_at(x, y):
    return int(y // 1), int(x // 1)


class Picture:
    def __init__(self, svg):
        root = ElementTree.fromstring(svg)
        self.view = in_cells(*map(float, root.get("viewBox").split()))
        self.tiles = {}  # cell: colour
        self.texts = []  # (text, x, baseline, size, colour)
        self.strokes = []  # (colour, width, points)
        self.rings = []  # (colour, width, x, y, radius)
        self._read(root, {})

    def _read(self, element, inherited):
        tag, style = element.tag.rpartition("}")[2], inherited | element.attrib
        if tag == "path":
            self._read_path(style)
        elif tag in ("text", "tspan") and element.text:
            self._read_text(element.text, style)
        for child in element:
            self._read(child, style)

    def _read_path(self, style):
        data = style["d"]
        if style.get("stroke-dasharray") == "1":
            for cell in dashed_cells(data):
                self._paint(cell, style["stroke"])
        elif "shape-rendering" in style:
            for square in subpaths(data):
                self._paint(cell_at(*in_cells(*square[0])), style["fill"])
        elif "stroke" in style and "stroke-opacity" not in style:  # not the grid
            pen = style["stroke"], *in_cells(float(style["stroke-width"]))
            for points in subpaths(data):
                if "a" in data:
                    (left, y), (right, _), _ = points
                    self.rings.append((*pen, *in_cells((left + right) / 2, y, (right - left) / 2)))
                else:
                    self.strokes.append((*pen, tuple(in_cells(*point) for point in points)))

    def _paint(self, cell, colour):
        assert cell not in self.tiles, f"{cell} is painted twice"
        self.tiles[cell] = colour

    def _read_text(self, text, style):
        shift = re.findall(r"[\d.]+", style.get("transform", "0 0"))
        x, y = float(style["x"]) + float(shift[0]), float(style["y"]) + float(shift[1])
        if style.get("{http://www.w3.org/XML/1998/namespace}space") != "preserve":
            text = " ".join(text.split())
        advance = float(style.get("textLength", 0)) / len(text)
        for word in re.finditer(r"\S+", text):
            middle = x + advance * (sum(word.span()) - len(text)) / 2
            where = in_cells(middle, y, float(style["font-size"]))
            self.texts.append((word[0], *where, style["fill"]))

    def numbers(self, colour):
        """{cell: number}, which may lie around the board too."""
        return {cell_at(x, y): int(text) for text, x, y, _, ink in self.texts if ink == colour}

    def ringed(self):
        return {cell_at(x, y) for _, _, x, y, _ in self.rings}

    def boxed(self, colour):
        closed = [p for ink, _, p in self.strokes if ink == colour and len(p) == 5 and p[0] == p[4]]
        return {cell_at(*points[0]) for points in closed}

    def slashed(self, colour):
        """Cells with a short rising stroke in their bottom left corner."""
        short = [p for ink, _, p in self.strokes if ink == colour and len(p) == 2]
        return {cell_at(*a) for a, b in short if a[0] % 1 < 0.1 and a[1] % 1 > 0.9 and a[0] < b[0]}

    def arrows(self, colour):
        """(from, to) for each shaft that has a head, whose barbs point back along it."""
        lines = [points for ink, _, points in self.strokes if ink == colour]
        heads = {points[1]: points[::2] for points in lines if len(points) == 3}
        shafts = [points for points in lines if len(points) == 2 and points[1] in heads]
        for tail, tip in shafts:
            assert all(dist(barb, tail) < dist(tip, tail) for barb in heads[tip])
        return {(cell_at(*tail), cell_at(*tip)) for tail, tip in shafts}
