"""Checks one submission with Quadrille, and tests the edit that it shows."""

import functools
import json
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from course import Case, Exercise, Submission, lines_of_small_fix
from generators import hidden_inputs
from programs import apply_patch, compile_c, first_failure, run

CHECK_SECONDS = 600


@dataclass
class Result:
    program: str
    path: str
    seconds: float = 0
    verdict: str | None = None
    error: str | None = None
    """Why there is no verdict, or why the edit could not be tested."""
    lines: list[int] = field(default_factory=list)
    next_accepted: str | None = None
    true_lines: list[int] = field(default_factory=list)
    """Empty unless the student's own fix was small."""
    has_edit: bool = False
    sure: bool = False
    compiles: bool = False
    passes: bool = False
    passes_exactly: bool = False
    holds: bool = False
    hidden_failure: str | None = None
    """The first hidden input on which the edited program is wrong."""
    report: dict[str, Any] = field(default_factory=dict)


@functools.cache
def hidden_cases(exercise: Exercise) -> list[Case]:
    with tempfile.TemporaryDirectory() as scratch:
        reference = compile_c(exercise.reference, Path(scratch))
        if reference is None:
            raise SystemExit(f"{exercise.reference} does not compile")
        cases = []
        for text in hidden_inputs(exercise.name):
            answer = run(reference, text)
            if answer is None:
                raise SystemExit(f"{exercise.reference} fails on {text!r}")
            cases.append(Case(text, answer))
        return cases


def measure(quadrille: Path, options: list[str], submission: Submission) -> Result:
    result = Result(submission.name, str(submission.path))
    if fixed := submission.next_accepted():
        result.next_accepted = str(fixed)
        result.true_lines = lines_of_small_fix(submission.path, fixed)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        shutil.copyfile(submission.path, scratch / "prog.c")
        shutil.copyfile(submission.exercise.reference, scratch / "ref.c")
        tests = str(submission.exercise.tests)
        command = [str(quadrille), "check", tests, "prog.c", "--reference", "ref.c", "--json"]
        _check([*command, *options], scratch, result)
        if result.has_edit or result.report.get("compiling_edit"):
            _test_edit(submission, scratch, result)
    return result


def _check(command: list[str], scratch: Path, result: Result) -> None:
    start = time.monotonic()
    try:
        checked = subprocess.run(
            command, cwd=scratch, capture_output=True, timeout=CHECK_SECONDS, check=False
        )
        result.report = json.loads(checked.stdout)
    except subprocess.TimeoutExpired:
        result.error = f"no answer in {CHECK_SECONDS} s"
    except ValueError:
        result.error = checked.stderr.decode(errors="replace")
    result.seconds = round(time.monotonic() - start, 2)
    places = result.report.get("lines", [])[:3]
    result.verdict = result.report.get("verdict")
    result.lines = [place["line"] for place in places]
    result.has_edit = bool(result.report.get("fix"))
    result.sure = result.has_edit and bool(places) and places[0]["confidence"] == "sure"


def _test_edit(submission: Submission, scratch: Path, result: Result) -> None:
    diff = result.report["fix"] or result.report["compiling_edit"]
    patched = apply_patch(submission.path, diff, scratch)
    if patched is None:
        result.error = "the edit does not apply"
        return
    executable = compile_c(patched, scratch)
    if executable is None:
        result.error = "the edited program does not compile"
        return
    result.compiles = True
    cases = submission.exercise.cases()
    result.passes_exactly = first_failure(executable, cases, exact=True) is None
    result.passes = result.passes_exactly or first_failure(executable, cases) is None
    failure = first_failure(executable, hidden_cases(submission.exercise))
    result.holds = result.passes and failure is None
    result.hidden_failure = failure.input.decode() if failure else None
