"""Lower bounds on the moves that a sliding board needs.

Each takes one board and gives an `int`. For a stack of boards it gives an array or a list, as the
stack is one. Only the values tell these apart, so the type of the result is `Any`.
"""

from typing import Any

from . import _native
from ._types import Board


def manhattan(board: Board, goal: Board | None = None, *, width: int | None = None) -> Any:
    """The sum of each tile's distance from its cell in the goal.

    `board` may be a stack of boards, which needs `width` if they are flat. An unsolvable board gets
    a number too. Equal tiles take the cells that make it least, and the other two bounds are then
    the same.
    """
    return _native.estimate("manhattan", board, goal, width)


def linear_conflict(board: Board, goal: Board | None = None, *, width: int | None = None) -> Any:
    """`manhattan`, and two moves for each tile that must leave its line to let others pass."""
    return _native.estimate("linear_conflict", board, goal, width)


def pattern_database(board: Board, goal: Board | None = None, *, width: int | None = None) -> Any:
    """The larger of `linear_conflict` and the additive pattern databases of up to 25 cells."""
    return _native.estimate("pattern_database", board, goal, width)
