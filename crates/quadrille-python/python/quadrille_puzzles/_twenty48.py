"""2048."""

from dataclasses import dataclass, field
from typing import Literal

from . import _native, _pictures
from ._types import Board, Boards


@dataclass(frozen=True, slots=True)
class Advice:
    """How good each move is."""

    best: Literal["UP", "DOWN", "LEFT", "RIGHT"] | None
    """The move of the highest value, or None if the game is over."""
    values: dict[str, float | None]
    """Each move's value from 0 to 1, or None if it changes nothing."""
    next_tile: tuple[int, float] | None
    """On 4×4, the next large tile and the chance that someone who follows the advice builds it."""
    board: list[list[int]] = field(repr=False)
    """The rows as they were read."""

    def _repr_svg_(self) -> str:
        return _pictures.advice(self.board, self.best, self.values).svg()


def best_move(
    board: Board, *, level: int = 3, width: int | None = None, exponents: bool = False
) -> Advice:
    """The best move on a board of 2 to 8 rows and columns, in which 0 is an empty cell.

    `level` goes from 1 to 5, each about eight times the work of the one before. `width` shapes a
    flat board that is not square. With `exponents`, 11 stands for 2048, as in an observation.
    """
    [advised] = _native.advise(board, False, level, width, exponents, 1)
    return Advice(**advised)


def best_move_batch(
    boards: Boards,
    *,
    level: int = 3,
    width: int | None = None,
    exponents: bool = False,
    threads: int | None = None,
) -> list[Advice]:
    """`best_move` on all cores, for each board of an iterable, an array, a text or a file."""
    advised = _native.advise(boards, True, level, width, exponents, threads)
    return [Advice(**fields) for fields in advised]
