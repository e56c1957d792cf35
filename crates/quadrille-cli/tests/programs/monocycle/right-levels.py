STEP = [(0, -1), (1, 0), (0, 1), (-1, 0)]

print("请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）")
road = {(r, c) for r in range(20) for c, ch in enumerate(input()) if ch == "."}
print("请输入起始结点信息（行、列、颜色、方向）")
start = tuple(map(int, input().split()))
print("请输入目标结点信息（行、列、颜色）")
goal = tuple(map(int, input().split()))

level, seen, time = {start}, {start}, 0
while level and all(state[:3] != goal for state in level):
    following = set()
    for r, c, colour, d in level:
        following.add((r, c, colour, (d + 1) % 4))
        following.add((r, c, colour, (d - 1) % 4))
        ahead = (r + STEP[d][0], c + STEP[d][1])
        if ahead in road:
            following.add((*ahead, (colour + 1) % 5, d))
    level = following - seen
    seen |= level
    time += 1

if level:
    print(f"独轮车最少需要{time}个单位时间到达目标结点。")
else:
    print("独轮车无法到达目标结点。")
