"""Validates an input of super2048."""

from reading import Reader, read_2048_board, run


def validate(reader: Reader) -> None:
    for _ in range(reader.integer(reader.line(), 1, 100)):
        side, direction = reader.words(2)
        reader.keyword(direction, ["left", "right", "up", "down"])
        read_2048_board(reader, reader.integer(side, 1, 20))


if __name__ == "__main__":
    run(validate)
