from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypedDict, final

import numpy as np
from numpy.typing import NDArray

from ._canvas import Box, Label, Line
from ._types import Board, Boards, Cell, Text

__all__ = [
    "VERSION",
    "Advised",
    "Case",
    "Episodes",
    "Walls",
    "advise",
    "advise_as_arrays",
    "answer",
    "bad_observation",
    "board_and_observation",
    "check",
    "choose",
    "estimate",
    "explain",
    "grade",
    "panic_on_purpose",
    "path",
    "problems",
    "solve_mazes",
    "solve_sliding",
    "speak_chinese",
    "svg",
]

VERSION: str

class _Attempted(TypedDict):
    solves: bool
    length: int
    illegal: int | None
    solves_as: str | None
    shortened: str | None
    shortened_length: int | None
    summary: str

class _Solved(TypedDict):
    board: list[list[int | str]]
    moves: str | None
    compact: str | None
    length: int | None
    lower_bound: int | None
    reason: str | None
    reachable_goals: list[str]
    swap: tuple[int | str, int | str] | None
    attempt: _Attempted | None
    nodes: int
    seconds: float

class _Found(TypedDict):
    time: int | None
    actions: str | None
    start: Cell
    goal: Cell
    heading: str
    nodes: int
    seconds: float
    _walls: Walls

def check(
    problem: str | PathLike[str], path: str | PathLike[str], settings: Mapping[str, Any]
) -> str: ...
def grade(
    problems: Sequence[tuple[str | PathLike[str], float]],
    folder: str | PathLike[str],
    roster: str | PathLike[str] | None,
    settings: Mapping[str, Any],
) -> str: ...
def choose(name: str, value: str, choices: Sequence[str]) -> str: ...
def speak_chinese(is_chinese: bool) -> None: ...
def panic_on_purpose(is_brief: bool) -> None: ...
def solve_sliding(
    boards: Board | Boards, is_batch: bool, goal: Board | None, settings: Mapping[str, object]
) -> list[_Solved]: ...
def estimate(
    heuristic: str, board: Board, goal: Board | None, width: int | None
) -> int | list[int] | NDArray[np.int64]: ...
def advise(
    boards: Board | Boards, is_batch: bool, settings: Mapping[str, object]
) -> list[Advised]: ...
def advise_as_arrays(
    boards: Boards, settings: Mapping[str, object]
) -> tuple[NDArray[np.int64], NDArray[np.float64]]: ...
def solve_mazes(
    mazes: Board | Boards, is_batch: bool, query: Mapping[str, object], threads: int | None
) -> list[_Found]: ...
def path(walls: Walls, start: Cell, heading: str, actions: str) -> list[Cell]: ...
def board_and_observation() -> ValueError: ...
def bad_observation(shape: str) -> ValueError: ...
def svg(width: float, height: float, shapes: Sequence[Box | Line | Label]) -> str: ...
def problems() -> list[str]: ...
def answer(problem: str, text: Text | Iterable[Any]) -> str: ...
def explain(problem: str, text: Text | Iterable[Any]) -> list[Case]: ...

@final
class Advised:
    @property
    def board(self) -> list[list[int]]: ...
    @property
    def best(self) -> Literal["UP", "DOWN", "LEFT", "RIGHT"] | None: ...
    @property
    def values(self) -> dict[str, float | None]: ...
    @property
    def endgame(self) -> bool: ...
    @property
    def next_tile(self) -> tuple[int, float] | None: ...
    @property
    def next_tile_chances(self) -> dict[str, float | None] | None: ...

@final
class Walls:
    def __new__(cls, width: int, cells: bytes) -> Walls: ...
    @property
    def width(self) -> int: ...
    def cells(self) -> bytes: ...

@final
class Case:
    def text(self) -> str: ...
    def json(self) -> str: ...
    def svg(self) -> str: ...

@final
class Episodes:
    def __new__(cls, puzzle: str, count: int, arguments: dict[str, Any]) -> Episodes: ...
    def __deepcopy__(self, memo: object) -> Episodes: ...
    def __setstate__(self, state: tuple[int, object]) -> None: ...
    @property
    def shape(self) -> list[int]: ...
    @property
    def highest(self) -> int: ...
    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool] | None) -> None: ...
    def set_boards(self, boards: Sequence[Board | None]) -> None: ...
    def set_observations(self, numbers: NDArray[np.int64], chosen: Sequence[bool]) -> None: ...
    def reseed(self, seeds: Sequence[int]) -> None: ...
    def afterstates(self) -> tuple[NDArray[Any], NDArray[np.float64]]: ...
    def observe(self) -> tuple[NDArray[Any], NDArray[np.int8], NDArray[np.float64]]: ...
    def step(
        self, actions: NDArray[np.int64], limit: int | None, restarts: bool
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]: ...
    def observe_lone(self) -> tuple[NDArray[Any], dict[str, Any]]: ...
    def step_lone(
        self, action: int | np.integer[Any]
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]: ...
    def advise(self, level: int) -> NDArray[np.int64]: ...
