"""Reads a copy of C-Pack-IPAs (pmorvalho/C-Pack-IPAs): its exercises, tests and submissions."""

import difflib
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

# Later years are the acceptance set, which no measurement for tuning may see.
YEARS = ("year-1", "year-2", "year-3")
SMALL_FIX_LINES = 3


@dataclass(frozen=True)
class Case:
    input: bytes
    answer: bytes


@dataclass(frozen=True)
class Exercise:
    root: Path
    name: str
    """Such as `lab02/ex01`."""

    @property
    def tests(self) -> Path:
        return self.root / "tests" / self.name

    @property
    def reference(self) -> Path:
        return self.root / "reference_implementations" / f"{self.name}.c"

    def cases(self) -> list[Case]:
        inputs = sorted(self.tests.glob("*.in"))
        return [Case(path.read_bytes(), path.with_suffix(".out").read_bytes()) for path in inputs]


@dataclass(frozen=True)
class Submission:
    path: Path
    year: str
    exercise: Exercise
    student: str
    attempt: str

    @property
    def name(self) -> str:
        return f"{self.year}/{self.exercise.name}/{self.path.name}"

    @property
    def is_set_aside(self) -> bool:
        return int(self.student.removeprefix("stu_")) % 3 == 0

    def rank(self, seed: int) -> bytes:
        """Its place in a seeded order, which does not depend on what else is in the sample."""
        return hashlib.sha256(f"{seed} {self.name}".encode()).digest()

    def next_accepted(self) -> Path | None:
        """The student's first later attempt that passed all of the course's tests."""
        exercise = self.exercise
        attempts = exercise.root / "all_submissions" / self.year / exercise.name / self.student
        for path in sorted(attempts.glob("sub_*/*.c")):
            results = path.with_suffix(".md")
            is_later = path.parent.name > self.attempt
            if is_later and results.exists() and b"#incorrect=0" in results.read_bytes().split():
                return path
        return None


def submissions(root: Path, folder: str) -> list[Submission]:
    """The students' programs in a folder such as `correct_submissions`."""
    found = []
    for year in YEARS:
        for path in (root / folder / year).glob("lab*/ex*/ex*-stu_*-sub_*.c"):
            _, student, attempt = path.stem.split("-")
            exercise = Exercise(root, f"{path.parent.parent.name}/{path.parent.name}")
            found.append(Submission(path, year, exercise, student, attempt))
    return found


def lines_of_small_fix(wrong: Path, fixed: Path) -> list[int]:
    """The lines of `wrong` that the fix changes, or none if the fix is not small.

    Layout is no change. New lines belong to the line before them and to the line after them.
    """
    before = _code_lines(wrong)
    after = _code_lines(fixed)
    numbers = list(before)
    matcher = difflib.SequenceMatcher(None, [*before.values()], [*after.values()], autojunk=False)
    size = 0
    changed: set[int] = set()
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind == "equal":
            continue
        size += max(end - start, new_end - new_start)
        changed.update(numbers[start:end] or numbers[max(start - 1, 0) : start + 1])
    return sorted(changed) if size <= SMALL_FIX_LINES else []


def _code_lines(path: Path) -> dict[int, bytes]:
    """Each line that is not blank, by its number, with no white space outside of literals."""
    literal_or_character = rb""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\S"""
    lines = enumerate(path.read_bytes().split(b"\n"), 1)
    return {
        number: b"".join(re.findall(literal_or_character, line))
        for number, line in lines
        if line.strip()
    }
