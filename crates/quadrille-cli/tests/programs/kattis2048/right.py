def left(row):
    out, waiting = [], False
    for tile in filter(None, row):
        if waiting and out[-1] == tile:
            out[-1] *= 2
            waiting = False
        else:
            out.append(tile)
            waiting = True
    return out + [0] * (4 - len(out))


def rotate(board, times):
    for _ in range(times):
        board = list(zip(*board))[::-1]
    return board


board = [list(map(int, input().split())) for _ in range(4)]
move = int(input())
board = [left(row) for row in rotate(board, move)]
for row in rotate(board, 4 - move):
    print(*row)
