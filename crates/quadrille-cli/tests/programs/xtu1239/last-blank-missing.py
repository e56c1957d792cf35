# Bug: empty lines go between cases, so the one after the last case is missing.
import sys


def squeeze(line):
    tiles = [v for v in line if v]
    out = []
    while tiles:
        v = tiles.pop(0)
        if tiles and tiles[0] == v:
            v += tiles.pop(0)
        out.append(v)
    return out + [0] * (4 - len(out))


data = sys.stdin.read().split()
blocks = []
for case in range(int(data[0])):
    *numbers, move = data[1 + 17 * case : 18 + 17 * case]
    board = [list(map(int, numbers[i : i + 4])) for i in (0, 4, 8, 12)]
    if move in ("UP", "DOWN"):
        board = list(zip(*board))
    if move in ("LEFT", "UP"):
        board = [squeeze(row) for row in board]
    else:
        board = [squeeze(row[::-1])[::-1] for row in board]
    if move in ("UP", "DOWN"):
        board = list(zip(*board))
    blocks.append("\n".join(" ".join(map(str, row)) for row in board))
print("\n\n".join(blocks))
