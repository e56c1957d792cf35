"""The environments of each puzzle. With `board`, every episode starts there."""

from typing import Any, Literal

from .._types import Board, Size
from . import _frames
from ._episodes import make
from ._lone import LoneEnv
from ._vector import NativeVectorEnv


class Twenty48Env(LoneEnv):
    """2048. An observation holds each tile's exponent, and the reward is a move's points.

    The actions move the tiles up, down, left and right.
    """

    def __init__(
        self, size: Size | None = None, board: Board | None = None, render_mode: str | None = None
    ) -> None:
        episodes = make("2048", 1, size=size, board=board)
        super().__init__(episodes, _frames.twenty48, render_mode)


class Twenty48VectorEnv(NativeVectorEnv):
    """Many of `Twenty48Env`."""

    def __init__(
        self,
        num_envs: int = 1,
        size: Size | None = None,
        board: Board | None = None,
        **options: Any,
    ) -> None:
        episodes = make("2048", num_envs, size=size, board=board)
        super().__init__(episodes, _frames.twenty48, **options)


class SlidingEnv(LoneEnv):
    """Sliding tiles. An observation holds the tiles, with 0 for the gap, and each step costs 1.

    The actions move the gap up, down, left and right. An episode starts from an even shuffle, or
    `shuffle` random moves from the `goal`.
    """

    def __init__(
        self,
        size: Size | None = None,
        board: Board | None = None,
        goal: Board | None = None,
        shuffle: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        episodes = make("sliding", 1, size=size, board=board, goal=goal, shuffle=shuffle)
        super().__init__(episodes, _frames.sliding, render_mode)


class SlidingVectorEnv(NativeVectorEnv):
    """Many of `SlidingEnv`."""

    def __init__(
        self,
        num_envs: int = 1,
        size: Size | None = None,
        board: Board | None = None,
        goal: Board | None = None,
        shuffle: int | None = None,
        **options: Any,
    ) -> None:
        episodes = make("sliding", num_envs, size=size, board=board, goal=goal, shuffle=shuffle)
        super().__init__(episodes, _frames.sliding, **options)


_MAZE_ARGUMENTS = [
    "size",
    "board",
    "heading",
    "colour",
    "goal_colour",
    "colours",
    "step_cost",
    "turn_cost",
]


class MonocycleEnv(LoneEnv):
    """The monocycle maze. The actions roll, turn left and turn right, and each takes off its cost.

    An observation has four planes. The first is 1 on walls. On the rider's cell, the second holds
    the heading, clockwise from 1 for north, and the third the colour plus 1. On the goal, the
    fourth holds its colour plus 1.

    The colours and costs are those of `solve_maze`. Without a `goal_colour`, it is 0 in a given
    maze, and a random one that can be reached in a random maze.
    """

    def __init__(
        self,
        size: Size | None = None,
        board: Board | None = None,
        render_mode: str | None = None,
        *,
        heading: Literal["north", "east", "south", "west"] = "north",
        colour: int = 0,
        goal_colour: int | None = None,
        colours: int = 5,
        step_cost: int = 1,
        turn_cost: int = 1,
    ) -> None:
        given = locals()
        episodes = make("monocycle", 1, **{name: given[name] for name in _MAZE_ARGUMENTS})
        super().__init__(episodes, _frames.monocycle, render_mode)


class MonocycleVectorEnv(NativeVectorEnv):
    """Many of `MonocycleEnv`."""

    def __init__(
        self,
        num_envs: int = 1,
        size: Size | None = None,
        board: Board | None = None,
        *,
        heading: Literal["north", "east", "south", "west"] = "north",
        colour: int = 0,
        goal_colour: int | None = None,
        colours: int = 5,
        step_cost: int = 1,
        turn_cost: int = 1,
        **options: Any,
    ) -> None:
        given = locals()
        episodes = make("monocycle", num_envs, **{name: given[name] for name in _MAZE_ARGUMENTS})
        super().__init__(episodes, _frames.monocycle, **options)
