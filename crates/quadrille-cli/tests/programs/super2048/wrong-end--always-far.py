# Bug: tiles are popped from the end of the list, so pairs merge from the side far from the wall.
def move(line):
    tiles = [x for x in line if x > 0]
    result = []
    while tiles:
        x = tiles.pop()
        if tiles and tiles[-1] == x:
            x += tiles.pop()
        result.insert(0, x)
    return result + [0] * (len(line) - len(result))


for t in range(int(input())):
    size, direction = input().split()
    n = int(size)
    a = [list(map(int, input().split())) for _ in range(n)]
    step = 1 if direction in ("left", "up") else -1
    if direction in ("left", "right"):
        a = [move(row[::step])[::step] for row in a]
    else:
        a = zip(*[move(col[::step])[::step] for col in zip(*a)])
    print(f"Case #{t + 1}:")
    for row in a:
        print(*row)
