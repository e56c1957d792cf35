"""The fork server's harness for Python; mod.rs describes the protocol.

It does not fork. It runs each program as a fresh `__main__` module in this one process.
"""

from __future__ import annotations

import _thread
import atexit
import contextlib
import functools
import os
import signal
import sys
import threading
import time
import types
import warnings
from typing import Any

REQUESTS, REPLIES = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
TICK = 0.01


class Timeout(BaseException):
    """Stops a run. It is not an `Exception`, so that few programs catch it."""


if sys.platform == "win32":

    class Timer:
        """Interrupts the main thread from a deadline on. Windows has no timer that sends signals."""

        SIGNAL = signal.SIGINT

        def __init__(self) -> None:
            self.deadline: float | None = None
            # A thread of `threading` would count as one of the program's.
            _thread.start_new_thread(self.watch, ())

        def watch(self) -> None:
            while True:
                time.sleep(TICK)
                if time.process_time() > (self.deadline or float("inf")):
                    _thread.interrupt_main()

        def set(self, seconds: float) -> None:
            self.deadline = time.process_time() + seconds if seconds else None

else:

    class Timer:
        """Sends a signal after so much processor time, and then again and again."""

        SIGNAL = signal.SIGPROF

        def set(self, seconds: float) -> None:
            signal.setitimer(signal.ITIMER_PROF, seconds, TICK)


TIMER = Timer()


class Run:
    """One run of the program in a file."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.hits: set[int] = set()
        self.stack: list[int] = []
        self.alarms = 0
        self.is_over = False
        self.start = time.process_time()

    def trace(self, frame: types.FrameType, _event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != self.path:
            return None
        self.hits.add(frame.f_lineno)
        return self.trace

    def alarm(self, _signal: int, frame: types.FrameType | None) -> None:
        if self.is_over:
            return
        while frame and not self.alarms:
            if frame.f_code.co_filename == self.path:
                self.stack.append(frame.f_lineno)
            frame = frame.f_back
        self.alarms += 1
        if self.alarms > 4 or threading.active_count() > 1:
            self.answer("stuck", self.stack)
            os._exit(0)
        raise Timeout

    def answer(self, ending: str, numbers: Any) -> None:
        microseconds = int(1e6 * (time.process_time() - self.start))
        print(ending, microseconds, *numbers, file=REPLIES, flush=True)

    def execute(self, module: types.ModuleType, seconds: float, wants_coverage: bool) -> None:
        with open(self.path, "rb") as file:
            code = compiled(file.read(), self.path)
        self.start = time.process_time()
        try:
            signal.signal(TIMER.SIGNAL, self.alarm)
            TIMER.set(seconds)
            sys.settrace(self.trace if wants_coverage else None)
            try:
                exec(code, vars(module))  # noqa: S102 - running it is the job
            except SystemExit as leaving:
                if leaving.code:
                    raise
            while threading.active_count() > 1:
                time.sleep(0.001)
        finally:
            self.is_over = True
            sys.settrace(None)
            TIMER.set(0)


@functools.lru_cache(maxsize=1)
def compiled(source: bytes, path: str) -> types.CodeType:
    return compile(source, path, "exec", dont_inherit=True)


def redirect(stream: int, name: str, mode: str) -> Any:
    flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC if mode == "w" else os.O_RDONLY
    file = os.open(name, flags, 0o600)
    # The last program may have closed the stream, whose number is then free.
    if file != stream:
        os.dup2(file, stream)
        os.close(file)
    newline = "\n" if mode == "w" else None
    return open(stream, mode, encoding="utf-8", newline=newline, closefd=False)


def serve(request: str) -> None:
    _, path, microseconds, wants_coverage, _ = request.split("\t")
    vars(sys)["__stdin__"] = sys.stdin = redirect(0, ".input", "r")
    vars(sys)["__stdout__"] = sys.stdout = stdout = redirect(1, ".output", "w")
    sys.argv, depth = [path], sys.getrecursionlimit()
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    run, ending = Run(path), "ok"
    try:
        run.execute(module, int(microseconds) / 1e6, wants_coverage == "1")
    except BaseException:  # noqa: BLE001 - any of them is a crash
        ending = "crash"
    atexit._run_exitfuncs()
    for stream in (sys.stdout, stdout):
        with contextlib.suppress(Exception):
            stream.flush()
    vars(module).clear()
    sys.setrecursionlimit(depth)
    if run.alarms:
        run.answer("timeout", run.hits if wants_coverage == "1" else run.stack)
    else:
        run.answer(ending, run.hits)


# This reference keeps the harness's globals alive when a program replaces it as `__main__`.
HARNESS_MODULE = sys.modules["__main__"]
warnings.simplefilter("ignore")
sys.path[0] = sys.argv[1]
for line in REQUESTS:
    serve(line)
