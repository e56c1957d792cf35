"""Keeps this process from changing files and starting processes, for as long as it lives.

An audit hook refuses every event that is not known to be harmless. The usual calls get stubs, so
that a program with `os.system("pause")` or a log file goes on.
"""

from __future__ import annotations

import builtins
import io
import os
import subprocess
import sys
from typing import Any

HARMLESS_EVENTS = {
    "compile",
    "exec",
    "import",
    "os.listdir",
    "os.scandir",
    "os.walk",
    "time.sleep",
}
HARMLESS_GROUPS = {
    "_thread",
    "array",
    "builtins",
    "code",
    "function",
    "glob",
    "marshal",
    "object",
}
HARMLESS_GROUPS |= {"cpython", "sys"}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# Windows removes a file that was opened with this flag.
WRITING |= getattr(os, "O_TEMPORARY", 0)
# The fork server writes the second, and the hook refuses a change of folder.
WRITABLE = (os.devnull, ".output")
REAL_OPEN = open


def audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        path, _, flags = arguments
        is_harmless = isinstance(path, int) or path in WRITABLE or not flags & WRITING
    else:
        is_harmless = event in HARMLESS_EVENTS or event.split(".")[0] in HARMLESS_GROUPS
    if not is_harmless:
        raise PermissionError(event)


def open_stub(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    if not isinstance(file, int) and set(mode) & set("wax"):
        file, mode = os.devnull, mode.replace("x", "w")
    return REAL_OPEN(file, mode, *more, **options)


def fail(*_arguments: object, **_options: object) -> int:
    return 1


def run_stub(args: Any, **_options: object) -> subprocess.CompletedProcess[str]:
    return subprocess.CompletedProcess(args, 1)


if sys.implementation.name != "cpython":
    sys.exit("only CPython is known to report every call to an audit hook")
sys.addaudithook(audit)
vars(builtins)["open"] = vars(io)["open"] = open_stub
vars(subprocess).update(call=fail, run=run_stub)
for module in (os, sys.modules[os.name]):
    # The last two raise no event.
    vars(module).update(system=fail, mkfifo=fail, mknod=fail)
vars(sys)["quadrille_hook"] = True
