"""Shapes, which the library writes as SVG and Pillow draws as an array of pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from . import _native

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.ImageFont import FreeTypeFont, ImageFont

PAPER = "#ffffff"

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0


class Line(NamedTuple):
    """With a width of 0, it is the filled shape within the points."""

    points: Sequence[Point]
    width: float
    colour: str


class Label(NamedTuple):
    """Text that is centred on a point."""

    x: float
    y: float
    size: float
    colour: str
    text: str


@dataclass
class Canvas:
    width: float
    height: float
    shapes: list[Box | Line | Label] = field(default_factory=list)

    def svg(self) -> str:
        return _native.svg(self.width, self.height, self.shapes)

    def pixels(self) -> "NDArray[np.uint8]":
        import numpy as np
        from PIL import Image, ImageDraw

        image = Image.new("RGB", (round(self.width), round(self.height)), PAPER)
        pen = ImageDraw.Draw(image)
        for shape in self.shapes:
            match shape:
                case Box(x, y, width, height, colour, radius):
                    far = (x + max(width - 1, 0), y + max(height - 1, 0))
                    pen.rounded_rectangle((x, y, *far), radius, colour)
                case Line(points, 0, colour):
                    pen.polygon(points, colour)
                case Line(points, width, colour):
                    pen.line(points, colour, round(width), "curve")
                case Label(x, y, size, colour, text):
                    pen.text((x, y), text, colour, _font(max(round(size), 1)), "mm")
        return np.array(image)


@lru_cache
def _font(size: int) -> "FreeTypeFont | ImageFont":
    from PIL import ImageFont

    return ImageFont.load_default(size)
