"""Writes the trace of a Python program to standard error. `trace.rs` tells the format."""

from __future__ import annotations

import atexit
import builtins
import os
import reprlib
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

PLAIN = (int, float, bool, str, type(None))
CONTAINERS = (list, tuple, dict, set)


class Brief(reprlib.Repr):
    """Shows a value without calling any of the program's own code."""

    def repr_instance(self, x: object, level: int) -> str:
        return repr(x) if type(x) in PLAIN else "..."


class Recorder:
    def __init__(self, full_events: int, last_event: int, outputs: int) -> None:
        self.full_events = full_events
        self.last_event = last_event
        self.outputs_left = outputs
        self.time = 0
        self.latest: dict[int, tuple[int, object]] = {}
        self.brief = Brief()
        self.brief.maxlevel = 2
        for name in ("value", "test", "mark", "items", "output"):
            setattr(builtins, "quadrille_" + name, getattr(self, name))
        atexit.register(self.flush)

    def flush(self) -> None:
        for probe, (time, value) in self.latest.items():
            shown = ""
            if type(value) in PLAIN + CONTAINERS:
                with suppress(ValueError):
                    shown = self.brief.repr(value)
            os.write(2, f"\n@trace {time} {probe} {shown}\n".encode(errors="replace"))
        self.latest.clear()

    def value(self, probe: int, value: object) -> object:
        self.time += 1
        is_full = self.time <= self.full_events
        # A container may have changed by the time that a later event is written.
        self.latest[probe] = (self.time, value if is_full or type(value) in PLAIN else ...)
        if is_full or self.time == self.last_event:
            self.flush()
        if self.time == self.last_event:
            os._exit(0)
        return value

    def mark(self, probe: int) -> None:
        self.value(probe, ...)

    def test(self, probe: int, condition: object) -> object:
        return self.value(probe, 1 if condition else 0)

    def items(self, probe: int, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            self.test(probe, True)
            yield self.value(probe + 1, item)
        self.test(probe, False)

    def output(self, probe: int) -> None:
        self.outputs_left -= 1
        if self.outputs_left >= 0:
            sys.stdout.flush()
            self.value(probe, os.lseek(1, 0, os.SEEK_CUR))
            self.flush()
