# What the commands print as their results.

result-example-input = 样例输入
result-example-output = 样例输出
result-address = Quadrille 的地址是 { $url }

## gen --suite

result-suite = 已把 { $tests } 个测试写入 { $folder }。
result-caught = 已知的 { $known } 种错误中，它们能查出 { $caught } 种：
result-missed = 查不出的有：
result-missed-unless-strict = 查不出的有（--strict 会加入超出题面的输入）：
result-forgiven = 这个评测系统不追究的有：
result-sample-input = 样例输入
result-sample-output = 样例输出

## solve --stats

result-stats = 节点数：{ $nodes }，秒数：{ $seconds }
result-stats-total = 合计：{ $count } 个中解出 { $solved } 个，其中 { $optimal } 个最优；节点数：{ $nodes }，秒数：{ $seconds }，每秒节点数：{ $rate }
result-stats-mean = 平均：长度 { $length }，节点数 { $nodes }，秒数 { $seconds }；最慢的用了 { $slowest } 秒

## solve monocycle

result-least-time = 最短时间：{ $time }
result-rolls-and-turns = { $headline }（前进 { $rolls } 次，转向 { $turns } 次）
result-route = 路线：{ $route }
result-shortest = 最短路径：{ $steps }
result-path = 走法：{ $path }
result-there-already = 独轮车已经在终点。
result-no-route = 没有路线
result-between = 从 { $from } 到 { $to } { $headline }。
result-query = { $from } 到 { $to }：用时 { $time }，{ $route }
result-query-without-route = { $from } 到 { $to }：没有路线
result-scale = 每个字符代表 { $rows } 行、{ $columns } 列。

## solve sliding

result-optimal = { $length } 步（最优）：{ $moves }
result-short = { $length } 步（最短解至少 { $bound } 步）：{ $moves }
result-solved-already = 0 步：已经排好了
result-unsolvable = 无解：{ $reason }
result-with-remedy = { $verdict }。{ $remedy }
result-swap = 交换方块 { $first } 和 { $second } 之后就有解
result-other-goal = 它可以到达目标 `{ $goal }`
result-other-goal-or-swap = 它可以到达目标 `{ $goal }`；交换方块 { $first } 和 { $second } 之后就能到达现在的目标
result-own-equal = 你的走法用 { $length } 步解开了棋盘，和我们的一样少。
result-own-longer = 你的走法用 { $length } 步解开了棋盘，比我们的多 { $more } 步。
result-own-shorter = 你的走法用 { $length } 步解开了棋盘，比我们的少 { $fewer } 步。
result-own-unsolved = 你的走法都合法，但走完 { $length } 步后棋盘还没有解开。
result-own-illegal = 你的第 { $number } 步 { $found } 不合法：没有方块可以这样滑动。
result-own-turned = 如果反过来，把字母理解为{ $notation ->
        [gap] 空格
       *[other] 方块
    }的移动方向，就能解开：请加上 --notation { $notation }。
result-own-shortened = 可以缩短为 { $length } 步：{ $moves }
result-start = 开始

## solve 2048, autoplay and train

result-best =
    { $name ->
        [UP] 向上
        [DOWN] 向下
        [LEFT] 向左
       *[RIGHT] 向右
    }：
result-strength = （等级 { $level }，{ $knowledge }）
result-comma = ，
result-illegal = 不能走
result-game-over = 游戏结束：怎么走棋盘都不会变
result-next-tile = ；之后一直按建议走，合成 { $tile } 的概率：
result-exact = { $name }：完美走法下还能得到的分数，以及合成各个方块的概率
result-exact-points = 得分
result-unfinished = 走满 { $moves } 步而中止的对局：{ $games }。它们按当时的得分计入。
result-shipped-weights = 自带的权重
result-weights-from = 权重来自 { $name }
result-general-search = 通用搜索
result-games = { $games } 局，种子 { $seed }，{ $player }
result-solver-player = 等级 { $level }，{ $knowledge }
result-solver-with-endgame = 等级 { $level }，{ $knowledge }和残局表
result-random-player = 随机走
result-mean = 平均分 { $score }
result-scores = { $mean }，最高 { $best }
result-scores-with-error = { $mean } ± { $error }（标准误），最高 { $best }
# The columns end after 12, 19 and 29 cells.
result-tile-columns = {"    "}最大方块   占比  至少达到
result-speed = { $threads } 个线程，每秒 { $speed } 步
result-trained = { $name }：{ $bytes } 字节，用种子 { $seed } 训练了 { $moves } 步

## replay

result-score = 得分 { $score }
result-rider = S 朝{ $heading }，颜色为 { $colour }；T 要求颜色 { $wanted }

## tables

result-table =
    { $name }：{ $state ->
        [built] 已生成
        [damaged] 已损坏
        [cleared] 已清除
        [kept] 已保留
        [absent] 未生成
        [shipped] 程序自带
       *[ready] 可用
    }
result-table-size = { $table }，{ $size } MB
