"""Validates an input of uva227."""

from reading import Reader, require_each_once, run

SIDE = 5
MOST_PUZZLES = 300
MOST_MOVES = 20000


def read_row(reader: Reader) -> str:
    row = reader.line()
    if reader.beyond:
        while row == "":
            row = reader.line()
        row = row.rstrip(" ").ljust(SIDE)
    return reader.match(row, f"[A-Z ]{{{SIDE}}}", f"{SIDE} capital letters or spaces")


def read_moves(reader: Reader) -> None:
    pattern = "[A-Za-z ]*(0[A-Za-z ]*)?" if reader.beyond else "[ABLR]+|[ABLR]*0"
    count, zero = 0, ""
    while not zero:
        moves, zero, _ = reader.match(reader.line(), pattern, "moves or 0").partition("0")
        count += len(moves)
        reader.require(count <= MOST_MOVES, f"more than {MOST_MOVES} moves")


def validate(reader: Reader) -> None:
    for _ in range(MOST_PUZZLES):
        frame = "".join(read_row(reader) for _ in range(SIDE))
        reader.require(" " in frame, "the frame has no gap")
        require_each_once(reader, frame)
        read_moves(reader)
        if reader.take("Z"):
            return
    reader.reject(f"expected Z after at most {MOST_PUZZLES} puzzles")


if __name__ == "__main__":
    run(validate)
