# Errors and notes about a judge problem's input. The ids are their codes, so they never change.

judge-case-count = 数据组数
judge-cases = { $cases } 组数据
judge-miscount = 第一行说有 { $promised } 组数据，但文件里有 { $found } 组
judge-part-case = { $count }，另有第 { $number } 组的一部分
judge-text-after-end = `{ $mark }` 之后的内容都被忽略了
judge-fits-other = 这个输入符合题目 `{ $problem }` 的格式

## The monocycle

judge-maze = 迷宫（逐行给出）
judge-row-count = 行数
judge-column-count = 列数
judge-start-row = 起点的行号
judge-start-column = 起点的列号
judge-start-colour = 起点的颜色
judge-start-heading = 起点的方向
judge-goal-row = 终点的行号
judge-goal-column = 终点的列号
judge-goal-colour = 终点的颜色
judge-title = 这一行像是标题，但本题的输入没有标题；请删掉它
judge-no-mark = 这个迷宫里没有 `{ $mark }`
judge-blank-column = 每一行在这一列都是空白，它可能是障碍物，也可能只是排版
judge-blank-column-hint = 请删掉这些空白，或者用 `X` 表示障碍物
judge-origin-hint = 行号和列号从 { $origin } 开始
judge-goal-on-wall = 终点 { $cell } 在障碍物上，所以无法到达

## Sliding tiles

judge-puzzle-row = 框的第 { $row } 行
judge-no-gap = 到这里为止的五行中应有一个空格，实际没有
judge-row-of-five = 每行应有 5 个字符，实际有 { $found } 个
judge-short-row = 每行应有 5 个字符，实际有 4 个，而框里已经有空格了
judge-second-gap = 框里只应有一个空格，这里是第二个
judge-stripped-row = 这一行只有 4 个字符，因此认为空格在第 5 列
judge-moves = 以 `0` 结束的移动指令（A、B、L、R）
judge-no-move = { $letter } 不是移动指令，所以没有最终状态
judge-text-after-zero = `0` 之后的内容被丢弃了
judge-tile-or-gap = 1 到 { $most } 的方块或 `{ $gap }`
judge-repeated = { $tile }在这个局面中出现了两次
judge-promised-solvable = 这个局面无法到达目标 123804765，而题面保证一定可以到达

## 2048

judge-side = 棋盘的边长
judge-direction = 方向
judge-overflow = { $overflow }，而这一步会把它们合并
