# Bug: merging repeats until nothing changes, so 2 2 2 2 gives 8.
def collapse(line):
    line = [v for v in line if v != 0]
    i = 0
    while i + 1 < len(line):
        if line[i] == line[i + 1]:
            line[i : i + 2] = [2 * line[i]]
            i = 0
        else:
            i += 1
    return (line + [0, 0, 0, 0])[:4]


grid = [[int(x) for x in input().split()] for _ in range(4)]
d = int(input())
order = range(4) if d < 2 else range(3, -1, -1)
for i in range(4):
    cells = [(i, j) if d % 2 == 0 else (j, i) for j in order]
    for (r, c), v in zip(cells, collapse([grid[r][c] for r, c in cells])):
        grid[r][c] = v
for row in grid:
    print(" ".join(str(v) for v in row))
