from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypedDict, final

import numpy as np
from numpy.typing import NDArray

from ._canvas import Box, Label, Line
from ._types import Board, Boards, Cell, Size, Text

__all__ = [
    "VERSION",
    "Case",
    "Episodes",
    "advise",
    "answer",
    "check",
    "choose",
    "estimate",
    "explain",
    "grade",
    "panic_on_purpose",
    "problems",
    "ride",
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

class _Advised(TypedDict):
    board: list[list[int]]
    best: Literal["UP", "DOWN", "LEFT", "RIGHT"] | None
    values: dict[str, float | None]
    next_tile: tuple[int, float] | None

class _Found(TypedDict):
    time: int | None
    actions: str | None
    start: Cell
    goal: Cell
    heading: str
    nodes: int
    seconds: float
    _maze: bytes
    _legend: tuple[str, str]

class _Ridden(TypedDict):
    width: int
    walls: bytes
    path: list[Cell]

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
def estimate(heuristic: str, board: Board, goal: Board | None, width: int | None) -> int: ...
def advise(
    boards: Board | Boards,
    is_batch: bool,
    level: int,
    width: int | None,
    exponents: bool,
    threads: int | None,
) -> list[_Advised]: ...
def solve_mazes(
    mazes: Board | Boards, is_batch: bool, query: Mapping[str, object], threads: int | None
) -> list[_Found]: ...
def ride(
    maze: bytes, legend: tuple[str, str], start: Cell, heading: str, actions: str
) -> _Ridden: ...
def svg(width: float, height: float, shapes: Sequence[Box | Line | Label]) -> str: ...
def problems() -> list[str]: ...
def answer(problem: str, text: Text | Iterable[Any]) -> str: ...
def explain(problem: str, text: Text | Iterable[Any]) -> list[Case]: ...

@final
class Case:
    def text(self) -> str: ...
    def json(self) -> str: ...
    def svg(self) -> str: ...

@final
class Episodes:
    @staticmethod
    def twenty48(count: int, size: Size, board: Board | None) -> Episodes: ...
    @staticmethod
    def sliding(
        count: int, size: Size, board: Board | None, goal: Board | None, shuffle: int | None
    ) -> Episodes: ...
    @staticmethod
    def monocycle(count: int, size: Size, board: Board | None) -> Episodes: ...
    def __deepcopy__(self, _memo: object) -> Episodes: ...
    @property
    def highest(self) -> int: ...
    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool] | None) -> None: ...
    def observe(self) -> tuple[NDArray[Any], NDArray[np.int8], NDArray[np.float64]]: ...
    def step(
        self, actions: NDArray[np.int64], limit: int | None, restarts: bool
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]: ...
    def observe_lone(self) -> tuple[NDArray[Any], dict[str, Any]]: ...
    def step_lone(
        self, action: int | np.integer[Any]
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]: ...
    def advise(self, level: int) -> NDArray[np.int64]: ...
