"""The environments of each puzzle. With `board`, every episode starts there."""

from typing import Any

from .._native import Episodes
from .._types import Board, Size
from . import _frames
from ._lone import LoneEnv
from ._vector import NativeVectorEnv


class Twenty48Env(LoneEnv):
    """2048. An observation holds each tile's exponent, and the reward is a move's points.

    The actions move the tiles up, down, left and right.
    """

    def __init__(
        self, size: Size = 4, board: Board | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__(Episodes.twenty48(1, size, board), _frames.twenty48, render_mode)


class Twenty48VectorEnv(NativeVectorEnv):
    """Many of `Twenty48Env`."""

    def __init__(
        self, num_envs: int = 1, size: Size = 4, board: Board | None = None, **options: Any
    ) -> None:
        super().__init__(Episodes.twenty48(num_envs, size, board), _frames.twenty48, **options)


class SlidingEnv(LoneEnv):
    """Sliding tiles. An observation holds the tiles, with 0 for the gap, and each step costs 1.

    The actions move the gap up, down, left and right. An episode starts from an even shuffle, or
    `shuffle` random moves from the `goal`.
    """

    def __init__(
        self,
        size: Size = 4,
        board: Board | None = None,
        goal: Board | None = None,
        shuffle: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        episodes = Episodes.sliding(1, size, board, goal, shuffle)
        super().__init__(episodes, _frames.sliding, render_mode)


class SlidingVectorEnv(NativeVectorEnv):
    """Many of `SlidingEnv`."""

    def __init__(
        self,
        num_envs: int = 1,
        size: Size = 4,
        board: Board | None = None,
        goal: Board | None = None,
        shuffle: int | None = None,
        **options: Any,
    ) -> None:
        episodes = Episodes.sliding(num_envs, size, board, goal, shuffle)
        super().__init__(episodes, _frames.sliding, **options)


class MonocycleEnv(LoneEnv):
    """The monocycle maze. The actions roll, turn left and turn right, and each step costs 1.

    An observation has four planes. The first is 1 on walls. On the rider's cell, the second holds
    the heading, clockwise from 1 for north, and the third the colour plus 1. On the goal, the
    fourth holds its colour plus 1.
    """

    def __init__(
        self, size: Size = 9, board: Board | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__(Episodes.monocycle(1, size, board), _frames.monocycle, render_mode)


class MonocycleVectorEnv(NativeVectorEnv):
    """Many of `MonocycleEnv`."""

    def __init__(
        self, num_envs: int = 1, size: Size = 9, board: Board | None = None, **options: Any
    ) -> None:
        super().__init__(Episodes.monocycle(num_envs, size, board), _frames.monocycle, **options)
