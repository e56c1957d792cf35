# Bug: "reachable" is misspelt in the output.
import sys

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
results = []
for header in sys.stdin:
    m, n = map(int, header.split())
    if m == 0:
        break
    rows = ["#" + sys.stdin.readline().strip() + "#" for _ in range(m)]
    grid = ["#" * (n + 2), *rows, "#" * (n + 2)]
    start = (*divmod("".join(grid).index("S"), n + 2), 0, 0)
    time = {start: 0}
    order = [start]
    verdict = "destination not reachble"
    i = 0
    while i < len(order):
        r, c, d, k = here = order[i]
        i += 1
        if grid[r][c] == "T" and k == 0:
            verdict = f"minimum time = {time[here]} sec"
            break
        forward = (r + MOVES[d][0], c + MOVES[d][1], d, (k + 1) % 5)
        for s in forward, (r, c, (d + 1) % 4, k), (r, c, (d - 1) % 4, k):
            if grid[s[0]][s[1]] != "#" and s not in time:
                time[s] = time[here] + 1
                order.append(s)
    results.append(f"Case #{len(results) + 1}\n{verdict}")
print("\n\n".join(results))
