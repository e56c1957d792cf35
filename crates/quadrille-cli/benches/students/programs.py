"""Compiles, patches and runs C programs without Quadrille, so that it is not its own judge."""

import subprocess
from collections.abc import Iterable
from pathlib import Path

from course import Case

# Processor seconds, blocks of output and kilobytes of memory. A busy machine changes none of them.
LIMITED = 'ulimit -t 2; ulimit -f 4096; ulimit -v 1048576; ulimit -c 0; exec "$0"'
WALL_SECONDS = 60


def compile_c(source: Path, scratch: Path) -> Path | None:
    """The executable, or None if the program does not compile."""
    executable = scratch / "program"
    command = ["gcc", "-O2", "-w", str(source), "-o", str(executable), "-lm"]
    compiled = subprocess.run(command, capture_output=True, check=False)
    return executable if compiled.returncode == 0 else None


def apply_patch(source: Path, diff: str, scratch: Path) -> Path | None:
    """A patched copy of the program, or None if the diff does not apply."""
    patched = scratch / "patched.c"
    command = ["patch", "--binary", "--force", "--fuzz=0", "--output", str(patched), str(source)]
    applied = subprocess.run(command, input=diff.encode(), capture_output=True, check=False)
    return patched if applied.returncode == 0 else None


def run(executable: Path, text: bytes) -> bytes | None:
    """The output, or None if the program crashes, passes a limit or exits with an error."""
    output = executable.with_name("output")
    with output.open("wb") as file:
        try:
            subprocess.run(
                ["sh", "-c", LIMITED, str(executable)],
                input=text,
                stdout=file,
                stderr=subprocess.DEVNULL,
                cwd=executable.parent,
                timeout=WALL_SECONDS,
                check=True,
            )
        except subprocess.SubprocessError:
            return None
    return output.read_bytes()


def first_failure(executable: Path, cases: Iterable[Case], *, exact: bool = False) -> Case | None:
    """Unless `exact`, white space at the ends of lines and of the output is forgiven."""
    for case in cases:
        output = run(executable, case.input)
        if output is None:
            return case
        agrees = output == case.answer if exact else _lines(output) == _lines(case.answer)
        if not agrees:
            return case
    return None


def _lines(output: bytes) -> list[bytes]:
    return [line.rstrip() for line in output.rstrip().split(b"\n")]
