# Bug: the colour advances on every action, turns too.
import sys
from collections import deque


def ride(grid):
    cells = {(i, j): ch for i, row in enumerate(grid) for j, ch in enumerate(row)}
    x, y = next(p for p, ch in cells.items() if ch == "S")
    seen = {(x, y, -1, 0, 0)}
    todo = deque([(x, y, -1, 0, 0, 0)])
    while todo:
        x, y, dx, dy, colour, t = todo.popleft()
        if cells[x, y] == "T" and colour == 0:
            return f"minimum time = {t} sec"
        for move in (x + dx, y + dy, dx, dy), (x, y, -dy, dx), (x, y, dy, -dx):
            state = (*move, (colour + 1) % 5)
            if cells.get(move[:2], "#") != "#" and state not in seen:
                seen.add(state)
                todo.append((*state, t + 1))
    return "destination not reachable"


words = deque(sys.stdin.read().split())
case = 0
while words:
    m, n = int(words.popleft()), int(words.popleft())
    if m == n == 0:
        break
    case += 1
    if case > 1:
        print()
    print(f"Case #{case}")
    print(ride([words.popleft() for _ in range(m)]))
