"""The results of a batch as NumPy arrays. NumPy is imported only when they are asked for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class AdviceArrays(NamedTuple):
    """The advice on many boards. The moves are numbered up, down, left, right."""

    best: NDArray[np.int64]
    """Each board's best move, or -1 if its game is over."""
    values: NDArray[np.float64]
    """A row of four values for each board, with NaN for a move that changes nothing."""


class SlidingArrays(NamedTuple):
    """The solutions of many boards. An unsolvable one has -1 throughout."""

    length: NDArray[np.int64]
    lower_bound: NDArray[np.int64]
    moves: NDArray[np.int8]
    """A row for each board, filled up with -1. The gap goes up, down, left, right for 0 to 3."""


class RouteArrays(NamedTuple):
    """The routes through many mazes. One without a route has -1 throughout."""

    time: NDArray[np.int64]
    actions: NDArray[np.int8]
    """A row for each maze, filled up with -1. 0 rolls, 1 turns left and 2 turns right."""


def column(numbers: Iterable[int | None]) -> NDArray[np.int64]:
    import numpy as np

    return np.fromiter((-1 if number is None else number for number in numbers), np.int64)


def padded_rows(words: Sequence[str | None], letters: bytes) -> NDArray[np.int8]:
    """A row for each word, with each letter's index among `letters`, filled up with -1."""
    import numpy as np

    longest = max((len(word or "") for word in words), default=0)
    text = "".join((word or "").ljust(longest) for word in words).encode()
    numbers = text.translate(bytes.maketrans(letters + b" ", bytes([*range(len(letters)), 255])))
    return np.frombuffer(bytearray(numbers), np.int8).reshape(len(words), longest)
