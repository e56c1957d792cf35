"""Validates an input of monocycle."""

from reading import Reader, read_maze, require_roads, run


def validate(reader: Reader) -> None:
    maze = read_maze(reader)

    def cell(row: str, col: str, colour: str) -> str:
        reader.integer(colour, 0, 4)
        return maze[reader.integer(row, 0, 19)][reader.integer(col, 0, 19)]

    *place, heading = reader.words(4)
    start = cell(*place)
    reader.integer(heading, 0, 3)
    require_roads(reader, start, cell(*reader.words(3)))


if __name__ == "__main__":
    run(validate)
