"""What one environment and a vector of them share: making, seeding and placing native episodes."""

import copy
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from .. import _native
from .._native import Episodes

SEEDS = 2**64

START_OPTIONS = ["board", "observation"]


def make(puzzle: str, count: int, **arguments: Any) -> Episodes:
    """The episodes keep their arguments for a pickle, so later changes must not reach those."""
    kept = {
        name: Path(value).read_bytes() if isinstance(value, os.PathLike) else copy.deepcopy(value)
        for name, value in arguments.items()
    }
    return Episodes(puzzle, count, kept)


def draw_seeds(random: np.random.Generator, count: int) -> list[int]:
    seeds: list[int] = random.integers(SEEDS, size=count, dtype=np.uint64).tolist()
    return seeds


def checked(options: Mapping[str, Any] | None, known: Sequence[str]) -> dict[str, Any]:
    """The options of `reset` that are not None."""
    given = {
        _native.choose("options", str(name), known): value
        for name, value in (options or {}).items()
    }
    given = {name: value for name, value in given.items() if value is not None}
    if "board" in given and "observation" in given:
        raise _native.board_and_observation()
    return given


def place(episodes: Episodes, options: Mapping[str, Any], chosen: Sequence[bool]) -> None:
    """Gives the `chosen` episodes the position in `options`: one for all, or one for each."""
    if "board" in options:
        boards = options["board"]
        if _axes(boards) != 3 or len(boards) != len(chosen):
            boards = [boards] * len(chosen)
        episodes.set_boards(
            [it if is_in else None for it, is_in in zip(boards, chosen, strict=True)]
        )
    elif "observation" in options:
        given, shape = np.asarray(options["observation"]), tuple(episodes.shape)
        is_whole = given.dtype.kind in "buif" and np.isfinite(given).all() and not (given % 1).any()
        if not is_whole or given.shape not in (shape, (len(chosen), *shape)):
            raise _native.bad_observation(str(shape))
        numbers = np.broadcast_to(given, (len(chosen), *shape)).astype(np.int64)
        episodes.set_observations(numbers.ravel(), chosen)


def _axes(value: Any) -> int:
    if isinstance(value, list | tuple):
        return 1 + _axes(value[0]) if value else 1
    return int(getattr(value, "ndim", 0))
