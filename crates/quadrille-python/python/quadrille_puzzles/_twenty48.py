"""2048."""

import importlib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, overload

from . import _native, _pictures
from ._arrays import AdviceArrays
from ._types import Board, Boards


class _Lazy:
    """Fills each field from the native advice when it is first used.

    The chance of the next tile can take a hundred times as long as the move, and few callers of a
    batch look at it.
    """

    __slots__ = ("_advised",)

    # A type checker would take this to mean that every name is a field.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name not in self.__dataclass_fields__:
                return object.__getattribute__(self, name)
            value = getattr(self._advised, name)
            object.__setattr__(self, name, value)
            return value


@dataclass(frozen=True, slots=True)
class Advice(_Lazy):
    """How good each move is."""

    best: Literal["UP", "DOWN", "LEFT", "RIGHT"] | None
    """The move of the highest value, or None if the game is over."""
    values: dict[str, float | None]
    """Each move's value from 0 to 1, or None if it changes nothing."""
    next_tile: tuple[int, float] | None
    """On 4×4, the next large tile and the chance that someone who follows the advice builds it."""
    board: list[list[int]] = field(repr=False)
    """The rows as they were read."""
    next_tile_chances: dict[str, float | None] | None = None
    """The chance of `next_tile` after each move, or None for a move that changes nothing."""
    endgame: bool = False
    """Whether the endgame table gave the move, or the chance counts on it."""

    def _repr_svg_(self) -> str:
        return _pictures.advice(self.board, self.best, self.values).svg()


def _advice(advised: _native.Advised) -> Advice:
    advice = object.__new__(Advice)
    object.__setattr__(advice, "_advised", advised)
    return advice


def best_move(
    board: Board,
    *,
    level: int = 3,
    width: int | None = None,
    exponents: bool = False,
    endgame: bool = True,
) -> Advice:
    """The best move on a board of 2 to 8 rows and columns, in which 0 is an empty cell.

    `level` goes from 1 to 5, each about eight times the work of the one before. `width` shapes a
    flat board that is not square. With `exponents`, 11 stands for 2048, as in an observation.
    From level 2 the endgame table is used if it is in the cache, unless `endgame` is false.
    """
    [advised] = _native.advise(board, False, {**locals(), "threads": 1})
    return _advice(advised)


@overload
def best_move_batch(
    boards: Boards,
    *,
    level: int = 3,
    width: int | None = None,
    exponents: bool = False,
    endgame: bool = True,
    threads: int | None = None,
    arrays: Literal[False] = False,
) -> list[Advice]: ...
@overload
def best_move_batch(
    boards: Boards,
    *,
    level: int = 3,
    width: int | None = None,
    exponents: bool = False,
    endgame: bool = True,
    threads: int | None = None,
    arrays: Literal[True],
) -> AdviceArrays: ...
def best_move_batch(
    boards: Boards,
    *,
    level: int = 3,
    width: int | None = None,
    exponents: bool = False,
    endgame: bool = True,
    threads: int | None = None,
    arrays: bool = False,
) -> list[Advice] | AdviceArrays:
    """`best_move` on all cores, for each board of an iterable, an array, a text or a file.

    With `arrays`, the best moves and the values come as NumPy arrays.
    """
    settings = locals()
    if not arrays:
        return list(map(_advice, _native.advise(boards, True, settings)))
    # Without NumPy, this gives the usual error, where the native code would panic.
    importlib.import_module("numpy")
    return AdviceArrays(*_native.advise_as_arrays(boards, settings))
