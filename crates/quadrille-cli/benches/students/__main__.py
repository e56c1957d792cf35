"""Measures `quadrille check` on real students' programs: years 1 to 3 of C-Pack-IPAs.

It needs gcc and patch. The students' programs run with your own rights.

modes:
  bugs     wrong programs, white space aside: places, edits, and whether they hold on hidden inputs
  exact    all wrong programs: edits that pass the course's tests byte for byte
  compile  programs that do not compile: places and edits
  audit    whether the references pass the tests, and accepted programs the hidden inputs
"""

import argparse
import dataclasses
import functools
import json
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from audit import audit
from course import Submission, submissions
from measure import Result, measure
from tables import TABLES, Table


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="students", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("quadrille", type=Path, help="the binary to measure")
    add("data", type=Path, nargs="+", help="a copy of the data set, or the parts of one")
    add("--mode", choices=[*TABLES, "audit"], default="bugs")
    add(
        "--students",
        choices=["tuning", "set-aside", "all"],
        default="tuning",
        help="those whose number is divisible by 3 are set aside (default: tuning)",
    )
    add(
        "--sample",
        type=int,
        default=sys.maxsize,
        help="stop when this many programs count; in audit, for each exercise (default: all)",
    )
    add("--seed", type=int, default=0, help="decides the order of the programs")
    add("--exercise", action="append", help="such as lab03 or lab03/ex05; may be given again")
    add("--jobs", type=int, default=1, help="how many programs are checked at once")
    add("--results", default=os.devnull, help="a file for one line of JSON for each program")
    for option in ("--search-time", "--compare", "--threads"):
        add(option, help="is passed to `quadrille check`")
    arguments = parser.parse_args()
    if arguments.mode == "exact":
        arguments.compare = "exact"
    return arguments


def choose(arguments: argparse.Namespace, folder: str) -> list[Submission]:
    """The submissions that the options select, in the seed's order."""
    chosen = [
        submission
        for root in arguments.data
        for submission in submissions(root.resolve(), folder)
        if arguments.students in ("all", "set-aside" if submission.is_set_aside else "tuning")
        and submission.exercise.name.startswith(tuple(arguments.exercise or [""]))
    ]
    if not chosen:
        raise SystemExit(f"No program in {folder} fits these options.")
    return sorted(chosen, key=lambda submission: submission.rank(arguments.seed))


def check_options(arguments: argparse.Namespace) -> list[str]:
    values = {
        "--search-time": arguments.search_time,
        "--compare": arguments.compare,
        "--threads": arguments.threads,
    }
    return [f"{option}={value}" for option, value in values.items() if value is not None]


def measure_sample(
    arguments: argparse.Namespace, table: Table, measure_one: Callable[[Submission], Result]
) -> Iterator[Result]:
    """Results in the seed's order. The next program takes the place of one that does not count."""
    chosen = choose(arguments, table.folder)
    spare = deque(chosen[arguments.sample :])
    pool = ThreadPoolExecutor(arguments.jobs)
    try:
        pending = deque(pool.submit(measure_one, first) for first in chosen[: arguments.sample])
        while pending:
            result = pending.popleft().result()
            if spare and not table.counts(result):
                pending.append(pool.submit(measure_one, spare.popleft()))
            yield result
    finally:
        pool.shutdown(cancel_futures=True)


def main() -> None:
    arguments = parse_arguments()
    if arguments.mode == "audit":
        audit(choose(arguments, "correct_submissions"), arguments.sample)
        return
    table = TABLES[arguments.mode]
    measure_one = functools.partial(
        measure, arguments.quadrille.resolve(), check_options(arguments)
    )
    results = []
    with open(arguments.results, "w", encoding="utf-8") as file:
        for result in measure_sample(arguments, table, measure_one):
            results.append(result)
            record = {"counts": table.counts(result), **dataclasses.asdict(result)}
            print(json.dumps(record), file=file, flush=True)
            edit = "holds" if result.holds else "does not hold" if result.has_edit else "none"
            progress = f"{result.program}: {result.verdict}, lines {result.lines}, edit: {edit}"
            print(progress, file=sys.stderr)
    table.show(results)


if __name__ == "__main__":
    main()
