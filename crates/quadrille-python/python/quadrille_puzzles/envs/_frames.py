"""Turns an observation into text or a picture."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _native, _pictures
from .._types import Cell

Observation: TypeAlias = NDArray[Any]
Frame: TypeAlias = str | NDArray[np.uint8]

# It is given an observation, and whether text is wanted.
Painter: TypeAlias = Callable[[Observation, bool], Frame]

MODES = ["ansi", "rgb_array"]


def checked(render_mode: str | None) -> str | None:
    return render_mode and _native.choose("render_mode", render_mode, MODES)


def twenty48(ranks: Observation, as_text: bool) -> Frame:
    rows = [[rank and 1 << rank for rank in row] for row in ranks.tolist()]
    return _grid(rows) if as_text else _pictures.twenty48(rows).pixels()


def sliding(tiles: Observation, as_text: bool) -> Frame:
    return _grid(tiles.tolist()) if as_text else _pictures.sliding(tiles.tolist()).pixels()


def monocycle(planes: Observation, as_text: bool) -> Frame:
    (cell, heading), (_, colour), (goal, goal_colour) = map(_mark, planes[1:])
    if not as_text:
        width, walls = planes.shape[2], planes[0].astype(np.uint8).tobytes()
        return _pictures.rider(width, walls, cell, heading, colour, goal, goal_colour).pixels()
    signs = np.where(planes[0], "#", ".")
    signs[goal], signs[cell] = "T", "^>v<"[heading]
    return (
        "".join("".join(row) + "\n" for row in signs) + f"{signs[cell]} {colour}  T {goal_colour}\n"
    )


def _mark(plane: Observation) -> tuple[Cell, int]:
    return divmod(int(plane.argmax()), plane.shape[1]), int(plane.max()) - 1


def _grid(rows: Sequence[Sequence[int]]) -> str:
    digits = len(str(max(map(max, rows))))
    return "".join(" ".join(f"{tile or '.':>{digits}}" for tile in row) + "\n" for row in rows)
