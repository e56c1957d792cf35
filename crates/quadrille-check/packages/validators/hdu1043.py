"""Validates an input of hdu1043."""

from reading import Reader, read_eight_board, run

MOST_BOARDS = 100


def validate(reader: Reader) -> None:
    for _ in range(MOST_BOARDS):
        read_eight_board(reader)
        if not reader.has_more():
            return
    reader.reject(f"expected the end of the input after at most {MOST_BOARDS} boards")


if __name__ == "__main__":
    run(validate)
