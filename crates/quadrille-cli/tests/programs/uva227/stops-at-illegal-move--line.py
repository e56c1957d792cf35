# Bug: an illegal move ends the reading, so later lines of moves are taken for the next puzzle.
def play(cells):
    gap = cells.index(" ")
    while True:
        for m in input().replace(" ", ""):
            if m == "0":
                return True
            if m == "A" and gap > 4:
                to = gap - 5
            elif m == "B" and gap < 20:
                to = gap + 5
            elif m == "L" and gap % 5 > 0:
                to = gap - 1
            elif m == "R" and gap % 5 < 4:
                to = gap + 1
            else:
                return False
            cells[gap], cells[to] = cells[to], " "
            gap = to


count = 0
while True:
    first = input()
    if first == "Z":
        break
    cells = list(first.ljust(5))
    for _ in range(4):
        cells += input().ljust(5)
    if count:
        print()
    count += 1
    print(f"Puzzle #{count}:")
    if play(cells):
        for i in range(0, 25, 5):
            print(*cells[i : i + 5])
    else:
        print("This puzzle has no final configuration.")
