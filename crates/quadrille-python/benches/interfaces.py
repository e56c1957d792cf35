"""Python's part of `cargo bench --bench interfaces`: times the jobs in a file, and prints JSON.

Boards and mazes are NumPy arrays, which are made before the clock starts. Without an argument, it
times the calls that only Python has.
"""

import json
import statistics
import sys
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import quadrille_puzzles as qp

Work = Callable[[], object]


def walls_of(text: str) -> Any:
    return np.array([[cell == "#" for cell in row] for row in text.split()], np.uint8)


def solving_maze(walls: Any) -> Work:
    return lambda: qp.solve_maze(walls, (0, 0), (len(walls) - 1, len(walls) - 1))


def work_of(feature: str, path: Path, level: int) -> Work:
    if feature == "Check":
        return lambda: qp.check("uva227", path)
    if feature == "Grade":
        return lambda: qp.grade("uva227", path, search_time=0)
    text = path.read_text()
    if feature == "Answer":
        return lambda: qp.answer("uva227", text)
    if feature == "Explain":
        return lambda: str(qp.explain("uva227", text))
    if feature == "Maze":
        return solving_maze(walls_of(text))
    flat = np.loadtxt(path, np.int64, ndmin=2)
    side = round(flat.shape[1] ** 0.5)
    boards = flat.reshape(-1, side, side)
    if feature == "Sliding":
        return lambda: qp.solve_sliding_batch(boards, optimal=True)
    return lambda: qp.best_move_batch(boards, level=level)


def seconds(work: Work, rounds: int, calls: int = 1) -> float:
    if rounds > 1:
        work()
    return statistics.median(timeit.repeat(work, repeat=rounds, number=calls)) / calls


def time_own_calls() -> None:
    random = np.random.default_rng(31)
    walls = random.random((1000, 1000)) < 0.2
    walls[:3, :3] = walls[-3:, -3:] = False
    route = qp.solve_maze(walls, (0, 0), (999, 999))
    boards = random.permuted(np.tile(np.arange(16), (100_000, 1)), axis=1).reshape(-1, 4, 4)
    tiles = np.where(boards < 8, 2 << boards, 0)
    rows: list[tuple[str, Work, int]] = [
        ("`solve_maze` on 1000² of `uint8`", solving_maze(walls.astype(np.uint8)), 1),
        ("The same of `float64`", solving_maze(walls.astype(np.float64)), 1),
        ("`route.path`, after the first time", lambda: route.path, 1000),
        ("`manhattan` on a list of rows", partial(qp.manhattan, boards[0].tolist()), 1000),
        ("`manhattan` on an array", partial(qp.manhattan, boards[0]), 1000),
        ("`manhattan` on a stack of 100,000", lambda: qp.manhattan(boards), 1),
        (
            "`best_move_batch` on 100,000 at level 1, with `arrays=True`",
            lambda: qp.best_move_batch(tiles, level=1, arrays=True),
            1,
        ),
    ]
    for name, work, calls in rows:
        print(f"| {name} | {1e6 * seconds(work, 11, calls):,.2f} µs |")


def time_jobs(jobs: list[dict[str, Any]]) -> None:
    works = [work_of(job["feature"], Path(job["path"]), job["level"]) for job in jobs]
    times = {
        job["name"]: seconds(work, job["rounds"]) for job, work in zip(jobs, works, strict=True)
    }
    print(json.dumps(times))


if len(sys.argv) > 1:
    time_jobs(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
else:
    time_own_calls()
