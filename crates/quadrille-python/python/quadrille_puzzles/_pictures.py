"""Draws boards and mazes, for notebooks and for the environments."""

import re
import textwrap
from collections.abc import Mapping, Sequence

from ._canvas import PAPER, Box, Canvas, Label, Line, Point
from ._types import Cell

INK = "#1f2937"
FRAME = "#9ca3af"
FAINT = "#e5e7eb"
ACCENT = "#fbbf24"
ROUTE = "#2563eb"
WHEEL = ["#16a34a", "#111827", "#dc2626", "#2563eb", PAPER]
TILES = [
    "#fef3c7",
    "#fde68a",
    "#fdba74",
    "#fca5a5",
    "#f9a8d4",
    "#d8b4fe",
    "#a5b4fc",
    "#7dd3fc",
    "#6ee7b7",
    "#bef264",
    "#facc15",
]

# The steps in rows and columns.
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

MOST_PANELS = 24
MOST_TILES = 2500
MOST_MAZE_CELLS = 90_000

Rows = Sequence[Sequence[int | str]]


def shortened(letters: str) -> str:
    return letters if len(letters) <= 100 else letters[:99] + "…"


def twenty48(rows: Sequence[Sequence[int]]) -> Canvas:
    canvas = Canvas(64 * len(rows[0]) + 16, 64 * len(rows) + 16)
    _tiles(canvas, (8, 8), 64, rows, [[_tile_colour(tile) for tile in row] for row in rows])
    return canvas


def advice(
    rows: Sequence[Sequence[int]], best: str | None, values: Mapping[str, float | None]
) -> Canvas:
    canvas = twenty48(rows)
    for place, (name, value) in enumerate(values.items()):
        x, y = canvas.width + 4, 8 + 32 * place
        canvas.shapes.append(Box(x, y, 120, 28, ACCENT if name == best else FAINT, 6))
        _arrow(canvas, (x + 18, y + 14), 9, name[0], INK)
        canvas.shapes.append(
            Label(x + 72, y + 14, 15, INK, "-" if value is None else f"{value:.4f}")
        )
    return Canvas(canvas.width + 132, max(canvas.height, 140), canvas.shapes)


def sliding(rows: Rows) -> Canvas:
    side = max(16, min(64, 1024 // max(len(rows), len(rows[0]))))
    canvas = Canvas(side * len(rows[0]) + 16, side * len(rows) + 16)
    _tiles(canvas, (8, 8), side, rows, _sliding_colours(rows, None))
    return canvas


def solution(start: Rows, moves: str, reason: str | None) -> Canvas | None:
    """The board after each move. Of a long solution it shows the first moves and the end."""
    rows = [list(row) for row in start]
    width, height = 28 * len(rows[0]) + 24, 28 * len(rows) + 40
    panels = min(len(moves) + 1, MOST_PANELS, MOST_TILES // (len(rows) * len(rows[0])))
    if panels == 0:
        return None
    across = max(1, min(panels, 840 // width))
    canvas = Canvas(across * width, -(-panels // across) * height)
    row, col = next((row, it.index(0)) for row, it in enumerate(rows) if 0 in it)
    moved = None
    for number, letter in enumerate(" " + moves[: len(moves) * (panels > 1)]):
        if number > 0:
            moved, row, col = (row, col), row + STEPS[letter][0], col + STEPS[letter][1]
            rows[moved[0]][moved[1]], rows[row][col] = rows[row][col], 0
        panel = min(number, panels - 1)
        if number < panels - 1 or number in (0, len(moves)):
            x, y = panel % across * width, panel // across * height
            caption = "… " * (number > panel) + f"{number}. {letter}" * (number > 0)
            canvas.shapes.append(Label(x + width / 2, y + 14, 14, INK, caption))
            _tiles(canvas, (x + 12, y + 30), 28, rows, _sliding_colours(rows, moved))
    for line in textwrap.wrap(reason or "", 60 if (reason or "").isascii() else 30):
        canvas.width, canvas.height = max(canvas.width, 460), canvas.height + 20
        canvas.shapes.append(Label(230, canvas.height - 12, 14, INK, line))
    return canvas


def route(width: int, walls: bytes, path: Sequence[Cell], goal: Cell, time: int | None) -> Canvas:
    canvas, side = _maze(width, walls)
    # A cell in the middle of a straight run adds nothing to the line.
    runs = zip(path, path[1:], path[2:], strict=False)
    corners = [b for a, b, c in runs if (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])]
    points = [_centre(cell, side) for cell in [path[0], *corners, path[-1]]]
    canvas.shapes.append(Line(points, max(side / 5, 1), ROUTE))
    for cell, letter in [(path[0], "S"), (goal, "T")]:
        _disc(canvas, _centre(cell, side), max(0.4 * side, 7), ACCENT)
        canvas.shapes.append(Label(*_centre(cell, side), max(0.55 * side, 10), INK, letter))
    canvas.width, canvas.height = max(canvas.width, 140), canvas.height + 24
    canvas.shapes.append(Label(canvas.width / 2, canvas.height - 14, 14, INK, f"time = {time}"))
    return canvas


def rider(
    width: int, walls: bytes, cell: Cell, heading: int, colour: int, goal: Cell, goal_colour: int
) -> Canvas:
    canvas, side = _maze(width, walls)
    size = max(side, 10)
    _disc(canvas, _centre(goal, side), 0.48 * size, ACCENT)
    _disc(canvas, _centre(goal, side), 0.3 * size, WHEEL[goal_colour % len(WHEEL)])
    _disc(canvas, _centre(cell, side), 0.48 * size, ACCENT)
    _arrow(canvas, _centre(cell, side), 0.42 * size, "URDL"[heading], WHEEL[colour % len(WHEEL)])
    return canvas


def _maze(width: int, walls: bytes) -> tuple[Canvas, float]:
    """The walls of a large maze are left out, since they would be finer than the pixels."""
    height = len(walls) // width
    longest = max(width, height)
    side = min(32, 768 // longest) or 768 / longest
    canvas = Canvas(side * width + 16, side * height + 16)
    canvas.shapes.append(Box(6, 6, side * width + 4, side * height + 4, FRAME))
    canvas.shapes.append(Box(8, 8, side * width, side * height, PAPER))
    for row in range(height if len(walls) <= MOST_MAZE_CELLS else 0):
        for run in re.finditer(b"\x01+", walls[row * width : (row + 1) * width]):
            canvas.shapes.append(
                Box(8 + side * run.start(), 8 + side * row, side * len(run[0]), side, FRAME)
            )
    return canvas, side


def _centre(cell: Cell, side: float) -> Point:
    return 8 + side * (cell[1] + 0.5), 8 + side * (cell[0] + 0.5)


def _disc(canvas: Canvas, centre: Point, radius: float, colour: str) -> None:
    x, y = centre
    canvas.shapes.append(Box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius))


def _arrow(canvas: Canvas, centre: Point, size: float, letter: str, colour: str) -> None:
    (x, y), (down, right) = centre, STEPS[letter]
    corners = [(1, 0), (-0.8, 0.8), (-0.4, 0), (-0.8, -0.8)]
    points = [
        (x + size * (along * right + across * down), y + size * (along * down + across * right))
        for along, across in corners
    ]
    canvas.shapes.append(Line(points, 0, colour))


def _tile_colour(tile: int) -> str:
    return TILES[(tile.bit_length() - 2) % len(TILES)] if tile else FAINT


def _sliding_colours(rows: Rows, moved: Cell | None) -> list[list[str]]:
    return [
        [
            FRAME if not tile else ACCENT if (row, col) == moved else PAPER
            for col, tile in enumerate(it)
        ]
        for row, it in enumerate(rows)
    ]


def _tiles(
    canvas: Canvas, corner: Point, side: float, rows: Rows, colours: Sequence[Sequence[str]]
) -> None:
    (left, top), gutter = corner, side / 16
    size = (side * len(rows[0]) + 2 * gutter, side * len(rows) + 2 * gutter)
    canvas.shapes.append(Box(left - gutter, top - gutter, *size, FRAME, side / 8))
    for row, tiles in enumerate(rows):
        for col, tile in enumerate(tiles):
            x, y, inner = left + side * col, top + side * row, side - 2 * gutter
            canvas.shapes.append(
                Box(x + gutter, y + gutter, inner, inner, colours[row][col], side / 10)
            )
            if tile:
                fitting = min(side / 2, 1.45 * inner / len(str(tile)))
                canvas.shapes.append(Label(x + side / 2, y + side / 2, fitting, INK, str(tile)))
