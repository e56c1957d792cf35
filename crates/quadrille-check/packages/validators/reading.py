"""Reads a test's input to the byte, for an ICPC input validator.

With the argument `--beyond`, a validator also accepts the inputs of a `--strict` suite.
"""

from __future__ import annotations

import re
import sys
from typing import Callable, NoReturn, Sequence

VALID = 42
INVALID = 43

USUAL_TILES = {0} | {2**power for power in range(1, 11)}


class Reader:
    """Hands out the lines of an input, and ends the program at the first fault."""

    def __init__(self, data: bytes, beyond: bool) -> None:
        self.beyond = beyond
        # Latin-1 decodes any byte, so that junk is refused like any other wrong character.
        *self._lines, self._unterminated = data.decode("latin-1").split("\n")
        self._lines_read = 0

    def reject(self, reason: str) -> NoReturn:
        print(f"line {self._lines_read}: {reason}", file=sys.stderr)
        sys.exit(INVALID)

    def require(self, condition: bool, reason: str) -> None:
        if not condition:
            self.reject(reason)

    def has_more(self) -> bool:
        return self._lines_read < len(self._lines) or self._unterminated != ""

    def take(self, line: str) -> bool:
        """Reads the next line only if it is this one."""
        is_next = self._lines[self._lines_read : self._lines_read + 1] == [line]
        self._lines_read += is_next
        return is_next

    def line(self) -> str:
        self._lines_read += 1
        if self._lines_read > len(self._lines):
            self.reject("no final newline" if self._unterminated else "the input ends too early")
        return self._lines[self._lines_read - 1]

    def end(self) -> None:
        if self.has_more():
            self._lines_read += 1
            self.reject("expected the end of the input")

    def match(self, text: str, pattern: str, expected: str) -> str:
        if not re.fullmatch(pattern, text):
            self.reject(f"expected {expected}, found {text[:60]!a}")
        return text

    def words(self, count: int) -> list[str]:
        """Reads a line of words with single spaces between them."""
        expected = "one word and no space" if count == 1 else f"{count} words with single spaces"
        return self.match(self.line(), " ".join(["[^ ]+"] * count), expected).split(" ")

    def keyword(self, word: str, choices: Sequence[str]) -> str:
        return self.match(word, "|".join(choices), "one of " + " ".join(choices))

    def integer(self, word: str, least: int, most: int) -> int:
        expected = f"an integer from {least} to {most}"
        value = int(self.match(word, "0|[1-9][0-9]{0,17}", expected))
        self.require(least <= value <= most, f"expected {expected}, found {value}")
        return value

    def integers(self, count: int, least: int, most: int) -> list[int]:
        """Reads a line of integers."""
        return [self.integer(word, least, most) for word in self.words(count)]


def run(validate: Callable[[Reader], None]) -> NoReturn:
    """Checks standard input, all of which `validate` has to read."""
    reader = Reader(sys.stdin.buffer.read(), beyond="--beyond" in sys.argv[1:])
    validate(reader)
    reader.end()
    sys.exit(VALID)


def read_maze(reader: Reader) -> list[str]:
    """Reads the classic monocycle maze of 20 by 20 cells."""
    cells = ".X#" if reader.beyond else ".X"
    return [reader.match(reader.line(), f"[{cells}]{{20}}", f"20 of {cells}") for _ in range(20)]


def require_roads(reader: Reader, start: str, goal: str) -> None:
    """Takes the maze's characters at the start and at the goal."""
    reader.require(start == ".", "the start is on a wall")
    reader.require(goal == "." or reader.beyond, "the goal is on a wall")


def read_2048_board(reader: Reader, side: int, beyond_limit: int = 2**30) -> list[int]:
    """With `--beyond`, any integer from 0 to below `beyond_limit` is a tile."""
    tiles = []
    for _ in range(side):
        row = reader.integers(side, 0, beyond_limit - 1 if reader.beyond else max(USUAL_TILES))
        is_usual = USUAL_TILES.issuperset(row)
        reader.require(is_usual or reader.beyond, "a tile is not one of 2, 4, ..., 1024")
        tiles += row
    return tiles


def require_each_once(reader: Reader, tiles: Sequence[object]) -> None:
    reader.require(len(set(tiles)) == len(tiles), "a tile or the gap is there twice")


def read_eight_board(reader: Reader) -> None:
    """Reads a board of the eight puzzle from one line, with `x` for the gap."""
    require_each_once(reader, [reader.keyword(word, "12345678x") for word in reader.words(9)])


def inversions(tiles: Sequence[int]) -> int:
    """Counts the pairs of tiles that are out of order. The gap, 0, is no tile."""
    return sum(0 < later < tile for at, tile in enumerate(tiles) for later in tiles[at + 1 :])
