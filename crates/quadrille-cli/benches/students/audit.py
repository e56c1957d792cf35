"""Tests the benchmark itself: the course's references, and the fairness of the hidden inputs."""

import tempfile
from pathlib import Path

from course import Exercise, Submission
from measure import hidden_cases
from programs import compile_c, first_failure


def audit(accepted: list[Submission], each: int) -> None:
    """Runs `each` accepted programs of every exercise, all by different students."""
    by_exercise: dict[str, dict[str, Submission]] = {}
    for submission in accepted:
        students = by_exercise.setdefault(submission.exercise.name, {})
        students.setdefault(submission.student, submission)
    for _, students in sorted(by_exercise.items()):
        chosen = list(students.values())[:each]
        with tempfile.TemporaryDirectory() as scratch:
            _audit_exercise(chosen[0].exercise, chosen, Path(scratch))


def _audit_exercise(exercise: Exercise, accepted: list[Submission], scratch: Path) -> None:
    hidden = hidden_cases(exercise)
    reference = compile_c(exercise.reference, scratch)
    if reference and (failure := first_failure(reference, exercise.cases(), exact=True)):
        print(f"{exercise.name}: the reference fails the course's test {failure.input!r}")
    faults = []
    for submission in accepted:
        executable = compile_c(submission.path, scratch)
        if executable is None:
            faults.append(f"{submission.name} does not compile")
        elif failure := first_failure(executable, exercise.cases()):
            faults.append(f"{submission.name} fails the course's test {failure.input!r}")
        elif failure := first_failure(executable, hidden):
            faults.append(f"{submission.name} fails on {failure.input!r}")
    passed = len(accepted) - len(faults)
    print(f"{exercise.name}: {passed} of {len(accepted)} pass {len(hidden)} hidden inputs")
    for fault in faults:
        print(f"  {fault}")
