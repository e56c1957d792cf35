"""Validates an input of noj1044."""

from __future__ import annotations

from reading import Reader, read_maze, require_roads, run


def validate(reader: Reader) -> None:
    def cell(row: str, col: str, colour: str) -> tuple[int, int]:
        reader.keyword(colour, "RYBWG")
        return reader.integer(row, 1, 20) - 1, reader.integer(col, 1, 20) - 1

    *place, heading = reader.words(4)
    start_row, start_col = cell(*place)
    reader.keyword(heading, "ESWN")
    goal_row, goal_col = cell(*reader.words(3))
    maze = read_maze(reader)
    require_roads(reader, maze[start_row][start_col], maze[goal_row][goal_col])


if __name__ == "__main__":
    run(validate)
