# The games in a terminal.

play-roll = 前进
play-turn-left = 左转
play-turn-right = 右转

## What the keys do

play-space-bar = 空格键
play-key-quit = 退出
play-key-help = 帮助
play-key-move = 移动
play-key-undo = 撤销
play-key-redo = 重做
play-key-hint = 提示
play-key-autoplay = 自动
play-key-step = 单步
play-key-ten = 十步
play-key-undo-redo = 撤销、重做
play-key-restart = 重来这一局
play-key-new = 新游戏
play-key-back-ahead = 后退、前进一步
play-key-hundred = 一百步
play-key-first-last = 跳到开头、结尾
play-key-hints = 打开、关闭提示
play-key-run = 自动进行、暂停
play-key-one-step = 自动走一步
play-key-speed = 加速、减速
play-key-two = 新的 2
play-key-four = 新的 4
play-key-other-move = 换个方向

## The screen

play-enlarge = 请放大窗口，或按 q 退出。
play-sliding = 滑块拼图
play-monocycle = 独轮车
play-rules-2048 =
    所有方块一起滑动，相同的会合并。
    先合成 2048，再看看能走多远。
play-rules-follow =
    在你自己的游戏里按提示走一步。
    这里显示的是走完之后的棋盘。
    然后输入新方块所在格子的字母。
play-rules-sliding =
    方向键把一个方块推进空格。
    把方块按顺序排好。
play-rules-monocycle =
    按方向键转向；已朝该方向时则前进。
    每次用时 1，前进会让车轮换到下一种颜色。
    要以目标颜色到达终点。
play-won = 你赢了！继续吗？
play-keep-going = 回车继续，n 开始新游戏

## The panel. A label has 9 cells, and what follows it 13.

play-moves = 步数
play-optimum = 最优
play-score = 得分
play-best = 最高分
play-time = 用时
play-next = 下一步
play-running = 进行中
play-paused = 已暂停
play-chance-of = 合成 { $tile } 的概率
play-autoplay = 自动
play-speed = 速度
play-wheel = 车轮
play-heading = 朝向
play-goal = 目标颜色
play-unsolvable = 无解
play-no-way = 无法到达目标。
play-thinking = 提示：思考中…
play-game-over = 游戏结束：无路可走。
play-a-second = { $speed } 步/秒
play-hint = 提示：{ $name }
play-follow = 走 { $name }，再输入新方块的字母：小写是 2，大写是 4
play-follow-start = 输入开局两个方块的字母：小写是 2，大写是 4
play-hint-and-length = 提示：{ $name }（还需 { $left } 步）
play-solved = 完成！用了 { $made } 步。
play-arrived = 到达！用时 { $made }。
play-perfect = { $outcome }这就是最优解。
play-what-next = { $outcome }u 撤销，r 重来，n 新游戏。

## The board

play-part = 第 { $rows } 行，第 { $cols } 列
# It has 4 cells.
play-goal-mark = 终点

## replay, and its review

play-start = 开局
play-move-of = 第 { $made } 步，共 { $last } 步：{ $name }
play-review = 共 { $moves } 步，其中 { $lapses } 步不如求解器
play-move = 第 { $number } 步：{ $name }
play-lapse = { $headline }，损失{ $cost }；求解器会走：{ $best }
play-lost-moves = {" "}{ $loss } 步
play-lost-about-moves = 约 { $loss } 步
play-lost-time = 用时 { $loss }
play-mistakes = 共 { $moves } 步，其中有 { $mistakes } 处要紧的失误。
play-costliest = { $count }下面是损失最大的 { $listed } 处。
play-chance-fell = { $headline }，合成 { $tile } 的概率从 { $before } 降到 { $after }；求解器会走：{ $best }
play-value-fell = { $headline }，估值从 { $before } 降到 { $after }；求解器会走：{ $best }
play-slips = 第 { $first } 到 { $last } 步中共有 { $slips } 步走差了，算作同一处失误。
play-fatal = 这一步输掉了整局。
play-not-lost = 这一局还没有输。
play-lost-by-mistake = 这一局输在第 { $number } 步。
play-lost-by-slips = 这一局不是输在某一步，而是失误加上运气不好。
play-lost-by-luck = 这一局不是输在某一步，主要是新方块出得不巧。
play-lost-by-odds = 这一局没有输在哪一步，即使求解器来走，也很难走得更远。
