"""Validates an input of poj1077."""

from reading import Reader, read_eight_board, run


def validate(reader: Reader) -> None:
    read_eight_board(reader)


if __name__ == "__main__":
    run(validate)
