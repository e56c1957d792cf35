"""Checking a program, and grading a class."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from . import _native

FilePath = str | PathLike[str]
Verdict = Literal["AC", "WA", "PE", "TLE", "MLE", "RE", "OLE", "CE"]
Compare = Literal["exact", "lines", "tokens"]


@dataclass(frozen=True)
class Place:
    """A line of the source that is worth a look."""

    line: int
    why: str
    confidence: Literal["sure", "likely", "possible"]


@dataclass(frozen=True)
class Step:
    """One step in the story of a wrong output."""

    line: int
    what: str


@dataclass(frozen=True)
class CheckResult:
    """All that has been found out about a program. The fields are those of `check --json`."""

    verdict: Verdict
    lines: tuple[Place, ...]
    """Up to three places, the best first."""
    fix: str | None
    """An edit that passes every test, as a unified diff."""
    fix_tests: Mapping[str, int] | None
    """How many `suite`, `fresh` and `derived` tests the edit has passed, and on how many derived
    ones it is `differing` from the reference."""
    compiling_edit: str | None
    """For a compile error without a `fix`: an edit that only makes it compile, as a diff."""
    story: tuple[Step, ...]
    passed: int
    input: str | None
    """The shrunk input that it fails on, whose right output is `expected`."""
    expected: str | None
    actual: str | None
    diagnosis: str | None
    mistakes: tuple[str, ...]
    crash: str | None
    test: str | None
    beyond_statement: bool
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Mark:
    """One student's mark for one problem. Without a `result`, the `reason` says why there is no
    verdict. The other fields are those of `grade --json`."""

    submission: str
    total: int
    """How many tests there are."""
    result: CheckResult | None
    reason: str | None
    number: str | None
    name: str | None
    problem: str
    points: float
    score: float | None
    """It is `None` where the teacher has to decide."""
    score_without_accidents: float | None
    accidents: tuple[str, ...]
    total_score: float | None
    """The sum of the student's scores for all problems."""
    file: str | None
    """The one of the `tries` that counts."""
    tries: tuple[str, ...]
    late: bool
    unjudged: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def verdict(self) -> Verdict | None:
        return self.result.verdict if self.result else None


def check(
    problem: FilePath,
    path: FilePath,
    *,
    inputs: Sequence[FilePath] = (),
    compare: Compare | None = None,
    tolerance: float | None = None,
    flags: Sequence[str] = (),
    strict: bool = False,
    search_time: float = 20,
    seed: int = 0,
    tests: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    reference: FilePath | None = None,
    generator: FilePath | None = None,
    validator: FilePath | None = None,
    checker: FilePath | None = None,
    threads: int | None = None,
    confine: bool = False,
) -> CheckResult:
    """Judges the program at `path`, and looks for its faulty line and for an edit.

    `problem` is a name from `problems()`, or the folder of a problem of your own. The other
    arguments are the flags of `quadrille check`. No file is written.
    """
    settings = {**locals(), "trust": False, "supervisor": _command()}
    return _result(json.loads(_native.check(problem, path, settings)))


def grade(
    problem: FilePath | Mapping[str, float] | Mapping[Path, float] | Mapping[FilePath, float],
    folder: FilePath,
    *,
    roster: FilePath | None = None,
    inputs: Sequence[FilePath] = (),
    compare: Compare | None = None,
    tolerance: float | None = None,
    flags: Sequence[str] = (),
    strict: bool = False,
    search_time: float = 20,
    seed: int = 0,
    tests: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    reference: FilePath | None = None,
    generator: FilePath | None = None,
    validator: FilePath | None = None,
    checker: FilePath | None = None,
    threads: int | None = None,
    trust: bool = False,
) -> list[Mark]:
    """Grades the class in the folder or zip `folder`, as `quadrille grade` does.

    For a homework of several problems, `problem` maps each to its points, and each student gets
    a mark for each. The programs are confined, unless you `trust` them.
    """
    settings = {**locals(), "confine": False, "supervisor": _command()}
    problems = list(problem.items()) if isinstance(problem, Mapping) else [(problem, 100.0)]
    return [_mark(row) for row in json.loads(_native.grade(problems, folder, roster, settings))]


def _mark(record: Mapping[str, Any]) -> Mark:
    names = Mark.__dataclass_fields__.keys() - {"result", "reason"}
    fields = {name: record[name] for name in names}
    fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    if record["verdict"]:
        return Mark(result=_result(record), reason=None, **fields)
    return Mark(result=None, reason=record["diagnosis"], **fields)


def _result(record: Mapping[str, Any]) -> CheckResult:
    fields = {name: record[name] for name in CheckResult.__dataclass_fields__}
    fields["lines"] = tuple(Place(**place) for place in record["lines"])
    fields["story"] = tuple(Step(**step) for step in record["story"])
    fields["mistakes"] = tuple(record["mistakes"])
    fields["warnings"] = tuple(record["warnings"])
    return CheckResult(**fields)


def _command() -> Path | None:
    """The `quadrille` command of this very wheel, which supervises the checked programs."""
    # This module is slow to import, and few callers need it.
    from importlib import metadata

    try:
        files = metadata.files("quadrille-puzzles") or []
    except metadata.PackageNotFoundError:
        return None
    commands = (file for file in files if file.name in ("quadrille", "quadrille.exe"))
    return next((Path(file.locate()).resolve() for file in commands), None)
