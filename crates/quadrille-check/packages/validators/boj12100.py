"""Validates an input of boj12100."""

from reading import Reader, read_2048_board, run


def validate(reader: Reader) -> None:
    tiles = read_2048_board(reader, reader.integer(reader.line(), 1, 20), beyond_limit=2**26)
    reader.require(any(tiles) or reader.beyond, "the board has no tile")


if __name__ == "__main__":
    run(validate)
