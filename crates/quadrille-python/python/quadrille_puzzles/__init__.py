"""Solvers and judge answers for the monocycle maze, sliding tiles and 2048.

>>> solve_sliding([[1, 2, 3], [0, 4, 6], [7, 5, 8]]).moves
'RDR'

Where Gymnasium is installed, importing this registers `quadrille/2048-v0`, `quadrille/Sliding-v0`
and `quadrille/Monocycle-v0`.
"""

from typing import Literal

from . import _native, _registration
from ._arrays import AdviceArrays, RouteArrays, SlidingArrays
from ._check import CheckResult, Mark, Place, Step, check, grade
from ._heuristics import linear_conflict, manhattan, pattern_database
from ._judge import Explanation, Explanations, answer, explain, problems
from ._monocycle import Route, solve_maze, solve_maze_batch
from ._sliding import Attempt, SlidingSolution, solve_sliding, solve_sliding_batch
from ._twenty48 import Advice, best_move, best_move_batch

__all__ = [
    "Advice",
    "AdviceArrays",
    "Attempt",
    "CheckResult",
    "Explanation",
    "Explanations",
    "Mark",
    "Place",
    "Route",
    "RouteArrays",
    "SlidingArrays",
    "SlidingSolution",
    "Step",
    "answer",
    "best_move",
    "best_move_batch",
    "check",
    "explain",
    "grade",
    "linear_conflict",
    "manhattan",
    "pattern_database",
    "problems",
    "set_language",
    "solve_maze",
    "solve_maze_batch",
    "solve_sliding",
    "solve_sliding_batch",
]

__version__: str = _native.VERSION


def set_language(language: Literal["en", "zh"]) -> None:
    """Words errors, notes and explanations in this language. The default follows the locale."""
    _native.speak_chinese(_native.choose("language", language, ["en", "zh"]) == "zh")


_registration.register()
