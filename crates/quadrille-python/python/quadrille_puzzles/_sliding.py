"""The sliding-tile puzzle."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, overload

from . import _native, _pictures
from ._arrays import SlidingArrays, column, padded_rows
from ._types import Board, Boards

Notation: TypeAlias = Literal["gap", "tile", "numbers", "uva227", "compact"]


@dataclass(frozen=True, slots=True)
class Attempt:
    """What came of your own moves."""

    solves: bool
    length: int
    """The number of moves in the metric that was asked for, up to any illegal one."""
    illegal: int | None
    """The number of the first illegal move, from 1."""
    solves_as: str | None
    """If the moves fail, the notation that turns their letters round and in which they succeed."""
    shortened: str | None
    """The moves without their detours, in the same notation. None if none was found."""
    shortened_length: int | None
    summary: str
    """A sentence that also compares them with the solver's moves."""


@dataclass(frozen=True, slots=True)
class SlidingSolution:
    """A way to the goal, or the reason why there is none."""

    moves: str | None
    """Where the *gap* goes, as the letters U, D, L and R. None if the board is unsolvable."""
    compact: str | None
    """Where the *tiles* go, with a count for each run, as in R2D3."""
    length: int | None
    """The number of moves in the metric that was asked for."""
    lower_bound: int | None
    """No solution is shorter."""
    reason: str | None
    """Why the board is unsolvable."""
    reachable_goals: list[str]
    """The names of the usual goals that an unsolvable board can reach."""
    swap: tuple[int | str, int | str] | None
    """Two tiles whose swap would make an unsolvable board solvable."""
    attempt: Attempt | None
    """What came of the `moves` that you gave."""
    board: list[list[int | str]] = field(repr=False)
    """The rows as they were read, with 0 for the gap."""
    nodes: int = field(compare=False)
    """How many positions were searched."""
    seconds: float = field(compare=False)
    """How long that took, with any tables that were needed."""

    @property
    def solvable(self) -> bool:
        return self.moves is not None

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no solution is shorter."""
        return self.solvable and self.length == self.lower_bound

    def __repr__(self) -> str:
        if self.moves is None:
            return f"SlidingSolution(solvable=False, reason={self.reason!r})"
        moves = _pictures.shortened(self.moves)
        return f"SlidingSolution(length={self.length}, optimal={self.optimal}, moves={moves!r})"

    def _repr_svg_(self) -> str | None:
        picture = _pictures.solution(self.board, self.moves or "", self.reason)
        return picture.svg() if picture else None


def _solution(solved: "_native._Solved") -> SlidingSolution:
    attempt = solved["attempt"]
    fields: dict[str, Any] = {**solved, "attempt": attempt and Attempt(**attempt)}
    return SlidingSolution(**fields)


def solve_sliding(
    board: Board,
    goal: Board | None = None,
    *,
    time: float = 1.0,
    optimal: bool = False,
    metric: Literal["single", "multi"] = "single",
    moves: str | None = None,
    notation: Notation = "gap",
    width: int | None = None,
    threads: int | None = None,
) -> SlidingSolution:
    """Solves a board, in which 0 or None is the gap.

    `goal` is "last" or "first" for the gap's place, "spiral", or a board. It defaults to the board
    that the text labels `Goal:`, or else to "last". 4×4 and boards of up to 12 cells get a shortest
    solution. Others get the best that is found in `time` seconds, or with `optimal` a shortest,
    however long that takes. `width` shapes a flat board that is not square.

    Your own `moves`, written in `notation`, are played on the board, and give the `attempt`.

    Tiles may repeat if those of `goal` do, and equal ones are interchangeable. With the `metric`
    "multi", a run of tiles that are pushed together is one move. In both cases `time` also holds
    for 4×4.
    """
    [solved] = _native.solve_sliding(board, False, goal, locals())
    return _solution(solved)


@overload
def solve_sliding_batch(
    boards: Boards,
    goal: Board | None = None,
    *,
    time: float = 1.0,
    optimal: bool = False,
    metric: Literal["single", "multi"] = "single",
    moves: str | None = None,
    notation: Notation = "gap",
    width: int | None = None,
    threads: int | None = None,
    arrays: Literal[False] = False,
) -> list[SlidingSolution]: ...
@overload
def solve_sliding_batch(
    boards: Boards,
    goal: Board | None = None,
    *,
    time: float = 1.0,
    optimal: bool = False,
    metric: Literal["single", "multi"] = "single",
    moves: str | None = None,
    notation: Notation = "gap",
    width: int | None = None,
    threads: int | None = None,
    arrays: Literal[True],
) -> SlidingArrays: ...
def solve_sliding_batch(
    boards: Boards,
    goal: Board | None = None,
    *,
    time: float = 1.0,
    optimal: bool = False,
    metric: Literal["single", "multi"] = "single",
    moves: str | None = None,
    notation: Notation = "gap",
    width: int | None = None,
    threads: int | None = None,
    arrays: bool = False,
) -> list[SlidingSolution] | SlidingArrays:
    """`solve_sliding` on all cores, for each board of an iterable, an array, a text or a file.

    With `arrays`, the lengths, the bounds and the moves come as NumPy arrays.
    """
    solved = _native.solve_sliding(boards, True, goal, locals())
    if not arrays:
        return [_solution(fields) for fields in solved]
    return SlidingArrays(
        column(it["length"] for it in solved),
        column(it["lower_bound"] for it in solved),
        padded_rows([it["moves"] for it in solved], b"UDLR"),
    )
