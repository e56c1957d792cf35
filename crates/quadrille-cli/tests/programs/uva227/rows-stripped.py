"""Bug: rows are stripped, which moves a gap in the first column."""

import sys

lines = iter(sys.stdin.read().split("\n"))
outputs = []
for first in lines:
    if first in ("Z", ""):
        break
    rows = [first] + [next(lines) for _ in range(4)]
    grid = [list(row.strip().ljust(5)) for row in rows]
    r, c = divmod("".join(map("".join, grid)).index(" "), 5)
    moves = ""
    while "0" not in moves:
        moves += next(lines)
    for move in moves[:-1]:
        a, b = r + (move == "B") - (move == "A"), c + (move == "R") - (move == "L")
        if not (0 <= a < 5 and 0 <= b < 5):
            text = "This puzzle has no final configuration."
            break
        grid[r][c], grid[a][b] = grid[a][b], grid[r][c]
        r, c = a, b
    else:
        text = "\n".join(" ".join(row) for row in grid)
    outputs.append(f"Puzzle #{len(outputs) + 1}:\n{text}")
print("\n\n".join(outputs))
