"""Runs a program in Pyodide as `python3 main.py` would. `mod.rs` calls the public functions.

Nothing here has to clean up, since the interpreter's memory is put back before each run. Nor does
it guard the page: the worker refuses all calls into JavaScript, whoever makes them.
"""

from __future__ import annotations

import atexit
import contextlib
import gc
import os
import re
import sys
import types
import warnings
from typing import Any

LACKS_MODULE = 97
MOST_PROGRAMS = 6

# Some judges have these, beside the standard library.
COMMON_MODULES = {"numpy", "scipy", "sortedcontainers", "networkx", "sympy", "pandas"}

# Importing these does something that the program may want to see.
NOT_PREPARED = {"this", "antigravity", "__hello__", "__phello__"}

IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, ]+))", re.MULTILINE)

PROGRAMS: dict[tuple[str, str], types.CodeType] = {}
HITS: set[int] = set()


def prepare(name: str, text: str) -> None:
    """Does for all runs of a program what is slow: compiling it, and importing its modules."""
    for old in list(PROGRAMS)[:-MOST_PROGRAMS]:
        del PROGRAMS[old]
    PROGRAMS[name, text] = compiled(name, text)
    words = " ".join(" ".join(found) for found in IMPORT.findall(text)).replace(",", " ").split()
    for module in (set(words) & sys.stdlib_module_names) - NOT_PREPARED:
        with contextlib.suppress(ImportError):
            __import__(module)
    gc.freeze()


def run(arguments: list[str], text: str, is_traced: bool) -> None:
    sys.argv = arguments
    # It is a common "infinity", and has only 32 bits here.
    vars(sys)["maxsize"] = 2**63 - 1
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
    if "random" in sys.modules:
        sys.modules["random"].seed()
    if "threading" in sys.modules:
        run_threads_in_place(sys.modules["threading"])
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = arguments[0]
    status = status_of(module, text, is_traced)
    atexit._run_exitfuncs()
    vars(module).clear()
    for name in ("stdout", "__stdout__", "stderr"):
        with contextlib.suppress(Exception):
            vars(sys)[name].flush()
    if is_traced:
        report_lines()
    os._exit(status)


def report_lines() -> None:
    """Reports the lines that were reached if they were traced, and else those on the stack."""
    lines = list(HITS)
    frame: types.FrameType | None = sys._getframe()
    while frame and not HITS and len(lines) < 64:
        if frame.f_code.co_filename == sys.argv[0]:
            lines.append(frame.f_lineno)
        frame = frame.f_back
    os.write(2, f"\n@lines {' '.join(map(str, lines))}".encode())


def compiled(name: str, text: str) -> types.CodeType:
    return PROGRAMS.get((name, text)) or compile(text, name, "exec", dont_inherit=True)


def status_of(module: types.ModuleType, text: str, is_traced: bool) -> int:
    try:
        code = compiled(sys.argv[0], text)
        sys.settrace(trace if is_traced else None)
        exec(code, vars(module))  # noqa: S102 - running it is the job
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        os.write(2, f"{leaving.code}\n".encode(errors="replace"))
        return 1
    except BaseException as error:  # noqa: BLE001 - any of them is a crash
        missing = (error.name or "").split(".")[0] if isinstance(error, ModuleNotFoundError) else ""
        if missing in sys.stdlib_module_names | COMMON_MODULES:
            os.write(2, f"\n{missing}".encode())
            return LACKS_MODULE
        write_traceback(error)
        return 1
    finally:
        sys.settrace(None)
    return 0


def trace(frame: types.FrameType, _event: str, _argument: object) -> Any:
    if frame.f_code.co_filename != sys.argv[0]:
        return None
    HITS.add(frame.f_lineno)
    return trace


def write_traceback(error: BaseException) -> None:
    """Python's own way takes longer than most runs."""
    lines, entry = [], error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        if code.co_filename != "<string>":
            lines.append(f'  File "{code.co_filename}", line {entry.tb_lineno}, in {code.co_name}')
        entry = entry.tb_next
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")
    report = ["Traceback (most recent call last):", *lines[-64:], cause, ""]
    os.write(2, "\n".join(report).encode(errors="replace"))


def run_threads_in_place(threading: Any) -> None:
    """There are no threads here, and solutions start one only to get a larger stack."""

    def start(thread: Any) -> None:
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:  # noqa: BLE001 - it ends only the thread
            write_traceback(error)

    threading.Thread.start = start
    threading.Thread.join = threading.stack_size = lambda *_, **__: 0


warnings.simplefilter("ignore")
atexit._clear()
sys.meta_path = [it for it in sys.meta_path if not type(it).__module__.startswith("_pyodide")]
for bridge in [it for it in sys.modules if it.split(".")[0] in {"js", "pyodide", "pyodide_js"}]:
    del sys.modules[bridge]
