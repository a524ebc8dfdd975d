"""A scene as PNG or GIF. Pillow's own font draws the digits, so no system font is needed."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from sitegen._drawing import geometry, palette, shapes
from sitegen._drawing.geometry import PREVIEW, PREVIEW_BOARD, Point
from sitegen._drawing.scene import Scene

LEGIBLE_CELL = 22  # pixels
SIDE = 720  # pixels, where that leaves a cell neither tiny nor huge
LIGHT_PNG = 500_000  # bytes; what every blog host accepts
GRID_LINE = palette.blend(palette.PAPER, palette.GRID, 0.6)
DARK_LABEL = palette.blend(palette.LABEL, palette.INK, 0.3)
STRIP = 1024  # rows of pixels painted at once, since full colour takes four bytes a pixel
FINE = 4  # masks are drawn this much larger and reduced, since Pillow's lines have hard edges


def clamp(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))


def png(scene: Scene) -> bytes:
    cell = clamp(SIDE // (scene.n + 1), 32, 96)
    if scene.n > 100:
        return encode(paint(scene, cell), "PNG")
    # Digits on a shared colour compress far better, so give up shades until the file is light.
    for stride in 1, 4, 9, 21:
        tiles = [
            group._replace(colour=palette.coarser(group.colour, stride)) for group in scene.tiles
        ]
        data = encode(paint(scene._replace(tiles=tiles), cell), "PNG", compress_level=9)
        if len(data) < LIGHT_PNG:
            break
    return data


def gif(scenes: Iterable[Scene]) -> bytes:
    first, *rest = (paint(s, clamp(SIDE // (s.n + 2), 2, 64)) for s in scenes)
    pace = clamp(20_000 // (len(rest) + 1), 120, 900)  # milliseconds
    durations = [pace] * len(rest) + [2500]
    return encode(
        first, "GIF", save_all=True, append_images=rest, loop=0,
        duration=durations if rest else durations[0],
    )  # fmt: skip


def preview(scene: Scene) -> bytes:
    """The board alone, centred on a card for link previews. The gallery crops it back out."""
    n = scene.n
    if n <= geometry.SMALL:
        plain, cell = scene._replace(axes=False, sums=()), PREVIEW_BOARD // n
        board = numbered(plain, cell, shapes.Frame(0, 0, n), range(n * cell))
        board = few_colours(board.resize((PREVIEW_BOARD,) * 2, Image.Resampling.BILINEAR), scene)
    else:
        board = tile_map(scene, marked=True).resize((PREVIEW_BOARD,) * 2)
    colours = board.getpalette() or []
    card = Image.new("P", PREVIEW, len(colours) // 3)
    card.putpalette([*colours, *rgb(palette.PREVIEW_PAPER)])
    card.paste(board, ((PREVIEW[0] - PREVIEW_BOARD) // 2, (PREVIEW[1] - PREVIEW_BOARD) // 2))
    return encode(card, "PNG", compress_level=1)


def paint(scene: Scene, cell: int) -> Image.Image:
    if cell < LEGIBLE_CELL:
        return tile_map(scene, marked=True).resize((scene.n * cell,) * 2)
    frame = shapes.frame(scene)
    side = round(frame.side * cell)
    image = Image.new("P", (side, side))
    for top in range(0, side, STRIP):
        strip = few_colours(numbered(scene, cell, frame, range(side)[top : top + STRIP]), scene)
        image.putpalette(strip.getpalette() or [])
        image.paste(strip, (0, top))
    return image


def tile_map(scene: Scene, *, marked: bool) -> Image.Image:
    """A pixel for each cell. If `marked`, a cell with a mark takes that mark's colour."""
    layers = [(group.colour, group.cells) for group in scene.tiles]
    if marked:
        layers += [
            (palette.FINGER, scene.fingers),
            (palette.INK, [*scene.boxed, *scene.route]),
            (palette.ALERT, scene.faulty),
        ]
    colours = {palette.PAPER: 0}
    pixels = bytearray(scene.n**2 + 1)
    for colour, cells in layers:
        index = colours.setdefault(colour, len(colours))
        for cell in cells:
            pixels[cell] = index
    image = Image.frombytes("P", (scene.n, scene.n), bytes(pixels[1:]))
    image.putpalette(rgb(*colours))
    return image


def numbered(scene: Scene, cell: int, frame: shapes.Frame, strip: range) -> Image.Image:
    """A strip of the picture's pixel rows, in full colour."""
    n = scene.n
    left, top = round(-frame.left * cell), round(-frame.top * cell) - strip.start
    image = Image.new("RGB", (round(frame.side * cell), len(strip)), palette.PAPER)
    # The board's rows that can reach into the strip.
    rows = range(max(0, -top // cell - 1), min(n, (len(strip) - top) // cell + 2))

    def at(point: Point) -> tuple[int, int]:
        return left + round(point[0] * cell), top + round(point[1] * cell)

    tiles = tile_map(scene, marked=False).crop((0, rows.start, n, rows.stop))
    image.paste(tiles.resize((n * cell, len(rows) * cell)), at((0, rows.start)))
    draw = ImageDraw.Draw(image)
    for index in range(n + 1):
        draw.line([at((0, index)), at((n, index))], GRID_LINE)
        draw.line([at((index, 0)), at((index, n))], GRID_LINE)
    near = range(rows.start * n + 1, rows.stop * n + 1)
    crossed = [removed for removed in scene.crossed if removed in near]

    def trace_over(all_lines: Iterable[shapes.Strokes]) -> None:
        for colour, width, strokes in all_lines:
            for stroke in strokes:
                x, y = stroke[0]
                relative = tuple((round(px - x, 3), round(py - y, 3)) for px, py in stroke)
                paste(image, stroke_mask(relative, width, cell), at((x, y)), colour)

    trace_over(shapes.lines(scene._replace(crossed=crossed)))
    for finger in scene.fingers:
        if finger in near:
            ring = ring_mask(cell, shapes.ring_pen(scene).width, is_filled=False)
            paste(image, ring, at(shapes.centre(finger, n)), palette.FINGER)
    if scene.spectator:
        disc = ring_mask(cell, 0, is_filled=True)
        paste(image, disc, at(shapes.centre(scene.spectator, n)), palette.FINGER)
        trace_over(shapes.hops(scene))
    for index in near:
        number = scene.numbers[index - 1]
        if number is not None:
            size = shapes.number_size(number, n) * cell
            ink = palette.PAPER if index == scene.spectator else palette.INK
            write(image, str(number), size, at(shapes.centre(index, n)), ink)
    for label in shapes.labels(scene):
        write(image, label.text, label.size * cell, at(label.at), DARK_LABEL)
    return image


def paste(image: Image.Image, mask: Image.Image, centre: tuple[int, int], colour: str) -> None:
    corner = centre[0] - mask.width // 2, centre[1] - mask.height // 2
    image.paste(tuple(rgb(colour)), corner, mask)


def write(image: Image.Image, digits: str, size: float, at: tuple[int, int], colour: str) -> None:
    """Pasting digits is many times faster than setting 10,000 strings."""
    masks = [digit_mask(digit, round(size * 1.08)) for digit in digits]
    advance = masks[0].width
    x = at[0] - advance * (len(masks) - 1) // 2
    for index, mask in enumerate(masks):
        paste(image, mask, (x + index * advance, at[1]), colour)


@cache
def digit_mask(digit: str, size: int) -> Image.Image:
    typeface = ImageFont.load_default(size)
    mask = Image.new("L", (round(typeface.getlength("0")), size + 2))
    baseline = mask.width / 2, round(mask.height / 2 + 0.35 * size)
    ImageDraw.Draw(mask).text(baseline, digit, 255, typeface, anchor="ms")
    # Few greys keep a board of small digits under 500 KB.
    return mask.point(lambda grey: round(grey / 85) * 85) if size < 16 else mask


@cache
def stroke_mask(points: tuple[Point, ...], width: float, cell: int) -> Image.Image:
    """A stroke with round ends that starts at the mask's centre."""
    scale, radius = cell * FINE, width * cell * FINE / 2
    reach = round((max(abs(length) for point in points for length in point) + width) * cell) * FINE
    mask = Image.new("L", (2 * reach, 2 * reach))
    draw = ImageDraw.Draw(mask)
    spots = [(reach + x * scale, reach + y * scale) for x, y in points]
    draw.line(spots, 255, round(2 * radius))
    for spot in spots:
        draw.circle(spot, radius, 255)
    return mask.reduce(FINE)


@cache
def ring_mask(cell: int, width: float, is_filled: bool) -> Image.Image:
    scale = cell * FINE
    mask = Image.new("L", (scale, scale))
    outer, fill = (geometry.RING_RADIUS + width / 2) * scale, 255 if is_filled else None
    ImageDraw.Draw(mask).circle((scale / 2, scale / 2), outer, fill, 255, round(width * scale))
    return mask.reduce(FINE)


def few_colours(image: Image.Image, scene: Scene) -> Image.Image:
    """Reduce to the scene's own colours and some blends of them for soft edges."""
    fills = list(dict.fromkeys([palette.PAPER, *(group.colour for group in scene.tiles)]))
    pens = [palette.INK, palette.ALERT, palette.FINGER, DARK_LABEL, GRID_LINE]
    grounds = fills if len(fills) <= 12 else [palette.PAPER, "#c8bcbc"]
    shares = (0.2, 0.4, 0.6, 0.8) if scene.n <= 40 else (0.33, 0.67)
    edges = [palette.blend(g, pen, share) for g in grounds for pen in pens[:3] for share in shares]
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(rgb(*fills, *pens, *edges))
    return image.quantize(palette=swatch, dither=Image.Dither.NONE)


def rgb(*colours: str) -> bytes:
    return bytes.fromhex("".join(colours).replace("#", ""))


def encode(image: Image.Image, kind: str, **options: object) -> bytes:
    stream = BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()
