"""Validates an input of kattis2048."""

from reading import Reader, read_2048_board, run


def validate(reader: Reader) -> None:
    read_2048_board(reader, 4)
    reader.integer(reader.line(), 0, 3)


if __name__ == "__main__":
    run(validate)
