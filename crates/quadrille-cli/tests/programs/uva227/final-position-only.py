# Bug: only the gap's last position is checked, so it may leave the frame and come back.
import sys

lines = iter(sys.stdin.read().splitlines())
step = {"A": -1j, "B": 1j, "L": -1, "R": 1}
for case, first in enumerate(lines, 1):
    if first == "Z":
        break
    rows = [first] + [next(lines) for _ in range(4)]
    board = {}
    for y, row in enumerate(rows):
        for x, tile in enumerate(row.ljust(5)):
            board[x + y * 1j] = tile
            if tile == " ":
                gap = x + y * 1j
    moves = next(lines)
    while "0" not in moves:
        moves += next(lines)
    for m in moves:
        if m in step:
            board[gap] = board.get(gap + step[m], " ")
            gap += step[m]
            board[gap] = " "
    if case > 1:
        print()
    print(f"Puzzle #{case}:")
    if 0 <= gap.real < 5 and 0 <= gap.imag < 5:
        for y in range(5):
            print(" ".join(board[x + y * 1j] for x in range(5)))
    else:
        print("This puzzle has no final configuration.")
