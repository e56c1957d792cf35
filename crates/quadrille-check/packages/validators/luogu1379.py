"""Validates an input of luogu1379."""

from reading import Reader, inversions, require_each_once, run

GOAL = [1, 2, 3, 8, 0, 4, 7, 6, 5]


def validate(reader: Reader) -> None:
    digits = reader.match(reader.line(), "[0-8]{9}", "nine digits from 0 to 8")
    tiles = [int(digit) for digit in digits]
    require_each_once(reader, tiles)
    # In a frame of odd width, no move changes the parity of the inversions.
    reader.require(inversions(tiles) % 2 == inversions(GOAL) % 2, "the board is not solvable")


if __name__ == "__main__":
    run(validate)
