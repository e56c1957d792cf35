import sys

STEP = {"A": (-1, 0), "B": (1, 0), "L": (0, -1), "R": (0, 1)}


def solve(grid, moves):
    r, c = next((i, row.index(" ")) for i, row in enumerate(grid) if " " in row)
    for m in moves:
        dr, dc = STEP.get(m, (9, 9))
        nr, nc = r + dr, c + dc
        if not (0 <= nr < 5 and 0 <= nc < 5):
            return "This puzzle has no final configuration."
        grid[r][c], grid[nr][nc] = grid[nr][nc], " "
        r, c = nr, nc
    return "\n".join(" ".join(row) for row in grid)


lines = sys.stdin.read().splitlines()
pos = 0
answers = []
while pos < len(lines) and lines[pos] != "Z":
    grid = [list(row.ljust(5)[:5]) for row in lines[pos : pos + 5]]
    pos += 5
    moves = ""
    while "0" not in moves:
        moves += lines[pos].replace(" ", "")
        pos += 1
    result = solve(grid, moves[: moves.index("0")])
    answers.append(f"Puzzle #{len(answers) + 1}:\n{result}\n")
print("\n".join(answers), end="")
