"""The monocycle maze."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, overload

from . import _native, _pictures
from ._arrays import RouteArrays, column, padded_rows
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
    _walls: _native.Walls = field(repr=False, compare=False)
    _path: list[Cell] = field(default_factory=list, repr=False, compare=False)

    @property
    def path(self) -> list[Cell]:
        """The row and the column of each cell that is passed. It is empty if there is no route."""
        if not self._path and self.actions is not None:
            self._path[:] = _native.path(self._walls, self.start, self.heading, self.actions)
        return self._path

    def __repr__(self) -> str:
        actions = self.actions and _pictures.shortened(self.actions)
        return f"Route(time={self.time}, actions={actions!r}, start={self.start}, goal={self.goal})"

    def _repr_svg_(self) -> str:
        walls, path = self._walls, self.path or [self.start]
        return _pictures.route(walls.width, walls.cells(), path, self.goal, self.time).svg()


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


@overload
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
    arrays: Literal[False] = False,
) -> list[Route]: ...
@overload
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
    arrays: Literal[True],
) -> RouteArrays: ...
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
    arrays: bool = False,
) -> list[Route] | RouteArrays:
    """`solve_maze` on all cores, for each maze of an iterable or an array.

    With `arrays`, the times and the actions come as NumPy arrays.
    """
    found = _native.solve_mazes(mazes, True, locals(), threads)
    if not arrays:
        return [Route(**fields) for fields in found]
    actions = padded_rows([it["actions"] for it in found], b"FLR")
    return RouteArrays(column(it["time"] for it in found), actions)
