"""Validates an input of uva10047."""

from reading import Reader, run

MOST_CASES = 100


def read_case(reader: Reader) -> None:
    height, width = reader.integers(2, 1, 25)
    cells = ".#ST_" if reader.beyond else ".#ST"
    pattern, expected = f"[{cells}]{{{width}}}", f"{width} of {cells}"
    maze = "".join(reader.match(reader.line(), pattern, expected) for _ in range(height))
    for mark in "ST":
        reader.require(maze.count(mark) == 1, f"the maze needs exactly one {mark}")


def validate(reader: Reader) -> None:
    for _ in range(MOST_CASES):
        read_case(reader)
        if reader.take("0 0"):
            return
    reader.reject(f"expected 0 0 after at most {MOST_CASES} cases")


if __name__ == "__main__":
    run(validate)
