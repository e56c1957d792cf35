# Bug: no bounds check, as if a wall ran all round the maze.
from collections import deque

DR = [0, 1, 0, -1]
DC = [-1, 0, 1, 0]


def bfs(maze, start, goal):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        r, c, color, d = state
        if (r, c, color) == goal:
            return dist[state]
        options = [(r, c, color, (d + 1) % 4), (r, c, color, (d + 3) % 4)]
        if maze[r + DR[d]][c + DC[d]] == ".":
            options.append((r + DR[d], c + DC[d], (color + 1) % 5, d))
        for option in options:
            if option not in dist:
                dist[option] = dist[state] + 1
                queue.append(option)
    return None


print("请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）")
maze = [input() for _ in range(20)]
print("请输入起始结点信息（行、列、颜色、方向）")
start = tuple(int(v) for v in input().split())
print("请输入目标结点信息（行、列、颜色）")
goal = tuple(int(v) for v in input().split())
answer = bfs(maze, start, goal)
if answer is None:
    print("独轮车无法到达目标结点。")
else:
    print(f"独轮车最少需要{answer}个单位时间到达目标结点。")
