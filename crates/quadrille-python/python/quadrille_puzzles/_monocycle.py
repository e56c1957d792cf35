"""The monocycle maze."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _native, _pictures
from ._types import Board, Cell


@dataclass(frozen=True, slots=True)
class Route:
    """The quickest way through a maze."""

    time: int | None
    """The least time, or None if there is no route."""
    actions: str | None
    """F rolls one cell ahead, and L and R turn on the spot."""
    start: Cell
    goal: Cell
    heading: str
    """Where the rider faces at the start."""
    nodes: int = field(compare=False)
    """How many states were searched."""
    seconds: float = field(compare=False)
    """How long that took."""
    _maze: bytes = field(repr=False, compare=False)
    _legend: tuple[str, str] = field(repr=False, compare=False)

    @property
    def path(self) -> list[Cell]:
        """The row and the column of each cell that is passed. It is empty if there is no route."""
        return [] if self.actions is None else self._ride()["path"]

    def _ride(self) -> "_native._Ridden":
        return _native.ride(self._maze, self._legend, self.start, self.heading, self.actions or "")

    def __repr__(self) -> str:
        actions = self.actions and _pictures.shortened(self.actions)
        return f"Route(time={self.time}, actions={actions!r}, start={self.start}, goal={self.goal})"

    def _repr_svg_(self) -> str:
        return _pictures.route(**self._ride(), goal=self.goal, time=self.time).svg()


def solve_maze(
    maze: Board,
    start: Cell | None = None,
    goal: Cell | None = None,
    *,
    heading: Literal["north", "east", "south", "west"] = "north",
    colour: int = 0,
    goal_colour: int = 0,
    colours: int = 5,
    step_cost: int = 1,
    turn_cost: int = 1,
    shortest: bool = False,
    wall: str = "",
    road: str = "",
) -> Route:
    """The route of least time through a picture of `.` and `#`, or a grid of 0 (road) and 1 (wall).

    `start` and `goal` are a row and a column, and default to the maze's `S` and `T`. The wheel has
    `colours`, and shows the next at each roll. It starts on `colour` and must end on `goal_colour`.

    With `shortest`, colours and turns do not count, and `time` is the length of the shortest path.
    `wall` and `road` name any characters besides the usual ones.
    """
    [found] = _native.solve_mazes(maze, False, locals(), 1)
    return Route(**found)


def solve_maze_batch(
    mazes: Iterable[Board],
    start: Cell | None = None,
    goal: Cell | None = None,
    *,
    heading: Literal["north", "east", "south", "west"] = "north",
    colour: int = 0,
    goal_colour: int = 0,
    colours: int = 5,
    step_cost: int = 1,
    turn_cost: int = 1,
    shortest: bool = False,
    wall: str = "",
    road: str = "",
    threads: int | None = None,
) -> list[Route]:
    """`solve_maze` on all cores, for each maze of an iterable or an array."""
    return [Route(**found) for found in _native.solve_mazes(mazes, True, locals(), threads)]
