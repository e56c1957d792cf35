# Bug: rstrip() removes the space after the last cell, and with it a gap in the last column.
import sys


def read():
    return sys.stdin.readline().rstrip("\r\n")


k = 0
while (top := read()) not in ("Z", ""):
    a = [list(s.ljust(5)) for s in (top, read(), read(), read(), read())]
    x, y = divmod("".join(map("".join, a)).index(" "), 5)
    ok = True
    while (ch := sys.stdin.read(1)) not in ("0", ""):
        if ch.isspace():
            continue
        nx = x + (ch == "B") - (ch == "A")
        ny = y + (ch == "R") - (ch == "L")
        if ch in "ABLR" and nx in range(5) and ny in range(5):
            a[x][y], a[nx][ny] = a[nx][ny], a[x][y]
            x, y = nx, ny
        else:
            ok = False
    read()
    k += 1
    if k > 1:
        print()
    print(f"Puzzle #{k}:")
    if not ok:
        print("This puzzle has no final configuration.")
        continue
    for row in a:
        text = ""
        for cell in row:
            text += cell + " "
        print(text.rstrip())
