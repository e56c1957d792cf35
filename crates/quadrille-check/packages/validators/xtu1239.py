"""Validates an input of xtu1239."""

from reading import Reader, read_2048_board, run


def validate(reader: Reader) -> None:
    for _ in range(reader.integer(reader.line(), 1, 100)):
        read_2048_board(reader, 4)
        reader.keyword(reader.line(), ["LEFT", "RIGHT", "UP", "DOWN"])


if __name__ == "__main__":
    run(validate)
