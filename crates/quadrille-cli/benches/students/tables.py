"""What each mode measures: which programs it counts, and the rows that it prints."""

import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass

from measure import Result


@dataclass(frozen=True)
class Row:
    title: str
    succeeds: Callable[[Result], object]
    among: Callable[[Result], object] = lambda _: True


@dataclass(frozen=True)
class Table:
    folder: str
    counts: Callable[[Result], bool]
    rows: list[Row]

    def show(self, results: list[Result]) -> None:
        counted = [result for result in results if self.counts(result)]
        print(f"{len(counted)} programs count, and {len(results) - len(counted)} are left out.")
        if not counted:
            return
        for row in [*self.rows, Row("Get no verdict", lambda result: result.verdict is None)]:
            among = [result for result in counted if row.among(result)]
            successes = sum(1 for result in among if row.succeeds(result))
            share = f"{successes / len(among):.1%}" if among else "-"
            print(f"{row.title:<62}{successes:>5} of {len(among):<5}{share:>7}")
        seconds = sorted(result.seconds for result in counted)
        ninetieth = seconds[math.ceil(0.9 * len(seconds)) - 1]
        print(f"Time: median {statistics.median(seconds):.1f} s, 90th percentile {ninetieth:.1f} s")


PLACE = Row("Get a place", lambda result: result.lines)
EDIT = Row("Get an edit", lambda result: result.has_edit)
HOLDS = Row("Get an edit that also holds on hidden inputs", lambda result: result.holds)

TABLES = {
    "bugs": Table(
        "semantically_incorrect_submissions",
        lambda result: result.verdict not in ("AC", "PE"),
        [
            PLACE,
            Row(
                "The true line is among the three, where the fix was small",
                lambda result: set(result.lines) & set(result.true_lines),
                lambda result: result.true_lines,
            ),
            EDIT,
            HOLDS,
            Row("Of the edits shown, those that hold", HOLDS.succeeds, EDIT.succeeds),
            Row("Of the sure edits, those that hold", HOLDS.succeeds, lambda result: result.sure),
        ],
    ),
    "exact": Table(
        "semantically_incorrect_submissions",
        lambda _: True,
        [
            Row(
                "Get an edit that passes the course's tests byte for byte",
                lambda result: result.passes_exactly,
            ),
            HOLDS,
            Row("Are accepted as they are, so get no edit", lambda result: result.verdict == "AC"),
        ],
    ),
    # The course compiled with -Werror, so many of these programs compile here.
    "compile": Table(
        "syntactically_incorrect_submissions",
        lambda result: result.verdict in ("CE", None),
        [
            PLACE,
            Row("Get an edit that compiles", lambda result: result.compiles),
            Row("Get an edit that passes the course's tests", lambda result: result.passes),
        ],
    ),
}
